// The headers of wasm/params against the equations that define them, and against the parameters of
// @noble/curves. The constants of SHA-2 need no more than its digests.
import { readFileSync } from 'node:fs';
import { invert, mod } from '@noble/curves/abstract/modular.js';
import { describe, expect, test } from 'vitest';
import { inProject } from '../wasm/tools/paths.js';
import { CURVES, type Curve } from './core-support/curves.js';
import { coordinatesOf, timesGenerator } from './core-support/points.js';
import { bitLength } from './core-support/properties.js';

const fromDigits = (digits: readonly bigint[], bits: number) =>
  digits.reduceRight((high, digit) => (high << BigInt(bits)) + digit, 0n);

function headerOf({ name }: Curve) {
  const text = readFileSync(inProject('wasm/params', `${name}.h`), 'utf8');
  const numbersIn = (source: string) => (source.match(/-?\w+/g) ?? []).map(BigInt);
  const find = (constant: string) =>
    new RegExp(`\\b${constant}(?:\\[\\d*\\])* = (\\{.*\\}(?=;)|\\w+)`).exec(text)?.[1];
  /** The innermost lists of an initialiser. */
  function lists(constant: string): bigint[][] {
    const initialiser = find(constant);
    if (!initialiser) throw new Error(`${name}.h has no ${constant}.`);
    return (initialiser.match(/\{[^{}]*\}/g) ?? [initialiser]).map(numbersIn);
  }
  const integers = (constant: string) => lists(constant).map((words) => fromDigits(words, 32));
  return {
    has: (constant: string) => find(constant) !== undefined,
    lists,
    integers,
    integer: (constant: string) => integers(constant)[0]!,
  };
}

describe.each(CURVES)('the constants of $name', (curve) => {
  const { p, n, h, a, b, d = 0n, lambda, isEdwards, fieldWords, scalarWords, call } = curve;
  const { has, lists, integers, integer } = headerOf(curve);
  const [gx, gy] = coordinatesOf(curve.Point.BASE) as [bigint, bigint];

  test('give the standard moduli, cofactor and generator', () => {
    expect(['FIELD_MODULUS', 'SCALAR_MODULUS', 'CURVE_COFACTOR'].map(integer)).toEqual([p, n, h]);
    expect(['FIELD_BITS', 'SCALAR_BITS'].map(integer).map(Number)).toEqual([p, n].map(bitLength));
    expect(['FIELD_WORDS', 'SCALAR_WORDS'].map((name) => 4 * Number(integer(name)))).toEqual([
      fieldWords.size,
      scalarWords.size,
    ]);
    expect(integers('CURVE_GENERATOR')).toEqual([gx, gy]);
  });

  test("suit Montgomery's product modulo n", () => {
    expect(integer('SCALAR_R')).toBe(scalarWords.limit % n);
    expect(integer('SCALAR_R_SQUARED')).toBe(scalarWords.limit ** 2n % n);
    expect(BigInt.asIntN(32, integer('SCALAR_MINUS_INVERSE') * n)).toBe(-1n);
  });

  for (const form of ['fe', 'fe4'].filter((name) => has(`${name}_FOLD`))) {
    test(`fold the upper columns of ${form}`, () => {
      const shape = new Int32Array(6);
      call(`${form}_shape`, shape);
      const [limbs, bits] = [shape[1]!, shape[2]!];
      const fold = lists(`${form}_FOLD`)[0]!;
      expect(fromDigits(fold, bits)).toBe(2n ** BigInt(limbs * bits) % p);
      expect(fromDigits(lists(`${form}_OFFSET`)[0]!, bits)).toBe(2n ** BigInt(bitLength(p)) - p);
      expect(integer(`${form}_FOLD_WEIGHT`)).toBe(
        fold.reduce((sum, digit) => sum + (digit < 0n ? -digit : digit), 0n),
      );
    });
  }

  test("chain to the square root's exponent", () => {
    const exponents = [1n];
    for (const [squarings, factor] of lists('FIELD_ROOT_CHAIN') as [bigint, bigint][]) {
      exponents.push(
        (exponents.at(-1)! << squarings) + (factor < 0n ? 0n : exponents[Number(factor)]!),
      );
    }
    const exponent = exponents.at(-1)!;
    expect(p % 4n === 3n ? 4n * exponent - 1n : 8n * exponent + 5n).toBe(p);
  });

  if (isEdwards) {
    test('give d, the root of -1 and the points of small order', () => {
      expect(['EDWARDS_D', 'EDWARDS_TWICE_D'].map(integer)).toEqual([d, (2n * d) % p]);
      expect(integer('FIELD_ROOT_OF_MINUS_ONE') ** 2n % p).toBe(p - 1n);
      const listed = integers('EDWARDS_SMALL_ORDER_Y');
      for (const order of [1, 2, 4, 8]) {
        const dividing = curve.small.filter((point) => point.multiplyUnsafe(BigInt(order)).is0());
        expect(new Set(listed.slice(0, (order >> 1) + 1))).toEqual(
          new Set(dividing.map((point) => point.toAffine().y)),
        );
      }
    });

    test('map to a short Weierstrass curve', () => {
      const montgomeryA = 2n * (a + d) * invert(a - d, p);
      const shift = integer('EDWARDS_MAP_SHIFT');
      expect(mod(3n * shift - montgomeryA, p)).toBe(0n);
      expect(mod(integer('EDWARDS_MAP_SCALE') ** 2n * (a - d), p)).toBe(4n);
      expect(integer('AFFINE_A')).toBe(mod(1n - 3n * shift ** 2n, p));
    });
  } else {
    test('give a and b', () => {
      expect(['AFFINE_A', 'WEIERSTRASS_B'].map(integer)).toEqual([mod(a, p), b]);
    });
  }

  if (lambda) {
    test('give the endomorphism, a basis of its lattice, and the shares of that basis', () => {
      const beta = integer('ENDOMORPHISM_BETA');
      expect(beta).not.toBe(1n);
      expect(coordinatesOf(timesGenerator(curve, lambda))).toEqual([(beta * gx) % p, gy]);

      const [u0, u1, v0, v1] = lists('ENDOMORPHISM_BASIS').map((words) =>
        BigInt.asIntN(32 * words.length, fromDigits(words, 32)),
      ) as [bigint, bigint, bigint, bigint];
      expect([mod(u0 + u1 * lambda, n), mod(v0 + v1 * lambda, n)]).toEqual([0n, 0n]);
      const determinant = u0 * v1 - u1 * v0;
      expect(determinant ** 2n).toBe(n ** 2n);

      const quotients = integers('ENDOMORPHISM_QUOTIENTS');
      [v1, -u1].forEach((share, row) => {
        const error = quotients[row]! * determinant - share * (scalarWords.limit << 32n);
        expect((2n * error) ** 2n).toBeLessThanOrEqual(n ** 2n);
      });
    });
  }
});
