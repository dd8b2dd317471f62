// Checks one packed chunk of items. This is the part of the engine that workers run.
import type { HostExports } from '../core/core.js';
import { Algorithm, Status } from '../core/protocol.js';
import { SignatureBatch, verifyEach } from '../core/signature-batch.js';
import type { Task } from '../pool/job.js';
import { newCounters, type Counters } from './counters.js';
import { search, type Equations } from './search.js';
import type { Check, Method } from './types.js';

export interface ChunkRequest {
  readonly count: number;
  readonly flags: number;
  readonly method: Method | 'auto';
  /** Whether all are valid, each item's verdict, or that and the checks that led to it. */
  readonly goal: 'all' | 'each' | 'checks';
}

export interface ChunkResult {
  /** With the goal 'all', items are left pending once one is known to be invalid. */
  readonly statuses: Uint8Array;
  readonly checks: Check[];
  readonly counters: Counters;
}

const ALGORITHMS = {
  auto: Algorithm.AUTO,
  straus: Algorithm.STRAUS,
  pippenger: Algorithm.PIPPENGER,
};

const checksOfEach = (statuses: Uint8Array): Check[] =>
  Array.from(statuses, (status, i) => ({ start: i, end: i + 1, passed: status === Status.VALID }));

/** The equations of a batch's well-formed items, numbered without the others, and their verdicts. */
class ChunkEquations implements Equations, ChunkResult {
  readonly statuses: Uint8Array;
  readonly checks: Check[] = [];
  readonly counters = newCounters();
  readonly #batch: SignatureBatch;
  readonly #algorithm: number;
  readonly #logged: boolean;
  readonly #indices: number[] = [];

  constructor(batch: SignatureBatch, { count, goal }: ChunkRequest, algorithm: number) {
    this.#batch = batch;
    this.#algorithm = algorithm;
    this.#logged = goal === 'checks';
    this.statuses = batch.statuses(0, count);
    for (let index = 0; index < count; index++) {
      if (this.statuses[index] === Status.PENDING) this.#indices.push(index);
      else this.#log(index, index + 1, false);
    }
  }

  get count(): number {
    return this.#indices.length;
  }

  sum(slot: number, start: number, end: number): void {
    const ran = this.#batch.sum(slot, ...this.#itemRange(start, end), this.#algorithm);
    this.counters[ran === Algorithm.STRAUS ? 'strausSums' : 'pippengerSums']++;
  }

  subtract(slot: number, partSlot: number): void {
    this.#batch.subtract(slot, partSlot);
  }

  test(slot: number, start: number, end: number): boolean {
    if (!this.#batch.passes(slot)) {
      this.#log(...this.#itemRange(start, end), false);
      return false;
    }
    this.counters.acceptedTogether += end - start;
    // A range that passed is reported in runs, around its malformed items.
    const [first, stop] = this.#itemRange(start, end);
    for (let index = first, runStart = first; index <= stop; index++) {
      if (index < stop && this.statuses[index] === Status.PENDING) {
        this.statuses[index] = Status.VALID;
      } else {
        if (runStart < index) this.#log(runStart, index, true);
        runStart = index + 1;
      }
    }
    return true;
  }

  checkEach(start: number, end: number): number {
    const [first, stop] = this.#itemRange(start, end);
    this.statuses.set(this.#batch.checkEach(first, stop), first);
    this.counters.checkedAlone += end - start;
    let bad = 0;
    for (const index of this.#indices.slice(start, end)) {
      const passed = this.statuses[index] === Status.VALID;
      this.#log(index, index + 1, passed);
      if (!passed) bad++;
    }
    return bad;
  }

  #itemRange(start: number, end: number): [number, number] {
    const first = this.#indices[start];
    const last = this.#indices[end - 1];
    if (first === undefined || last === undefined) throw new RangeError('No such equations.');
    return [first, last + 1];
  }

  #log(start: number, end: number, passed: boolean): void {
    if (this.#logged) this.checks.push({ start, end, passed });
  }
}

function check(exports: HostExports, packed: Uint8Array, request: ChunkRequest): ChunkResult {
  const { count, flags, method, goal } = request;
  if (method === 'individual' || count === 1) {
    const statuses = verifyEach(exports, packed, count, flags);
    const counters = newCounters();
    counters.checkedAlone = count;
    return { statuses, checks: goal === 'checks' ? checksOfEach(statuses) : [], counters };
  }

  const equations = new ChunkEquations(
    new SignatureBatch(exports, packed, count, flags),
    request,
    ALGORITHMS[method],
  );
  if (goal !== 'all') {
    search(equations, equations.count);
  } else if (equations.count === count) {
    equations.sum(0, 0, count);
    equations.test(0, 0, count);
  }
  const { statuses, checks, counters } = equations;
  return { statuses, checks, counters };
}

export const checkChunk: Task<ChunkRequest, ChunkResult> = {
  name: 'check-chunk',
  run: (core, packed, request) => core.use((exports) => check(exports, packed, request)),
};
