// Turns a scheme's description into its verifying members.
import { runHere } from '../pool/job.js';
import { Chunk, readItem } from './chunk.js';
import { addToTotals } from './counters.js';
import type { SchemeDescription } from './description.js';
import { InvalidItemsError } from './errors.js';
import { checkOptions, METHODS, VERIFY_RULES, type Rules } from './options.js';
import { ItemQueue, QUEUE_RULES } from './queue.js';
import { runAsync, runSync } from './run.js';
import { Tally } from './tally.js';
import type { QueueOptions, Verifier, VerifyOptions } from './types.js';

/** A list that was stripped of its signatures must not pass by default. */
function allValid({ done, options, allValid }: Tally): boolean {
  if (done === 0 && !options.allowEmpty) {
    throw new RangeError(
      'There are no items to verify. If an empty list should pass, set allowEmpty: true.',
    );
  }
  return allValid;
}

export function createVerifier<Item, OwnOptions extends object>(
  scheme: SchemeDescription<OwnOptions>,
): Verifier<Item, VerifyOptions & OwnOptions> {
  type Options = VerifyOptions & OwnOptions;
  const rules = { ...VERIFY_RULES, ...scheme.rules } as Rules<Options>;
  const queueRules = { ...rules, ...QUEUE_RULES } as Rules<Options & QueueOptions>;

  function newTally(items: unknown, options: Options | undefined, goal: 'all' | 'each'): Tally {
    const checked = checkOptions(options, rules);
    return new Tally(items, checked, scheme.flags(checked), goal);
  }

  function tallySync(items: unknown, options: Options | undefined, goal: 'all' | 'each'): Tally {
    const tally = newTally(items, options, goal);
    runSync(scheme, items, tally);
    return tally;
  }

  async function tallyAsync(
    items: unknown,
    options: Options | undefined,
    goal: 'all' | 'each',
  ): Promise<Tally> {
    const tally = newTally(items, options, goal);
    await runAsync(scheme, items, tally);
    return tally;
  }

  return {
    methods: METHODS,

    verify(item, options) {
      const checked = checkOptions(options, rules);
      const chunk = new Chunk(scheme, 0, 1);
      chunk.add(readItem(scheme, item, undefined));
      const result = runHere(
        chunk.job({ flags: scheme.flags(checked), method: checked.method ?? 'auto', goal: 'all' }),
      );
      addToTotals(result.counters);
      return chunk.allValid(result);
    },

    verifyBatch: async (items, options) => allValid(await tallyAsync(items, options, 'all')),
    verifyBatchSync: (items, options) => allValid(tallySync(items, options, 'all')),
    findInvalid: async (items, options) => (await tallyAsync(items, options, 'each')).invalid,
    findInvalidSync: (items, options) => tallySync(items, options, 'each').invalid,

    async assertValid(items, options) {
      const tally = await tallyAsync(items, options, 'each');
      if (!allValid(tally)) throw new InvalidItemsError(tally.invalid, tally.done);
    },

    createQueue(options) {
      const checked = checkOptions(options, queueRules);
      const queue = new ItemQueue(scheme, checked, scheme.flags(checked));
      return { verifyAsync: (item) => queue.verifyAsync(item), close: () => queue.close() };
    },
  };
}
