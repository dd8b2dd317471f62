import wasm from '../../wasm/built/secp256k1.wasm';
import { embeddedCore } from '../core/embedded.js';

export const core = embeddedCore('secp256k1', wasm);
