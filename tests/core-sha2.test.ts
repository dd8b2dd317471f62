import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pack, seededBytes } from './core-support/bytes.js';
import { loadModule } from './core-support/module.js';
import { arrayOf, forAll } from './core-support/properties.js';

const PARTS = 3;
const call = loadModule('sha2');
const source = seededBytes('messages', 100_000);

describe.each([
  { name: 'sha256', hash: sha256 },
  { name: 'sha512', hash: sha512 },
])('$name', ({ name, hash }) => {
  const { blockLen, outputLen } = hash;

  describe.each([
    { how: 'one by one', inLanes: false },
    { how: 'in lanes', inLanes: true },
  ])('$how', ({ inLanes }) => {
    /** Each message is given as the lengths of its parts. */
    function expectDigests(prefixBlocks: number, shapes: readonly (readonly number[])[]): void {
      const prefix = source.slice(0, prefixBlocks * blockLen);
      const messages = shapes.map((lengths, i) =>
        lengths.map((length, part) => source.subarray(1 + PARTS * i + part).subarray(0, length)),
      );
      const packed = pack(messages.flat());
      const digests = new Uint8Array(messages.length * outputLen);
      call(
        `${name}_hash`,
        digests,
        prefix,
        prefix.length,
        packed,
        packed.length,
        messages.length,
        inLanes,
      );
      expect(bytesToHex(digests)).toBe(
        messages.map((parts) => bytesToHex(hash(concatBytes(prefix, ...parts)))).join(''),
      );
    }

    test('hashes every length up to three blocks', () => {
      expectDigests(
        0,
        Array.from({ length: 3 * blockLen + 1 }, (_, length) => [0, length, 0]),
      );
    });

    test('hashes any number of messages, cut anywhere, after a prefix', () => {
      const length = fc.oneof(fc.constantFrom(0, 1, blockLen / 2, blockLen), fc.nat(3 * blockLen));
      forAll(100, [fc.nat(2), fc.array(arrayOf(length, PARTS))], expectDigests);
    });

    test('hashes a long message at each place among short ones', () => {
      const short = Array.from({ length: 6 }, (_, i) => [i, 0, 0]);
      short.forEach((_, place) => expectDigests(1, short.with(place, [1, 0, 70_000])));
    });
  });
});
