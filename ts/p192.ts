export type * from './group/types.js';
export type * from './schemes/ecdsa/types.js';
export { p192 } from './schemes/p192.js';
