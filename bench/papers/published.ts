// Figures as the papers print them. The benchmark and the tests both read these.
import type { SparseShape } from '../../ts/engine/randomisers.js';
import type { Operations } from './counting-module.js';

/** A cost of `each` for every item, and `once` for the batch. */
export interface Cost {
  readonly each: Operations;
  readonly once: Operations;
}

const cost = (
  additions: number,
  doublings: number,
  onceAdditions = 0,
  onceDoublings = 0,
): Cost => ({
  each: { additions, doublings },
  once: { additions: onceAdditions, doublings: onceDoublings },
});

export const CHEON_LEE_ORDER = 2n ** 231n;
/** They aim at roughly 115 bits, and their row for w = 3 has 114.1. */
export const CHEON_LEE_SECURITY = 114;

/** Table 2, elliptic curves, without the one multiplication of the generator. */
export const CHEON_LEE_TABLE_2: readonly { shape: SparseShape; security: number; cost: Cost }[] = [
  { shape: { width: 2, length: 230, weight: 21 }, security: 116.0, cost: cost(21, 0, -1, 229) },
  { shape: { width: 3, length: 228, weight: 17 }, security: 114.1, cost: cost(18, 1, -1, 227) },
  { shape: { width: 4, length: 227, weight: 15 }, security: 116.8, cost: cost(18, 1, -1, 226) },
  { shape: { width: 5, length: 226, weight: 13 }, security: 116.0, cost: cost(20, 1, -1, 225) },
];

export const CHEON_LEE_TABLE_5: Record<
  'one' | 'many',
  { individual: Cost } & Partial<Record<string, Cost>>
> = {
  one: { individual: cost(77, 38), iset: cost(26, 1, 84, 231), sit: cost(18, 1, 84, 231) },
  many: { individual: cost(84, 231), sit: cost(64, 2, 38, 231) },
};

/** Squarings, then multiplications. */
export type Pair = readonly [number, number];

export interface CachingRow {
  readonly parts: number;
  readonly space: number;
  readonly tables: Pair;
  readonly p192: Pair;
  readonly p256: Pair;
}

/** Table 1, for exponents of 192 and 256 bits. */
export const MOLLER_RUPP_TABLE_1: readonly CachingRow[] = [
  { parts: 1, space: 4, tables: [1, 3], p192: [188.9, 37.9], p256: [252.9, 50.6] },
  { parts: 1, space: 8, tables: [1, 7], p192: [187.9, 31.4], p256: [251.9, 42.1] },
  { parts: 1, space: 16, tables: [1, 15], p192: [187.0, 26.9], p256: [251.0, 36.0] },
  { parts: 1, space: 32, tables: [1, 31], p192: [186.0, 23.5], p256: [250.0, 31.5] },
  { parts: 2, space: 4, tables: [2, 2], p192: [95.7, 47.9], p256: [127.6, 63.9] },
  { parts: 2, space: 8, tables: [2, 6], p192: [94.7, 38.5], p256: [126.9, 51.4] },
  { parts: 2, space: 16, tables: [2, 14], p192: [95.0, 32.2], p256: [126.6, 42.8] },
  { parts: 2, space: 32, tables: [2, 30], p192: [93.7, 27.8], p256: [126.8, 36.8] },
  { parts: 3, space: 4, tables: [1, 1], p192: [64.3, 59.1], p256: [85.8, 78.6] },
  { parts: 3, space: 8, tables: [3, 5], p192: [63.3, 44.7], p256: [85.0, 59.6] },
  { parts: 3, space: 16, tables: [3, 13], p192: [62.9, 36.6], p256: [84.5, 48.5] },
  { parts: 3, space: 32, tables: [3, 29], p192: [62.3, 31.1], p256: [84.5, 41.1] },
  { parts: 4, space: 4, tables: [0, 0], p192: [48.4, 64.5], p256: [64.1, 85.7] },
  { parts: 4, space: 8, tables: [4, 4], p192: [47.6, 48.6], p256: [64.1, 64.7] },
  { parts: 4, space: 16, tables: [4, 12], p192: [47.6, 39.2], p256: [63.4, 52.1] },
  { parts: 4, space: 32, tables: [4, 28], p192: [46.9, 33.1], p256: [62.9, 43.8] },
  { parts: 5, space: 8, tables: [3, 3], p192: [39.7, 55.8], p256: [51.8, 73.7] },
  { parts: 5, space: 16, tables: [5, 11], p192: [39.4, 43.1], p256: [51.4, 56.9] },
  { parts: 5, space: 32, tables: [5, 27], p192: [38.4, 35.7], p256: [50.5, 47.1] },
  { parts: 6, space: 8, tables: [2, 2], p192: [32.0, 59.6], p256: [45.0, 79.7] },
  { parts: 6, space: 16, tables: [6, 10], p192: [32.2, 45.9], p256: [45.7, 60.9] },
  { parts: 6, space: 32, tables: [6, 26], p192: [31.7, 37.7], p256: [44.3, 49.8] },
  { parts: 7, space: 8, tables: [1, 1], p192: [30.1, 64.0], p256: [40.5, 84.7] },
  { parts: 7, space: 16, tables: [7, 9], p192: [28.9, 48.6], p256: [39.4, 64.1] },
  { parts: 7, space: 32, tables: [7, 25], p192: [28.4, 39.5], p256: [38.2, 52.1] },
];
