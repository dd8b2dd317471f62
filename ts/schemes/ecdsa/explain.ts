// Words for what is wrong with an ECDSA item, with the usual mix-ups named.
import { explainer, looksLikeDer, type ItemBytes } from '../faults.js';
import { readForm } from './form.js';
import { FROM_ETHEREUM_V } from './read.js';
import type { EcdsaSettings } from './settings.js';
import type { SignatureFormat } from './types.js';

const LENGTHS: Readonly<Record<Exclude<SignatureFormat, 'der'>, (width: number) => number[]>> = {
  compact: (width) => [2 * width],
  recoverable: (width) => [2 * width + 1],
  star: (width) => [2 * width + 1, 3 * width + 1],
};

/** Which other formats the signature could be in. */
function formatHint(signature: Uint8Array, { width, format }: EcdsaSettings): string {
  if (format !== 'der' && looksLikeDer(signature))
    return " It starts with 0x30: for DER, pass format: 'der'.";
  const fitting = Object.entries(LENGTHS)
    .filter(([name, lengths]) => name !== format && lengths(width).includes(signature.length))
    .map(([name]) => `'${name}'`);
  return fitting.length > 0 ? ` Its length fits format: ${fitting.join(' or ')}.` : '';
}

function signatureLength({ signature }: ItemBytes, settings: EcdsaSettings): string {
  const { format, width } = settings;
  const expected = format === 'der' ? [] : LENGTHS[format](width);
  return `The signature is ${signature.length} bytes, not the ${expected.join(' or ')} of the '${format}' format.${formatHint(signature, settings)}`;
}

function keyLength({ key }: ItemBytes, { width }: EcdsaSettings): string {
  const problem = `The public key is ${key.length} bytes, not ${width + 1} or ${2 * width + 1}`;
  if (looksLikeDer(key)) return `${problem}: for an SPKI key, use importPublicKey.`;
  return key.length === 2 * width
    ? `${problem}: put the byte 0x04 in front of x and y.`
    : `${problem}.`;
}

function mismatch(
  { message, extra }: ItemBytes,
  { format, hash, hashName }: EcdsaSettings,
): string {
  const { isDigest, recovery } = readForm(extra);
  const sentences = [
    `The signature does not match this ${isDigest ? 'digest' : `message, under ${hashName ?? 'its hash'},`} and public key.`,
  ];
  if (!isDigest && message.length === hash.outputLen) {
    sentences.push('If the message is a digest already, pass it as digest.');
  }
  if (recovery !== undefined || format === 'recoverable') {
    sentences.push('A wrong recovery number gives this too: check r and s without it to tell.');
  }
  return sentences.join(' ');
}

function recoveryRange({ signature }: ItemBytes, { format }: EcdsaSettings): string {
  const v = format === 'recoverable' ? (signature.at(-1) ?? 0) : 0;
  return v > 3
    ? `The signature's last byte is ${v}, not a recovery number from 0 to 3, or 27 or 28. ${FROM_ETHEREUM_V}`
    : 'The recovery number is wrong: 2 and 3 mean that x(R) is r + n, which here is too large for the field.';
}

export const explainEcdsa = explainer<EcdsaSettings>({
  MISMATCH: mismatch,
  KEY_LENGTH: keyLength,
  KEY_ENCODING:
    'The public key is not in SEC 1 form: its first byte is wrong, or a coordinate is too large.',
  SIGNATURE_LENGTH: signatureLength,
  SIGNATURE_DER: ({ signature }, settings) =>
    `The signature is not strict DER.${formatHint(signature, settings)}`,
  COMMITMENT_ENCODING:
    "The signature's R is not in SEC 1 form: its first byte is wrong, or a coordinate is too large.",
  COMMITMENT_OFF_CURVE: (_, { format }) =>
    format === 'star'
      ? "The signature's R is not a point of the curve."
      : 'No point of the curve has this r and recovery number.',
  R_RANGE: "The signature's r is zero, or not below the order of the group.",
  SCALAR_RANGE: "The signature's s is zero, or not below the order of the group.",
  HIGH_S:
    "The signature's s is above half the order of the group. To accept that, as ES256K does, pass lowS: false.",
  RECOVERY_RANGE: recoveryRange,
  RECOVERY_CONFLICT:
    "The item's recovery differs from what the signature itself says: leave it out.",
});
