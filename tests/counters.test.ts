// A combined check that always failed would still give right verdicts, through its fallback. So
// these tests see, by the counters, that clean batches pass the check that was asked for.
import { runtime } from 'batchsig';
import { describe, expect, test } from 'vitest';
import { range, seededBytes } from './support/bytes.js';
import { lazy, type Item } from './support/fixture.js';
import { combiningMethodsOf, fixtures } from './support/fixtures.js';
import { distinctItems, repeat, validItems } from './support/items.js';
import {
  badAt,
  counted,
  expectAcceptedTogether,
  expectVerdicts,
  MEMBERS,
} from './support/verdicts.js';

const NONE = { strausSums: 0, pippengerSums: 0, acceptedTogether: 0, checkedAlone: 0 };

describe.each(fixtures)('$name', (fixture) => {
  const { scheme, bucketsFrom, smallOrderItems } = fixture;
  const signWith = (key: bigint, nonce: bigint, i: number) =>
    fixture.signWithScalars(key, nonce, seededBytes(`message ${i}`, 8));

  const families: Record<string, (count: number) => Item[]> = {
    'many keys': (count) => distinctItems(fixture, count),
    'one key': (count) => distinctItems(fixture, count, 1),
    'one item repeated': (count) => repeat(validItems(fixture, 1), count),
  };
  const addFamily = (name: string, items: () => Item[]) =>
    (families[name] = (count) => repeat(items(), count));
  addFamily(
    'one commitment, equal to the key',
    lazy(() => range(0, 9).map((i) => signWith(7n, 7n, i))),
  );
  addFamily(
    'opposite points and ±G',
    lazy(() => range(0, 12).map((i) => signWith(i & 1 ? 1n : -1n, i & 2 ? 1n : -1n, i))),
  );
  if (smallOrderItems) addFamily('points of small and mixed order', smallOrderItems);

  // A sum has a term for each item and for each key. The sizes lie on both sides of the change of
  // algorithm and of a Straus turn, both for many keys and for one.
  const around = (terms: number) => [terms / 2, terms - 1].flatMap((n) => [n - 1, n, n + 1]);
  const sizes = [2, 3, ...around(bucketsFrom), ...around(64), 600];

  describe.each(Object.keys(families))('on %s', (family) => {
    test.each(combiningMethodsOf(fixture))('%s runs, and its own check accepts', async (method) => {
      for (const count of sizes) {
        const items = families[family](count);
        const terms = count + new Set(items.map(({ publicKey }) => publicKey.join())).size;
        const chosen = method !== 'auto' ? method : terms < bucketsFrom ? 'straus' : 'pippenger';
        expect(await expectAcceptedTogether(scheme, items, { method }), `${count} items`).toEqual({
          ...NONE,
          [`${chosen}Sums`]: 1,
          acceptedTogether: count,
        });
      }
    });
  });

  test('a full chunk of distinct items, or of one item, passes in one sum', async () => {
    for (const items of [distinctItems(fixture, 4096), families['one item repeated'](4096)]) {
      expect(await expectAcceptedTogether(scheme, items, {})).toMatchObject({ pippengerSums: 1 });
    }
  });

  describe.each(MEMBERS.filter((member) => member !== 'verify'))('%s', (member) => {
    test.each(scheme.methods)('uses the method %s, on any thread', async (method) => {
      const expected =
        method === 'individual'
          ? { checkedAlone: 50 }
          : { [`${method}Sums`]: 1, acceptedTogether: 50 };
      for (const workers of [0, 1]) {
        const items = validItems(fixture, 50);
        const check = () =>
          expectVerdicts(scheme, items, badAt(50, []), { method, workers }, [member]);
        expect(await counted(check)).toEqual({ ...NONE, ...expected });
      }
    });
  });

  test('findInvalid accepts a large clean batch without one exact check', async () => {
    const items = validItems(fixture, 5000);
    const counters = await counted(() => expect(scheme.findInvalidSync(items)).toEqual([]));
    expect(counters).toMatchObject({ acceptedTogether: 5000, checkedAlone: 0 });
    expect(counters.strausSums + counters.pippengerSums).toBeLessThanOrEqual(4);
  });

  test('malformed items do not make their neighbours fall back', async () => {
    const items = validItems(fixture, 60);
    for (const i of [0, 30, 59]) items[i] = { ...items[i], signature: new Uint8Array(3) };
    const counters = await counted(() => expect(scheme.findInvalidSync(items)).toHaveLength(3));
    expect(counters).toEqual({ ...NONE, pippengerSums: 1, acceptedTogether: 57 });
  });

  test('verify counts one exact check, and runtime() gives a copy', () => {
    const before = runtime().counters;
    scheme.verify(validItems(fixture, 1)[0]);
    expect(runtime().counters).toEqual({ ...before, checkedAlone: before.checkedAlone + 1 });
  });
});
