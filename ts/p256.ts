export type * from './group/types.js';
export type * from './schemes/ecdsa/types.js';
export { p256 } from './schemes/p256.js';
