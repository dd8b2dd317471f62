export type * from './group/types.js';
export type * from './schemes/ecdsa/types.js';
export { p521 } from './schemes/p521.js';
