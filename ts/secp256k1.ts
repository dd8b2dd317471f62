export { schnorr, type Schnorr, type SchnorrSignOptions } from './schemes/bip340.js';
