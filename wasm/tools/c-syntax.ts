// Writes numbers as C initialisers.
import { bitLength } from './math.js';

export const list = (values: readonly (string | number | bigint)[]): string =>
  `{${values.join(', ')}}`;

export const wordCount = (modulus: bigint): number => Math.ceil(bitLength(modulus) / 32);

export const hex = (value: bigint, bits: number): string =>
  `0x${BigInt.asUintN(bits, value)
    .toString(16)
    .padStart(bits / 4, '0')}`;

/** 32-bit words, least significant first, in two's complement. */
export const words = (value: bigint, count: number): string =>
  list(Array.from({ length: count }, (_, i) => hex(value >> BigInt(32 * i), 32)));

/** A `field_words` or a `scalar`, as wide as its modulus. */
export const element = (value: bigint, modulus: bigint): string =>
  list([words(value, wordCount(modulus))]);

export const constant = (type: string, name: string, value: string): string =>
  `static const ${type} ${name} = ${value};`;

export const enumeration = (members: Readonly<Record<string, number | bigint>>): string =>
  `enum ${list(Object.entries(members).map(([name, value]) => `${name} = ${value}`))}`;
