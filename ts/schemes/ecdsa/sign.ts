import { concatBytes } from '@noble/hashes/utils.js';
import { callWithSecret } from '../../core/secrets.js';
import { nonceCandidates } from './nonces.js';
import type { EcdsaCurve, EcdsaSettings } from './settings.js';

type Bytes = Uint8Array<ArrayBuffer>;

const derValue = (tag: number, content: Uint8Array): Bytes =>
  concatBytes(
    Uint8Array.of(tag, ...(content.length < 0x80 ? [] : [0x81]), content.length),
    content,
  );

/** The number is not zero. */
function derInteger(number: Uint8Array): Bytes {
  const digits = number.subarray(number.findIndex((byte) => byte !== 0));
  return derValue(0x02, concatBytes(new Uint8Array((digits[0] ?? 0) >> 7), digits));
}

const compressed = (x: Uint8Array, oddInLowBit = 0): Bytes =>
  concatBytes(Uint8Array.of(2 + (oddInLowBit & 1)), x);

/** `signed` is r, s, the recovery number and x(R). */
function encode(signed: Bytes, { width, format }: EcdsaSettings): Bytes {
  const s = signed.subarray(width, 2 * width);
  switch (format) {
    case 'compact':
      return signed.slice(0, 2 * width);
    case 'recoverable':
      return signed.slice(0, 2 * width + 1);
    case 'der':
      return derValue(0x30, concatBytes(derInteger(signed.subarray(0, width)), derInteger(s)));
    case 'star':
      return concatBytes(compressed(signed.subarray(2 * width + 1), signed[2 * width]), s);
  }
}

/** Compressed, or empty if the secret key is out of range. */
export function ecdsaPublicKey({ core }: EcdsaCurve, secretKey: Uint8Array): Bytes {
  const whole = callWithSecret(core, 'ecdsa_public_key', [secretKey]);
  return whole.length === 0
    ? whole
    : compressed(whole.subarray(1, 1 + secretKey.length), whole.at(-1));
}

/** Empty if the secret key is out of range. */
export function signDigest(
  { core, n }: EcdsaCurve,
  digest: Uint8Array,
  secretKey: Uint8Array,
  settings: EcdsaSettings,
): Bytes {
  const lowS = Uint8Array.of(Number(settings.lowS));
  let signed = new Uint8Array();
  for (const nonce of nonceCandidates(settings.hash, secretKey, digest, n)) {
    signed = callWithSecret(core, 'ecdsa_sign', [secretKey, digest, nonce, lowS]);
    const needsAnotherNonce = signed.length === 1;
    if (!needsAnotherNonce) break;
  }
  return signed.length === 0 ? signed : encode(signed, settings);
}
