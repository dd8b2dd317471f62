import { createHash } from 'node:crypto';

/** Bytes that look random and are the same in every run. */
export const seededBytes = (label: string, length: number): Uint8Array =>
  new Uint8Array(createHash('shake256', { outputLength: length }).update(label).digest());

export const toHex = (bytes: Uint8Array): string => Buffer.from(bytes).toString('hex');

export const concat = (...parts: Uint8Array[]): Uint8Array => new Uint8Array(Buffer.concat(parts));

export function flipBit(bytes: Uint8Array, bit: number): Uint8Array {
  const flipped = new Uint8Array(bytes);
  flipped[(bit >> 3) % bytes.length] ^= 1 << (bit & 7);
  return flipped;
}

/** The whole numbers from `start` up to, and without, `end`. */
export const range = (start: number, end: number): number[] =>
  Array.from({ length: end - start }, (_, i) => start + i);
