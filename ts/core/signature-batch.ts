// The calls of wasm/modules/batch_exports.h.
import { beginInput, memoryAt, type HostExports } from './core.js';
import { KEY_SEED_BYTES, RANDOMISER_BYTES } from './protocol.js';

interface BatchExports extends HostExports {
  verify_each(flags: number, count: number): number;
  load_batch(flags: number, count: number): number;
  sum_range(slot: number, start: number, end: number, algorithm: number): number;
  subtract_sum(slot: number, partSlot: number): void;
  sum_passes(slot: number): number;
  check_each(start: number, end: number): void;
}

// Web Crypto refuses to fill more than this in one call.
const RANDOM_QUOTA = 65536;

/** The statuses of packed items, each decoded and checked alone. */
export function verifyEach(
  exports: HostExports,
  packed: Uint8Array,
  count: number,
  flags: number,
): Uint8Array {
  beginInput(exports, packed.length).set(packed);
  return memoryAt(exports, (exports as BatchExports).verify_each(flags, count), count).slice();
}

/** Items that a module has decoded, each with a fresh randomiser. Good until its next work begins. */
export class SignatureBatch {
  readonly #exports: BatchExports;
  readonly #statusAddress: number;

  constructor(exports: HostExports, packed: Uint8Array, count: number, flags: number) {
    this.#exports = exports as BatchExports;
    const input = beginInput(exports, packed.length + KEY_SEED_BYTES + count * RANDOMISER_BYTES);
    input.set(packed);
    for (let offset = packed.length; offset < input.length; offset += RANDOM_QUOTA) {
      crypto.getRandomValues(input.subarray(offset, offset + RANDOM_QUOTA));
    }
    this.#statusAddress = this.#exports.load_batch(flags, count);
  }

  /** A copy of the statuses of a range. */
  statuses(start: number, end: number): Uint8Array {
    return memoryAt(this.#exports, this.#statusAddress + start, end - start).slice();
  }

  /** Puts the weighted sum of a range's pending items in a slot. Returns the algorithm that ran. */
  sum(slot: number, start: number, end: number, algorithm: number): number {
    return this.#exports.sum_range(slot, start, end, algorithm);
  }

  subtract(slot: number, partSlot: number): void {
    this.#exports.subtract_sum(slot, partSlot);
  }

  passes(slot: number): boolean {
    return this.#exports.sum_passes(slot) === 1;
  }

  /** Settles a range's pending items exactly, and returns the range's statuses. */
  checkEach(start: number, end: number): Uint8Array {
    this.#exports.check_each(start, end);
    return this.statuses(start, end);
  }
}
