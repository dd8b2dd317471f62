export type * from './group/types.js';
export { ed25519, type Ed25519, type Ed25519Options } from './schemes/ed25519.js';
