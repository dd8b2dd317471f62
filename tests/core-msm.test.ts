import { mod } from '@noble/curves/abstract/modular.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CURVES } from './core-support/curves.js';
import {
  coordinatesOf,
  encodePoints,
  normalised,
  relatedBases,
  seededScalar,
  timesGenerator,
  writePoint,
  type Base,
} from './core-support/points.js';
import { forAll, integers } from './core-support/properties.js';

type Term = readonly [base: Base, k: bigint];

describe.each(CURVES)('sums on $name', (curve) => {
  const { n, h, call, scalarWords } = curve;
  const bases = relatedBases(curve);
  const scalars = fc.oneof(fc.constantFrom(0n, 1n, n - 1n), integers(n));
  const opposite = ({ log, point }: Base): Base => ({
    log: -log,
    point: normalised(curve, point.negate()),
  });

  // Enough to fill the adder's queue several times in one window.
  const distinct: Base[] = [];
  const step = seededScalar(curve, 'step');
  const stepPoint = timesGenerator(curve, step);
  for (let point = stepPoint; distinct.length < 2100; point = point.add(stepPoint)) {
    distinct.push({ log: step * BigInt(distinct.length + 1), point: normalised(curve, point) });
  }

  describe.each(['straus', 'pippenger'])('by %s', (algorithm) => {
    /** A sum is right up to a point of small order, so both sides are multiplied by the cofactor. */
    function expectSum(generatorScalar: bigint, terms: readonly Term[]): void {
      call(
        algorithm,
        0,
        scalarWords.encode([generatorScalar]),
        encodePoints(
          curve,
          terms.map(([{ point }]) => point),
        ),
        scalarWords.encode(terms.map(([, k]) => k)),
        terms.length,
      );
      for (let factor = 1n; factor < h; factor *= 2n) call('point_double', 0, 0);
      const log = terms.reduce((sum, [base, k]) => sum + base.log * k, generatorScalar);
      expect(writePoint(curve, 0)).toEqual(coordinatesOf(timesGenerator(curve, h * log)));
    }

    test('of the generator alone', () => {
      forAll(40, [scalars], (k) => expectSum(k, []));
    });

    test('of related points, with troublesome scalars', () => {
      forAll(100, [scalars, fc.array(fc.tuple(bases, scalars), { maxLength: 12 })], expectSum);
    });

    test('of related points, all with one scalar', () => {
      forAll(40, [scalars, fc.array(bases, { maxLength: 40, size: 'max' })], (k, list) => {
        expectSum(
          k,
          list.map((base) => [base, k]),
        );
      });
    });

    test('that cancel to the identity', () => {
      forAll(30, [fc.array(fc.tuple(bases, scalars), { maxLength: 8 })], (terms) => {
        expectSum(0n, [...terms, ...terms.map(([base, k]): Term => [opposite(base), k])]);
        expectSum(
          0n,
          terms.flatMap(([base, k]): Term[] => [
            [base, k],
            [base, mod(-k, n)],
          ]),
        );
        expectSum(mod(-terms.reduce((sum, [{ log }, k]) => sum + log * k, 0n), n), terms);
      });
    });

    // Pippenger's windows widen with the count, and the last one reaches the widest.
    const counts = [
      1,
      3,
      4,
      63,
      64,
      65,
      129,
      600,
      ...(algorithm === 'pippenger' ? [8192, 30_000] : []),
    ];
    test.each(counts)('of %i terms, with long and short scalars', (count) => {
      const terms = Array.from({ length: count }, (_, i): Term => {
        const k = seededScalar(curve, `scalar ${i}`);
        return [distinct[i % distinct.length]!, i % 2 === 0 ? k : BigInt.asUintN(128, k)];
      });
      expectSum(seededScalar(curve, 'generator'), terms);
    });

    const first = distinct[0]!;
    const both = [first, opposite(first)];
    // Only Pippenger's method treats a long list otherwise than a short one.
    const crowd = algorithm === 'pippenger' ? distinct : distinct.slice(0, 70);
    test.each([
      { kind: 'distinct', list: crowd },
      { kind: 'equal', list: crowd.map(() => first) },
      { kind: 'opposite', list: crowd.map((_, i) => both[i % 2]!) },
      { kind: 'related', list: fc.sample(bases, { numRuns: crowd.length, seed: 1 }) },
    ])('of many $kind points that all go to one bucket', ({ list }) => {
      for (const k of [0n, 1n, n - 1n, seededScalar(curve, 'shared')]) {
        expectSum(
          0n,
          list.map((base) => [base, k]),
        );
      }
    });
  });
});
