export type * from './group/types.js';
export type * from './schemes/ecdsa/types.js';
export { p224 } from './schemes/p224.js';
