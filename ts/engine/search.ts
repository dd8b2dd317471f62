// Finds the false equations in a list by divide and conquer (Ferrara, Green, Hohenberger and
// Pedersen). The share of false ones is estimated on the way: it sets the size of the blocks that
// are tested, and where splitting no longer pays the equations are checked one by one.

/** Equations with fixed randomisers. Slots hold weighted sums, one for each level of halving. */
export interface Equations {
  sum(slot: number, start: number, end: number): void;
  subtract(slot: number, partSlot: number): void;
  /** Tests the slot, which holds the sum of this range, and accepts the range if it passes. */
  test(slot: number, start: number, end: number): boolean;
  /** Settles each equation exactly, and returns how many are false. */
  checkEach(start: number, end: number): number;
}

// A block this small saves too little over exact checks to pay for the times that it fails. Exact
// checks are cheaper in a long run, where they go in lockstep.
const MIN_BLOCK = 8;
const MIN_BLOCK_IN_LONG_RANGE = 32;
const LONG_RANGE = 128;
// Exact checks go in runs, between which the estimate is read again. A run is half as long as those
// before it together, so a burst of false equations is overshot by at most its own length and a little.
const FIRST_RUN = 64;
const LONGEST_RUN = 1024;
// The estimate rests on this many of the latest false equations, so it follows a changing share.
const REMEMBERED = 8;
// A small block is tested first, so that a list full of false equations is never summed whole. In a
// long list that costs under one part in a hundred; a short one is probed only once it has failed.
const PROBE = 24;
const PROBE_FIRST_FROM = 2048;
const PROBE_ON_FAILURE_FROM = 8 * PROBE;

class Search {
  readonly #equations: Equations;
  #seen = 0;
  #bad = 0;

  constructor(equations: Equations) {
    this.#equations = equations;
  }

  /** Settles a range of which nothing is known, block by block. */
  sweep(slot: number, start: number, end: number): void {
    for (let streak = 0; start < end;) {
      const left = end - start;
      const probe = this.#seen === 0 && left >= PROBE_FIRST_FROM;
      const block = this.#blockSize();
      const exact =
        block < (left >= LONG_RANGE ? MIN_BLOCK_IN_LONG_RANGE : MIN_BLOCK) || left === 1;
      const run = Math.min(Math.max(streak >> 1, FIRST_RUN), LONGEST_RUN);
      const stop = start + Math.min(left, exact ? run : probe ? PROBE : block);
      streak = exact ? streak + run : 0;
      if (exact) {
        this.#checkEach(start, stop);
      } else {
        this.#equations.sum(slot, start, stop);
        this.#settle(slot, start, stop);
      }
      start = stop;
    }
  }

  /** Settles a range whose sum is in the slot. */
  #settle(slot: number, start: number, end: number): void {
    const size = end - start;
    if (this.#equations.test(slot, start, end)) {
      this.#record(size, 0);
    } else if (size <= 3) {
      this.#checkEach(start, end);
    } else if (this.#blockSize() < Math.max(size / 4, MIN_BLOCK / 2)) {
      this.sweep(slot, start, end);
    } else {
      const probe = this.#seen === 0 && size >= PROBE_ON_FAILURE_FROM;
      const middle = start + (probe ? PROBE : size >> 1);
      // The second part's sum is the whole less the first.
      this.#equations.sum(slot + 1, start, middle);
      this.#equations.subtract(slot, slot + 1);
      this.#settle(slot + 1, start, middle);
      this.#settle(slot, middle, end);
    }
  }

  /** A block that passes about half the time. The first false equation says nothing of the share. */
  #blockSize(): number {
    return this.#bad <= 1 ? Infinity : Math.floor((Math.LN2 * this.#seen) / (this.#bad - 1));
  }

  #checkEach(start: number, end: number): void {
    const bad = this.#equations.checkEach(start, end);
    // A clean run that should have held many false equations shows that their burst is over.
    if (bad === 0 && (end - start) * this.#bad > REMEMBERED * this.#seen)
      this.#seen = this.#bad = 0;
    this.#record(end - start, bad);
  }

  #record(seen: number, bad: number): void {
    const kept = Math.min(1, REMEMBERED / (this.#bad + bad));
    this.#seen = (this.#seen + seen) * kept;
    this.#bad = (this.#bad + bad) * kept;
  }
}

/** Settles each of `count` equations, by a passing test or an exact check. */
export function search(equations: Equations, count: number): void {
  new Search(equations).sweep(0, 0, count);
}
