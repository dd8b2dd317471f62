export type * from './schemes/ecdsa/types.js';
export { p256 } from './schemes/p256.js';
