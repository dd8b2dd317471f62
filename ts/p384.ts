export type * from './schemes/ecdsa/types.js';
export { p384 } from './schemes/p384.js';
