// The core, lanes included, with its assertions on and under clang's sanitizers.
import { concatBytes } from '@noble/hashes/utils.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { Algorithm, KEY_SEED_BYTES, RANDOMISER_BYTES, Status } from '../../ts/core/protocol.js';
import { pack, seededBytes } from '../core-support/bytes.js';
import {
  buildDriver,
  expectAnswers,
  faultRequest,
  run,
  signingExchanges,
  type Exchange,
} from './driver.js';
import { SCHEMES, type Item, type Scheme } from './schemes.js';

const FLAGS = [
  '-DCHECKED',
  '-O1',
  '-gline-tables-only',
  '-fno-sanitize-recover=all',
  // The sanitizers' checks keep some loops from being unrolled.
  '-Wno-pass-failed',
];

const BUILDS = [
  {
    sanitizers: 'address,undefined',
    faults: [
      ['read past block', /use-after-poison/],
      ['read released', /use-after-poison/],
      ['overflow', /signed integer overflow/],
    ],
  },
  { sanitizers: 'memory', faults: [['read uninitialised', /use-of-uninitialized-value/]] },
] as const;

// On both sides of the lanes, the width of decompression, a turn of Straus and the adder's queue.
const SIZES = [0, 1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 32, 33, 65, 150];
const LARGE_SIZE = 1100;

const EMPTY = new Uint8Array();
const packItems = (items: readonly Item[]) =>
  pack(items.flatMap(({ key, signature, message }) => [key, signature, message]));
const cycle = (items: readonly Item[], count: number) =>
  Array.from({ length: count }, (_, i) => items[i % items.length]!);

/** Every fourth has the same key. */
function validItems(scheme: Scheme): Item[] {
  return Array.from({ length: 70 }, (_, i) => {
    const secretKey = scheme.secretKey(i % 4 === 0 ? 0 : i);
    const message = seededBytes(`message ${i}`, (i * 37) % 300);
    const { signature } = scheme.sign(secretKey, message);
    return { key: scheme.publicKey(secretKey), signature, message, status: Status.VALID };
  });
}

const forged = (item: Item): Item => ({
  ...item,
  message: concatBytes(item.message, Uint8Array.of(0)),
  status: Status.MISMATCH,
});

/** Nothing follows the field that is wrong, so reading too much of it leaves the input. */
function wrongLengths({ key, signature }: Item): Item[] {
  const resized = ({ length }: Uint8Array) =>
    [0, 1, length - 1, length + 1, 151, 152, 153].map((size) => seededBytes('resized', size));
  return [
    ...resized(key).map((bytes) => ({
      key: bytes,
      signature: EMPTY,
      message: EMPTY,
      status: Status.KEY_LENGTH,
    })),
    ...resized(signature).map((bytes) => ({
      key,
      signature: bytes,
      message: EMPTY,
      status: Status.SIGNATURE_LENGTH,
    })),
  ];
}

function batches(
  label: string,
  items: readonly Item[],
  flags: number,
  random?: Uint8Array,
): Exchange[] {
  const count = items.length;
  random ??= seededBytes(label, KEY_SEED_BYTES + count * RANDOMISER_BYTES);
  const statuses = items.map(({ status }) => status);
  const sums = [statuses, statuses.slice(0, count >> 1), statuses.slice(count >> 1)];
  return (['STRAUS', 'PIPPENGER'] as const).map((name) => ({
    label: `${label}: ${count} items, ${name}, flags ${flags}`,
    operation: 'batch',
    flags,
    algorithm: Algorithm[name],
    count,
    input: concatBytes(random, packItems(items)),
    answer: [...sums.map((part) => Number(!part.includes(Status.MISMATCH))), ...statuses],
  }));
}

describe.each(SCHEMES)('$name', (scheme) => {
  const valid = validItems(scheme);
  const first = valid[1]!;
  const oddItems = (flags: number) => [
    ...scheme.oddItems(first, flags),
    ...wrongLengths(first),
    forged(first),
    first,
  ];

  describe.each(BUILDS)('under -fsanitize=$sanitizers', ({ sanitizers, faults }) => {
    let command: string[];
    beforeAll(() => {
      command = [buildDriver(scheme, sanitizers, [...FLAGS, `-fsanitize=${sanitizers}`])];
    }, 600_000);

    test('derives keys and signs', () => {
      expectAnswers(command, signingExchanges(scheme));
    });

    test.each(scheme.flagSets)('verifies single items, with flags %i', (flags) => {
      expectAnswers(
        command,
        [...valid.slice(0, 10), ...oddItems(flags)].map((item, i) => ({
          label: `item ${i}`,
          operation: 'verify',
          flags,
          input: packItems([item]),
          answer: [item.status],
        })),
      );
    });

    test('passes valid batches of many sizes', () => {
      expectAnswers(
        command,
        [...SIZES, LARGE_SIZE].flatMap((size) => batches('valid', cycle(valid, size), 0)),
      );
    });

    test('fails just the sums that hold a bad item', () => {
      expectAnswers(
        command,
        SIZES.slice(1).flatMap((size) =>
          [...new Set([0, size >> 1, size - 1])].flatMap((bad) => {
            const items = cycle(valid, size);
            return batches(`bad at ${bad}`, items.with(bad, forged(items[bad]!)), 0);
          }),
        ),
      );
    });

    test.each(scheme.flagSets)('keeps odd items from their neighbours, with flags %i', (flags) => {
      const odd = oddItems(flags);
      const harmless = odd.filter(({ status }) => status !== Status.MISMATCH);
      expectAnswers(command, [
        ...batches('all odd', odd, flags),
        ...batches('all malformed', wrongLengths(first), flags),
        ...batches(
          'no mismatch',
          harmless.flatMap((item, i) => [item, valid[i % valid.length]!]),
          flags,
        ),
        ...odd.flatMap((item, i) => batches(`odd item ${i}`, [first, item, item], flags)),
      ]);
    });

    // Equal randomisers send equal and opposite points to one bucket, and a key seed of zero
    // sends all keys to one chain.
    test.each(scheme.flagSets)('sums items that collide everywhere, with flags %i', (flags) => {
      const good = oddItems(flags).filter(({ status }) => status === Status.VALID);
      expectAnswers(
        command,
        [cycle([first], 200), cycle(good, 200), valid].flatMap((items, i) => {
          const randomisers = new Uint8Array(items.length * RANDOMISER_BYTES).fill(0xa7);
          return batches(
            `list ${i}`,
            items,
            flags,
            concatBytes(new Uint8Array(KEY_SEED_BYTES), randomisers),
          );
        }),
      );
    });

    test('traps on input that is cut short, before it reads past the end', () => {
      const packed = packItems([first]);
      for (const length of [0, 3, 4, first.key.length + 6, packed.length - 1]) {
        const { signal, report } = run(command, [
          { operation: 'verify', input: packed.slice(0, length) },
        ]);
        expect(report).toBe('');
        expect(signal).toMatch(/SIGILL|SIGTRAP/);
      }
    });

    for (const [fault, complaint] of faults) {
      test(`a deliberate fault is caught: ${fault}`, () => {
        const { status, report } = run(command, [faultRequest(scheme, fault)]);
        expect(report).toMatch(complaint);
        expect(status).not.toBe(0);
      });
    }
  });
});
