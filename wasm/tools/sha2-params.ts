// The constants of FIPS 180-4: the first bits of the fractions of the roots of the first primes.
import { constant, hex, list } from './c-syntax.js';
import { integerRoot } from './math.js';

function rootFractions(count: number, degree: bigint, bits: number): string {
  const primes: bigint[] = [];
  for (let candidate = 2n; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0n)) primes.push(candidate);
  }
  return list(
    primes.map((prime) => hex(integerRoot(prime << (degree * BigInt(bits)), degree), bits)),
  );
}

export function sha2Params(): string[] {
  return [
    { name: 'sha256', bits: 32, rounds: 64 },
    { name: 'sha512', bits: 64, rounds: 80 },
  ].flatMap(({ name, bits, rounds }) => [
    constant(`uint${bits}_t`, `${name}_INITIAL_STATE[]`, rootFractions(8, 2n, bits)),
    constant(`uint${bits}_t`, `${name}_ROUND_CONSTANTS[]`, rootFractions(rounds, 3n, bits)),
  ]);
}
