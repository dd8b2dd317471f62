export type * from './group/types.js';
export type * from './schemes/ecdsa/types.js';
export { p384 } from './schemes/p384.js';
