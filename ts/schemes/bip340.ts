import { randomBytes } from '@noble/hashes/utils.js';
import { checkChunk } from '../engine/check-chunk.js';
import { isBytesOrHex, readSignatureItem } from '../engine/input.js';
import { createSigner, readArgument } from '../engine/signer.js';
import type { BytesOrHex, SignatureItem, Signer, Verifier } from '../engine/types.js';
import { createVerifier } from '../engine/verifier.js';
import { explainer, looksLikeDer, wrongLength } from './faults.js';
import { core } from './secp256k1-core.js';

export interface SchnorrSignOptions {
  /** The 32 auxiliary bytes that go into the nonce. Default: fresh random ones. */
  readonly auxRand?: BytesOrHex | undefined;
}

export type Schnorr = Verifier<SignatureItem> & Signer<SchnorrSignOptions>;

function signatureHint(signature: Uint8Array): string | false {
  if (looksLikeDer(signature)) return 'it looks like an ECDSA signature in DER';
  return signature.length === 65 && 'of a Taproot signature, drop the final sighash byte';
}

/** Schnorr signatures on secp256k1 (BIP-340), as in Taproot and Nostr. */
export const schnorr: Schnorr = {
  ...createVerifier<SignatureItem, object>({
    core,
    task: checkChunk,
    rules: {},
    flags: () => 0,
    read: readSignatureItem,
    explain: explainer({
      KEY_LENGTH: (key) =>
        wrongLength(
          'public key',
          key,
          32,
          key.length === 33 && 'of a compressed key, drop the first byte',
        ),
      KEY_ENCODING: 'The public key is not below the size of the field.',
      SIGNATURE_LENGTH: (_, signature) =>
        wrongLength('signature', signature, 64, signatureHint(signature)),
      COMMITMENT_ENCODING: "The signature's first half is not below the size of the field.",
    }),
    microseconds: 12,
  }),
  ...createSigner<SchnorrSignOptions>({
    core,
    secretKeyBytes: 32,
    rules: {
      auxRand: (value) => (isBytesOrHex(value) ? undefined : 'a Uint8Array or a hex string'),
    },
    extraFields: ({ auxRand }) => [readArgument(auxRand ?? randomBytes(32), 'auxRand', 32)],
  }),
};
