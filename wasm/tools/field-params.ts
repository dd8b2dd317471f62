// The constants that wasm/field needs.
import { constant, element, enumeration, hex, list, wordCount } from './c-syntax.js';
import { limbParams } from './limb-params.js';
import { bitLength, mod, power, required } from './math.js';

/**
 * Steps of [squarings, factor] for field/power.h. The exponents here are mostly ones: the leading
 * run is built by doubling its length, and the runs that this passes through cover the rest.
 */
function additionChain(exponent: bigint): [number, number][] {
  const bits = exponent.toString(2);
  const steps: [number, number][] = [];
  const runs = [1];
  let run = 1;
  for (const bit of `${bits}0`.indexOf('0').toString(2).slice(1)) {
    steps.push([run, runs.length - 1]);
    runs.push((run *= 2));
    if (bit === '1') {
      steps.push([1, 0]);
      runs.push(++run);
    }
  }
  for (let done = run; done < bits.length;) {
    const start = bits.indexOf('1', done);
    if (start < 0) return [...steps, [bits.length - done, -1]];
    const factor = runs.findLastIndex((length) => bits.startsWith('1'.repeat(length), start));
    const end = start + required(runs[factor], 'run of ones');
    steps.push([end - done, factor]);
    done = end;
  }
  return steps;
}

/** The power that a square root starts from, and what field/square_root.h needs beside it. */
function rootParams(p: bigint): { exponent: bigint; lines: string[] } {
  const twoAdicity = bitLength((p - 1n) & (1n - p)) - 1;
  const odd = (p - 1n) >> BigInt(twoAdicity);
  const lines = [`#define FIELD_TWO_ADICITY ${twoAdicity}`];
  if (twoAdicity === 1) return { exponent: (odd + 1n) / 2n, lines };

  let nonSquare = 2n;
  while (power(nonSquare, (p - 1n) / 2n, p) === 1n) nonSquare++;
  lines.push(constant('field_words', 'FIELD_ROOT_OF_UNITY', element(power(nonSquare, odd, p), p)));
  return { exponent: (odd - 1n) / 2n, lines };
}

export function fieldParams(p: bigint): string[] {
  const root = rootParams(p);
  return [
    `${enumeration({ FIELD_BITS: bitLength(p), FIELD_WORDS: wordCount(p) })};`,
    'typedef struct { uint32_t w[FIELD_WORDS]; } field_words;',
    constant('field_words', 'FIELD_MODULUS', element(p, p)),
    ...limbParams(p),
    ...root.lines,
    constant(
      'struct { int16_t squarings, factor; }',
      'FIELD_ROOT_CHAIN[]',
      list(additionChain(root.exponent).map(list)),
    ),
  ];
}

export function scalarParams(n: bigint): string[] {
  const radix = 2n ** BigInt(32 * wordCount(n));
  // The odd residues modulo 2^32 have an order that divides 2^31.
  const inverse = power(n, 2n ** 31n - 1n, 2n ** 32n);
  return [
    `${enumeration({ SCALAR_BITS: bitLength(n), SCALAR_WORDS: wordCount(n) })};`,
    'typedef struct { uint32_t w[SCALAR_WORDS]; } scalar;',
    constant('scalar', 'SCALAR_MODULUS', element(n, n)),
    constant('scalar', 'SCALAR_R', element(mod(radix, n), n)),
    constant('scalar', 'SCALAR_R_SQUARED', element(mod(radix * radix, n), n)),
    constant('uint32_t', 'SCALAR_MINUS_INVERSE', hex(-inverse, 32)),
  ];
}
