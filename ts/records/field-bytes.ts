// The bytes that a field spells. A string in their place is the end of a sentence on what is wrong.
import { hexToBytes } from '@noble/hashes/utils.js';

const BASE64 = /^[\w+/-]+={0,2}$/;
const LONE_SURROGATE = /\p{Surrogate}/u;
const encoder = new TextEncoder();

export function fromHex(value: string): Uint8Array | string {
  const trimmed = value.trim();
  const digits = trimmed.startsWith('0x') || trimmed.startsWith('0X') ? trimmed.slice(2) : trimmed;
  try {
    return hexToBytes(digits);
  } catch {
    const position = digits.search(/[^0-9a-f]/i);
    if (position < 0) return `is not hex: it has an odd number of digits, ${digits.length}.`;
    const character = position + 1 + trimmed.length - digits.length;
    const hint = BASE64.test(trimmed) ? ' If it is base64, pass --base64.' : '';
    return `is not hex: character ${character} is not a hex digit.${hint}`;
  }
}

export function fromBase64(value: string): Uint8Array | string {
  try {
    const binary = atob(value.trim().replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
    return bytes;
  } catch {
    return 'is not base64 or base64url.';
  }
}

export const fromText = (value: string): Uint8Array | string =>
  LONE_SURROGATE.test(value)
    ? 'has bytes that are not UTF-8, or a lone surrogate. Save the file as UTF-8, or give the ' +
      'signed bytes as message.'
    : encoder.encode(value);
