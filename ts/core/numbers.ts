// Big-endian bytes and bigints. Neither conversion is constant time.
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';

export const bitLength = (value: bigint): number => value.toString(2).length;

export const byteLength = (value: bigint): number => Math.ceil(bitLength(value) / 8);

export const toNumber = (bytes: Uint8Array): bigint => BigInt(`0x0${bytesToHex(bytes)}`);

/** The value is not negative, and fits. */
export const toBytes = (value: bigint, length: number): Uint8Array<ArrayBuffer> =>
  hexToBytes(value.toString(16).padStart(2 * length, '0'));
