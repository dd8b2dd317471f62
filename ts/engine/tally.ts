import type { ChunkResult, Goal } from './check-chunk.js';
import type { Chunk } from './chunk.js';
import { addToTotals } from './counters.js';
import type { Invalid, VerifyOptions } from './types.js';

/** What one call has found so far. Chunks may be added in any order. */
export class Tally {
  readonly goal: Goal;
  readonly options: VerifyOptions;
  readonly total: number | undefined;
  readonly #invalid: Invalid[] = [];
  done = 0;
  allValid = true;

  constructor(items: unknown, options: VerifyOptions, goal: 'all' | 'each') {
    this.goal = goal === 'each' && options.onCheck ? 'checks' : goal;
    this.options = options;
    this.total = Array.isArray(items) ? items.length : undefined;
  }

  /** Whether the answer is known, whatever the other items are. */
  get isDecided(): boolean {
    return this.goal === 'all' && !this.allValid;
  }

  get invalid(): Invalid[] {
    return this.#invalid.sort((a, b) => a.index - b.index);
  }

  add(chunk: Chunk, result: ChunkResult): void {
    const { onCheck, onProgress } = this.options;
    addToTotals(result.counters);
    this.done += chunk.count;
    if (!chunk.allValid(result)) {
      this.allValid = false;
      if (this.isDecided) return;
      this.#invalid.push(...chunk.invalid(result));
    }
    for (const { start, end, passed } of result.checks) {
      onCheck?.({ start: chunk.start + start, end: chunk.start + end, passed });
    }
    onProgress?.({ done: this.done, total: this.total });
  }
}
