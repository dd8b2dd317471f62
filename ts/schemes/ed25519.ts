import wasm from '../../wasm/built/ed25519.wasm';
import { embeddedCore } from '../core/embedded.js';
import { FLAG_ZIP215 } from '../core/protocol.js';
import { checkChunk } from '../engine/check-chunk.js';
import { readSignatureItem } from '../engine/input.js';
import { ofType } from '../engine/options.js';
import { createSigner } from '../engine/signer.js';
import type { SignatureItem, Signer, Verifier, VerifyOptions } from '../engine/types.js';
import { createVerifier } from '../engine/verifier.js';
import { explainer, looksLikeDer, wrongLength } from './faults.js';

export interface Ed25519Options extends VerifyOptions {
  /** Apply ZIP-215's rules: accept non-canonical point encodings, and keys of small order. */
  readonly zip215?: boolean | undefined;
}

export type Ed25519 = Verifier<SignatureItem, Ed25519Options> & Signer;

const core = embeddedCore('ed25519', wasm);
const ONLY_ZIP215 = 'which only zip215: true allows.';

/** Ed25519 (RFC 8032), by the cofactored equation. A secret key is the 32-byte seed. */
export const ed25519: Ed25519 = {
  ...createVerifier<SignatureItem, Pick<Ed25519Options, 'zip215'>>({
    core,
    task: checkChunk,
    rules: { zip215: ofType('boolean') },
    flags: ({ zip215 }) => (zip215 ? FLAG_ZIP215 : 0),
    read: readSignatureItem,
    explain: explainer({
      KEY_LENGTH: (key) =>
        wrongLength('public key', key, 32, looksLikeDer(key) && 'of an SPKI key, pass the last 32'),
      KEY_ENCODING: `The public key has a non-canonical encoding, ${ONLY_ZIP215}`,
      KEY_SMALL_ORDER: `The public key is a point of small order, ${ONLY_ZIP215}`,
      SIGNATURE_LENGTH: (_, signature) => wrongLength('signature', signature, 64),
      COMMITMENT_ENCODING: `The signature's first half has a non-canonical encoding, ${ONLY_ZIP215}`,
    }),
    microseconds: 11,
  }),
  ...createSigner({
    core,
    secretKeyBytes: 32,
    lengthHint: (length) =>
      length === 64 ? ' Of a libsodium or TweetNaCl key, pass the first 32.' : '',
    rules: {},
  }),
};
