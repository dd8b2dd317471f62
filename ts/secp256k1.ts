export type * from './group/types.js';
export { schnorr, type Schnorr, type SchnorrSignOptions } from './schemes/bip340.js';
export type * from './schemes/ecdsa/types.js';
export { secp256k1 } from './schemes/secp256k1.js';
