// Asks every member of a scheme the same question.
import {
  InvalidItemsError,
  runtime,
  type Counters,
  type Invalid,
  type SignatureItem,
  type VerifyOptions,
} from 'batchsig';
import { expect } from 'vitest';
import type { Scheme, Verdict } from './fixture.js';

export const LIST_MEMBERS = [
  'verifyBatch',
  'verifyBatchSync',
  'findInvalid',
  'findInvalidSync',
  'assertValid',
] as const;
export const PROMISE_MEMBERS = ['verifyBatch', 'findInvalid', 'assertValid'] as const;
export const SYNC_MEMBERS = ['verifyBatchSync', 'findInvalidSync'] as const;
export const MEMBERS = ['verify', ...LIST_MEMBERS, 'createQueue'] as const;
export type Member = (typeof MEMBERS)[number];

export const indicesOf = (invalid: Invalid[]): number[] => invalid.map(({ index }) => index);

/** The verdicts of a list in which the items at `bad` are well formed and wrong. */
export function badAt(count: number, bad: readonly number[]): Verdict[] {
  const verdicts = new Array<Verdict>(count).fill('valid');
  for (const index of bad) verdicts[index] = 'bad-signature';
  return verdicts;
}

function listedBy(error: unknown): Invalid[] {
  if (error instanceof InvalidItemsError && error.invalid.length > 0) return error.invalid;
  throw error;
}

/** Checks that each member says all that it can say of these verdicts. */
export async function expectVerdicts(
  scheme: Scheme,
  items: readonly SignatureItem[],
  verdicts: readonly Verdict[],
  options: VerifyOptions = {},
  members: readonly Member[] = MEMBERS,
): Promise<void> {
  const booleans = verdicts.map((verdict) => verdict === 'valid');
  const invalid = verdicts.flatMap((reason, index) =>
    reason === 'valid' ? [] : { index, reason },
  );
  const brief = (list: Invalid[]) => list.map(({ index, reason }) => ({ index, reason }));

  for (const member of members) {
    const label = `${member} of ${items.length} items with ${JSON.stringify(options)}`;
    if (member === 'verify') {
      const answers = items.map((item) => scheme.verify(item, options));
      expect(answers, label).toEqual(booleans);
    } else if (member === 'createQueue') {
      const { verifyAsync } = scheme.createQueue(options);
      expect(await Promise.all(items.map(verifyAsync)), label).toEqual(booleans);
    } else if (member === 'assertValid') {
      const listed = await scheme.assertValid(items, options).then(() => [], listedBy);
      expect(brief(listed), label).toEqual(invalid);
    } else if (member === 'verifyBatch' || member === 'verifyBatchSync') {
      expect(await scheme[member](items, options), label).toBe(invalid.length === 0);
    } else {
      expect(brief(await scheme[member](items, options)), label).toEqual(invalid);
    }
  }
}

/** By how much the counters rise during some work. */
export async function counted(work: () => unknown): Promise<Counters> {
  const before = runtime().counters;
  await work();
  const rise = { ...runtime().counters };
  for (const name of Object.keys(rise) as (keyof Counters)[]) rise[name] -= before[name];
  return rise;
}

/** Checks that one combined check accepts all the items, so that no fallback hides a fault. */
export async function expectAcceptedTogether(
  scheme: Scheme,
  items: readonly SignatureItem[],
  options: VerifyOptions,
): Promise<Counters> {
  const label = `${items.length} items with ${JSON.stringify(options)}`;
  const counters = await counted(() =>
    expect(scheme.verifyBatchSync(items, options), label).toBe(true),
  );
  expect(counters, label).toMatchObject({ acceptedTogether: items.length, checkedAlone: 0 });
  expect(counters.strausSums + counters.pippengerSums, label).toBe(1);
  return counters;
}
