// The constants that wasm/field needs.
import { constant, element, enumeration, hex, list, wordCount } from './c-syntax.js';
import { bitLength, mod, power, required } from './math.js';

/** Digits in [-2^(bits - 1), 2^(bits - 1)), least significant first. */
function signedDigits(value: bigint, bits: number): number[] {
  if (value === 0n) return [];
  const digit = BigInt.asIntN(bits, value);
  return [Number(digit), ...signedDigits((value - digit) >> BigInt(bits), bits)];
}

/** For a form of element whose limbs come in cells, as in field/serial.h and field/lanes.h. */
function foldConstants(p: bigint, prefix: string, limbBits: number, limbsInCell: number): string[] {
  const cellBits = limbBits * limbsInCell;
  const width = Math.ceil(bitLength(p) / cellBits) * cellBits;
  const fold = signedDigits(2n ** BigInt(width) % p, limbBits);
  const weight = fold.reduce((sum, digit) => sum + Math.abs(digit), 0);
  return [
    constant('int', `${prefix}_FOLD[]`, list(fold)),
    constant(
      'int',
      `${prefix}_OFFSET[]`,
      list(signedDigits(2n ** BigInt(bitLength(p)) - p, limbBits)),
    ),
    `${enumeration({ [`${prefix}_FOLD_WEIGHT`]: weight })};`,
  ];
}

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

export function fieldParams(p: bigint): string[] {
  const rootExponent = p % 4n === 3n ? (p + 1n) / 4n : (p - 5n) / 8n;
  return [
    `${enumeration({ FIELD_BITS: bitLength(p), FIELD_WORDS: wordCount(p) })};`,
    'typedef struct { uint32_t w[FIELD_WORDS]; } field_words;',
    constant('field_words', 'FIELD_MODULUS', element(p, p)),
    ...foldConstants(p, 'fe', 29, 1),
    ...foldConstants(p, 'fe4', 13, 2),
    constant(
      'struct { int16_t squarings, factor; }',
      'FIELD_ROOT_CHAIN[]',
      list(additionChain(rootExponent).map(list)),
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
