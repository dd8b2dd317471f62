import { getEventListeners } from 'node:events';
import { InvalidItemsError, type Check, type Progress } from 'batchsig';
import { ed25519 } from 'batchsig/ed25519';
import { describe, expect, test, vi } from 'vitest';
import { range } from './support/bytes.js';
import { engineFixtures, methodsOf } from './support/fixtures.js';
import { endless, itemsWithBad, streamOf, validItems } from './support/items.js';
import {
  badAt,
  counted,
  expectVerdicts,
  indicesOf,
  LIST_MEMBERS,
  MEMBERS,
  NO_COUNTS,
  PROMISE_MEMBERS,
} from './support/verdicts.js';

const WRONG_OPTIONS: [string, unknown][] = [
  ['worker', 2],
  ['seed', 1],
  ['toString', 1],
  ['workers', -1],
  ['workers', 1.5],
  ['workers', '2'],
  ['method', 'fastest'],
  ['signal', {}],
  ['signal', null],
  ['onProgress', true],
  ['onCheck', 'log'],
  ['allowEmpty', 'false'],
];

test('zip215 must be a boolean', () => {
  expect(() => ed25519.findInvalidSync([], { zip215: 'false' as never })).toThrow(/options.zip215/);
});

describe.each(engineFixtures)('$title', (fixture) => {
  const { scheme } = fixture;

  describe('checks of options', () => {
    test.each(MEMBERS)('%s names an unknown or wrong option', async (member) => {
      const items = validItems(fixture, 1);
      const call = async (options: never) => {
        if (member === 'createQueue') return scheme.createQueue(options);
        return member === 'verify'
          ? scheme.verify(items[0], options)
          : scheme[member](items, options);
      };
      for (const [name, value] of WRONG_OPTIONS) {
        const result = call({ [name]: value } as never);
        await expect(result, name).rejects.toThrow(TypeError);
        await expect(result).rejects.toThrow(name);
      }
      for (const options of [null, 2, 'auto', []]) {
        await expect(call(options as never)).rejects.toThrow('options must be an object');
      }
    });

    test('an undefined option has its default', () => {
      const options = { workers: undefined, method: undefined, signal: undefined };
      return expectVerdicts(scheme, itemsWithBad(fixture, 3, [1]), badAt(3, [1]), options);
    });

    test("methods has 'individual', and cannot be changed", () => {
      expect(scheme.methods).toContain('individual');
      expect(Object.isFrozen(scheme.methods)).toBe(true);
    });
  });

  describe('no items', () => {
    test.each(['verifyBatch', 'verifyBatchSync', 'assertValid'] as const)(
      '%s fails without allowEmpty',
      async (member) => {
        for (const items of [[], new Set<never>()]) {
          await expect(async () => scheme[member](items)).rejects.toThrow('allowEmpty');
          const result = await scheme[member](items, { allowEmpty: true });
          expect(result).toBe(member === 'assertValid' ? undefined : true);
        }
      },
    );

    test('an empty stream fails too', () =>
      expect(scheme.verifyBatch(streamOf([]), { workers: 2 })).rejects.toThrow('allowEmpty'));

    test('none of them is invalid', async () => {
      expect(await scheme.findInvalid([])).toEqual([]);
      expect(scheme.findInvalidSync([])).toEqual([]);
    });

    test('allowEmpty excuses no bad item', () =>
      expectVerdicts(scheme, itemsWithBad(fixture, 1, [0]), badAt(1, [0]), { allowEmpty: true }));
  });

  test("assertValid's error lists all the invalid items, and words the first few", async () => {
    const items = itemsWithBad(fixture, 30, [2, 5, 11, 17, 29]);
    const error = await scheme.assertValid(items).catch((caught) => caught);
    expect(error).toBeInstanceOf(InvalidItemsError);
    expect(error.name).toBe('InvalidItemsError');
    expect(error.invalid).toEqual(await scheme.findInvalid(items));
    expect(error.invalid[0]).toEqual({
      index: 2,
      reason: 'bad-signature',
      detail: expect.stringMatching(/^[A-Z].*\.$/),
    });
    expect(error.message).toMatch(/5 of 30.*items\[2\] \(bad-signature\)/s);
    expect(error.message).not.toContain('items[29]');
  });

  test('verifyBatch stops at the first failure, with no search', async () => {
    const items = itemsWithBad(fixture, 9000, [1]);
    for (const member of ['verifyBatch', 'verifyBatchSync'] as const) {
      const counters = await counted(() => scheme[member](items, { workers: 0 }));
      expect(counters).toMatchObject({ ...NO_COUNTS, pippengerSums: 1 });
    }
  });

  describe('signal', () => {
    const reason = new Error('no longer wanted');

    test.each(LIST_MEMBERS)('%s reads nothing if it is already aborted', async (member) => {
      const source = endless(() => validItems(fixture, 1)[0]);
      const call = async () =>
        scheme[member](source.iterable, { signal: AbortSignal.abort(reason) });
      await expect(call()).rejects.toBe(reason);
      expect(source.state.pulled).toBe(0);
    });

    test.each([0, 2])('a timer can abort endless work with %i workers', async (workers) => {
      const [item] = validItems(fixture, 1);
      const source = endless(() => item);
      const onProgress = vi.fn();
      const signal = AbortSignal.timeout(20);
      const result = scheme.verifyBatch(source.iterable, { workers, signal, onProgress });
      await expect(result).rejects.toMatchObject({ name: 'TimeoutError' });
      onProgress.mockClear();
      await vi.waitFor(() => expect(source.state.closed).toBe(true), { timeout: 30_000 });
      expect(onProgress).not.toHaveBeenCalled();
    });

    test.each(PROMISE_MEMBERS)('%s rejects while a stream is stalled', async (member) => {
      const controller = new AbortController();
      async function* stalled() {
        yield* validItems(fixture, 2);
        controller.abort(reason);
        await new Promise(() => undefined);
      }
      await expect(scheme[member](stalled(), { signal: controller.signal })).rejects.toBe(reason);
    });

    test.each(LIST_MEMBERS)('%s can be aborted from onProgress', async (member) => {
      const controller = new AbortController();
      const options = { signal: controller.signal, onProgress: () => controller.abort(reason) };
      await expect(async () => scheme[member](validItems(fixture, 3), options)).rejects.toBe(
        reason,
      );
    });

    test('no listener is left on it', async () => {
      const { signal } = new AbortController();
      await expectVerdicts(scheme, itemsWithBad(fixture, 3, [1]), badAt(3, [1]), { signal });
      expect(getEventListeners(signal, 'abort')).toEqual([]);
    });
  });

  describe('onProgress', () => {
    test.each([
      { form: 'an array', workers: 0, total: 4200 },
      { form: 'an array', workers: 2, total: 4200 },
      { form: 'a stream', workers: 2, total: undefined },
    ])('rises to the end of $form with $workers workers', async ({ workers, total }) => {
      const items = itemsWithBad(fixture, 4200, [7]);
      const calls: Progress[] = [];
      const onProgress = (progress: Progress) => calls.push(progress);
      await scheme.findInvalid(total ? items : streamOf(items), { workers, onProgress });
      expect(calls.length).toBeGreaterThan(1);
      expect(calls.at(-1)).toEqual({ done: 4200, total });
      calls.forEach((call, i) => {
        expect(call.total).toBe(total);
        expect(call.done).toBeGreaterThan(calls[i - 1]?.done ?? 0);
      });
    });

    test.each([0, 2])('its error rejects the call with %i workers', async (workers) => {
      const onProgress = () => {
        throw new Error('in the callback');
      };
      const result = scheme.verifyBatch(validItems(fixture, 4), { workers, onProgress });
      await expect(result).rejects.toThrow('in the callback');
    });
  });

  describe.each(methodsOf(fixture))('onCheck with the method %s', (method) => {
    test.each([0, 2])('tells the truth and covers all, with %i workers', async (workers) => {
      const invalid = [0, 40, 41, 99, 150, 199];
      const items = itemsWithBad(fixture, 200, invalid);
      for (const i of [41, 150]) items[i] = { ...items[i], publicKey: new Uint8Array(1) };
      const checks: Check[] = [];
      const onCheck = (check: Check) => checks.push(check);
      const found = await scheme.findInvalid(items, { method, workers, onCheck });
      expect(indicesOf(found)).toEqual(invalid);

      for (const { start, end, passed } of checks) {
        expect(0 <= start && start < end && end <= 200, `${start} to ${end}`).toBe(true);
        expect(passed, `${start} to ${end}`).toBe(!invalid.some((i) => start <= i && i < end));
      }
      // Each valid item passes exactly once, and each invalid one fails alone.
      const passed = checks.flatMap((check) => (check.passed ? range(check.start, check.end) : []));
      const valid = range(0, 200).filter((i) => !invalid.includes(i));
      expect(passed.sort((a, b) => a - b)).toEqual(valid);
      for (const i of invalid) {
        expect(checks).toContainEqual({ start: i, end: i + 1, passed: false });
      }
    });
  });
});
