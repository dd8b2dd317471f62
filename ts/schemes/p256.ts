import wasm from '../../wasm/built/p256.wasm';
import { embeddedCore } from '../core/embedded.js';
import { P256 } from '../core/moduli.js';
import { createEcdsa } from './ecdsa/scheme.js';

/** ECDSA on NIST P-256. */
export const p256 = createEcdsa({
  core: embeddedCore('p256', wasm),
  ...P256,
  hash: 'sha256',
  lowS: false,
  microseconds: 20,
});
