// The constants of FIPS 180-4: the first bits of the fractions of the roots of the first primes.
import { constant, hex, list } from './c-syntax.js';
import { integerRoot } from './math.js';

function rootFractions(count: number, degree: bigint, bits: number): bigint[] {
  const primes: bigint[] = [];
  for (let candidate = 2n; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0n)) primes.push(candidate);
  }
  return primes.map((prime) => integerRoot(prime << (degree * BigInt(bits)), degree));
}

const table = (name: string, bits: number, values: readonly bigint[]): string =>
  constant(`uint${bits}_t`, `${name}[]`, list(values.map((value) => hex(value, bits))));

export function sha2Params(): string[] {
  // SHA-384 starts from the next eight primes, and SHA-224 from the low halves of those words.
  const truncatedState = rootFractions(16, 2n, 64).slice(8);
  return [
    { name: 'sha256', bits: 32, rounds: 64 },
    { name: 'sha512', bits: 64, rounds: 80 },
  ].flatMap(({ name, bits, rounds }) => [
    table(`${name}_INITIAL_STATE`, bits, rootFractions(8, 2n, bits)),
    table(`${name}_TRUNCATED_INITIAL_STATE`, bits, truncatedState),
    table(`${name}_ROUND_CONSTANTS`, bits, rootFractions(rounds, 3n, bits)),
  ]);
}
