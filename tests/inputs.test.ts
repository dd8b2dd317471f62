// The forms that items and lists may take, and what wrong ones do.
import { runInNewContext } from 'node:vm';
import type { Reason, SignatureItem } from 'batchsig';
import { describe, expect, test, vi } from 'vitest';
import { concat, toHex } from './support/bytes.js';
import type { Item } from './support/fixture.js';
import { engineFixtures, methodsOf } from './support/fixtures.js';
import { copyOf, endless, itemsWithBad, overwrite, streamOf, validItems } from './support/items.js';
import {
  badAt,
  expectVerdicts,
  indicesOf,
  LIST_MEMBERS,
  PROMISE_MEMBERS,
  SYNC_MEMBERS,
} from './support/verdicts.js';

const BYTE_FORMS: Record<string, (bytes: Uint8Array) => Uint8Array> = {
  'a Buffer': (bytes) => Buffer.from(bytes),
  'a view into a larger buffer': (bytes) =>
    concat(new Uint8Array(3), bytes, bytes).subarray(3, 3 + bytes.length),
  'shared memory': (bytes) => {
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
    shared.set(bytes);
    return shared;
  },
  'bytes of another realm': (bytes) => runInNewContext('Uint8Array').from(bytes),
};

const HEX_FORMS: Record<string, (hex: string) => string> = {
  'lower-case hex': (hex) => hex,
  'upper-case hex': (hex) => hex.toUpperCase(),
  'hex after 0x': (hex) => `0x${hex}`,
  'upper-case hex after 0X': (hex) => `0x${hex}`.toUpperCase(),
};

const WRONG_TYPES = [undefined, null, 7, 7n, [1, 2], {}, new ArrayBuffer(32), new Uint16Array(16)];

const WRONG_CONTENT: [string, (bytes: Uint8Array) => Uint8Array | string, RegExp][] = [
  ['no bytes', () => new Uint8Array(), /is 0 bytes/],
  ['an empty string', () => '', /is 0 bytes/],
  ['0x alone', () => '0x', /is 0 bytes/],
  ['a byte too few', (bytes) => bytes.subarray(1), /is \d+ bytes, not (the )?\d+/],
  ['a byte too many', (bytes) => concat(bytes, new Uint8Array(1)), /is \d+ bytes, not (the )?\d+/],
  ['a thousand bytes', () => new Uint8Array(1000), /is 1000 bytes/],
  ['a megabyte', () => new Uint8Array(2 ** 20), /longer than the limit/],
  ['an odd number of digits', (bytes) => toHex(bytes).slice(1), /odd number of digits/],
  ['a letter that is not hex', (bytes) => `0x12g${toHex(bytes).slice(3)}`, /character 5 /],
  ['text after good hex', (bytes) => `${toHex(bytes)}zz`, /not a hex digit/],
  ['a space in front', (bytes) => ` ${toHex(bytes)}`, /character 1 /],
  ['a digit beyond ASCII', (bytes) => `\uff11${toHex(bytes).slice(1)}`, /character 1 /],
];

const typeError = (text: string) =>
  expect.objectContaining({ name: 'TypeError', message: expect.stringContaining(text) });

describe.each(engineFixtures)('$title', (fixture) => {
  const { scheme } = fixture;

  describe('forms of fields', () => {
    const expectSame = (change: (item: Item) => SignatureItem) =>
      expectVerdicts(scheme, itemsWithBad(fixture, 5, [3]).map(change), badAt(5, [3]));

    test.each(Object.entries(BYTE_FORMS))('%s', (_, form) =>
      expectSame(({ publicKey, message, signature, ...rest }) => ({
        ...rest,
        publicKey: form(publicKey),
        message: form(message),
        signature: form(signature),
      })),
    );

    test.each(Object.entries(HEX_FORMS))('%s', (_, form) =>
      expectSame(({ publicKey, message, signature, ...rest }) => ({
        ...rest,
        publicKey: form(toHex(publicKey)),
        signature: form(toHex(signature)),
        message,
      })),
    );

    test('frozen items with further properties', () =>
      expectSame((item) => Object.freeze({ ...item, id: 7, reason: 'unrelated' })));
  });

  describe('a wrong type', () => {
    test.each(['publicKey', 'message', 'signature'])('in %s is named', async (field) => {
      const items = validItems(fixture, 4);
      for (const value of WRONG_TYPES) {
        const wrong = { ...items[2], [field]: value };
        expect(() => scheme.verify(wrong)).toThrow(typeError(`item.${field} `));
        const error = typeError(`items[2].${field} `);
        for (const member of SYNC_MEMBERS) {
          expect(() => scheme[member](items.with(2, wrong))).toThrow(error);
        }
        for (const member of PROMISE_MEMBERS) {
          await expect(scheme[member](items.with(2, wrong))).rejects.toThrow(error);
        }
      }
    });

    test('in a later chunk is named by its index in the whole list', async () => {
      const items = [...validItems(fixture, 1500), null as never];
      const result = scheme.findInvalid(streamOf(items), { workers: 1 });
      await expect(result).rejects.toThrow(typeError('items[1500] must be an object'));
    });

    test('a string as message says how to convert text and hex', () => {
      const item = { ...validItems(fixture, 1)[0], message: 'abcd' as never };
      expect(() => scheme.verify(item)).toThrow(TypeError);
      expect(() => scheme.verify(item)).toThrow(/TextEncoder.*hex/);
    });

    test('a hole in an array is not skipped', () => {
      const items = validItems(fixture, 3);
      delete items[1];
      expect(() => scheme.verifyBatchSync(items)).toThrow(typeError('items[1] '));
    });

    test.each(LIST_MEMBERS)('%s refuses what is not a list', async (member) => {
      const [item] = validItems(fixture, 1);
      for (const items of [undefined, null, 3, '', item, Promise.resolve([item])]) {
        const call = async () => scheme[member](items as never, { allowEmpty: true });
        await expect(call()).rejects.toThrow(typeError('items must be'));
      }
    });

    test.each(SYNC_MEMBERS)('%s refuses a stream', (member) => {
      expect(() => scheme[member](streamOf([]) as never)).toThrow(typeError('async iterable'));
    });
  });

  describe.each<['publicKey' | 'signature', Reason]>([
    ['publicKey', 'malformed-key'],
    ['signature', 'malformed-signature'],
  ])('wrong content in %s', (field, reason) => {
    test.each(WRONG_CONTENT)('%s makes that item alone invalid', async (_, spoil, detail) => {
      const items: SignatureItem[] = itemsWithBad(fixture, 5, [3]);
      items[1] = { ...items[1], [field]: spoil(items[1][field] as Uint8Array) };
      const verdicts = badAt(5, [3]).with(1, reason);
      await expectVerdicts(scheme, items, verdicts);
      await expectVerdicts(scheme, items.slice(0, 3), verdicts.slice(0, 3), {}, SYNC_MEMBERS);
      expect(scheme.findInvalidSync(items)[0].detail).toMatch(detail);
    });

    test.each(methodsOf(fixture))('%s takes a batch with nothing else', (method) => {
      const items = validItems(fixture, 9).map((item) => ({ ...item, [field]: 'zz' }));
      return expectVerdicts(scheme, items, Array(9).fill(reason), { method });
    });
  });

  describe('copying', () => {
    test.each([0, 2])('inputs stay unchanged and attached with %i workers', async (workers) => {
      const items = itemsWithBad(fixture, 20, [4]).map(copyOf);
      await expectVerdicts(scheme, Object.freeze(items), badAt(20, [4]), { workers });
      expect(items).toEqual(itemsWithBad(fixture, 20, [4]));
    });

    test('each field is read once', () => {
      const reads: (string | symbol)[] = [];
      const item = new Proxy(itemsWithBad(fixture, 1, [0])[0], {
        get: (target, name) => (reads.push(name), target[name as keyof Item]),
      });
      expect(scheme.findInvalidSync([item, ...validItems(fixture, 3)])).toHaveLength(1);
      expect(reads.length).toBeGreaterThan(0);
      expect(reads).toEqual([...new Set(reads)]);
    });

    test('an iterable or a stream may reuse its buffers', async () => {
      const items = itemsWithBad(fixture, 40, [0, 17]);
      function* reusing() {
        const only = copyOf(items[0]);
        for (const item of items) yield overwrite(only, item);
      }
      expect(indicesOf(scheme.findInvalidSync(reusing()))).toEqual([0, 17]);
      for (const workers of [0, 2]) {
        for (const list of [reusing(), streamOf(reusing())]) {
          expect(indicesOf(await scheme.findInvalid(list, { workers }))).toEqual([0, 17]);
        }
      }
    });
  });

  describe('lists', () => {
    test('a Set is a list', async () => {
      const items = new Set(itemsWithBad(fixture, 6, [5]));
      expect(indicesOf(await scheme.findInvalid(items))).toEqual([5]);
      expect(scheme.verifyBatchSync(items)).toBe(false);
    });

    test("an iterable's own error is passed on", async () => {
      function* failing() {
        yield* validItems(fixture, 3);
        throw new Error('the disk failed');
      }
      expect(() => scheme.verifyBatchSync(failing())).toThrow('the disk failed');
      await expect(scheme.verifyBatch(streamOf(failing()))).rejects.toThrow('the disk failed');
    });

    describe.each(['iterable', 'stream'] as const)('an endless %s', (kind) => {
      test.each([0, 2])('ends at its first failure with %i workers', async (workers) => {
        const [valid, bad] = itemsWithBad(fixture, 2, [1]);
        const source = endless((index) => (index === 10 ? bad : valid));
        expect(await scheme.verifyBatch(source[kind], { workers })).toBe(false);
        await vi.waitFor(() => expect(source.state.closed).toBe(true), { timeout: 30_000 });
      });

      test.each([0, 2])('is read only a window ahead of %i workers', async (workers) => {
        // Malformed items cost little, so the list can be many windows long.
        const item = { ...validItems(fixture, 1)[0], signature: new Uint8Array() };
        const source = endless(() => item);
        const controller = new AbortController();
        let ahead = 0;
        let done = 0;
        const result = scheme.findInvalid(source[kind], {
          workers,
          signal: controller.signal,
          onProgress(progress) {
            ahead = Math.max(ahead, source.state.pulled - done);
            done = progress.done;
            if (done > 24_000) controller.abort();
          },
        });
        await expect(result).rejects.toMatchObject({ name: 'AbortError' });
        expect(ahead).toBeLessThanOrEqual((workers + 1) * 4096);
      });
    });
  });
});
