// The calls of wasm/modules/group_exports.h that check claims.
import { resultAt } from './call.js';
import { beginInput, memoryAt, type HostExports } from './core.js';
import { Algorithm, KEY_SEED_BYTES } from './protocol.js';
import { fillRandom } from './random.js';

interface ClaimExports extends HostExports {
  claims_parse(count: number): number;
  claims_decode(random: number): number;
  claims_randomisers(): number;
  claims_weigh(random: number): void;
  claims_sum(slot: number, start: number, end: number, algorithm: number): void;
  claims_check_each(start: number, end: number): void;
  subtract_sum(slot: number, partSlot: number): void;
  sum_passes(slot: number): number;
}

/** Claims that a module has decoded, with the members of a `SignatureBatch`. */
export class ClaimBatch {
  readonly #exports: ClaimExports;
  readonly #count: number;
  readonly #algorithm: number;
  readonly #statusAddress: number;

  /** With `Algorithm.LOCKSTEP` nothing is combined. */
  constructor(exports: HostExports, bytes: Uint8Array, count: number, algorithm: number) {
    this.#exports = exports as ClaimExports;
    this.#count = count;
    this.#algorithm = algorithm;
    const input = beginInput(exports, bytes.length + KEY_SEED_BYTES);
    input.set(bytes);
    fillRandom(input.subarray(bytes.length));
    const subsets = this.#draw(this.#exports.claims_parse(count));
    this.#statusAddress = this.#exports.claims_decode(subsets);
  }

  statuses(start: number, end: number): Uint8Array {
    return memoryAt(this.#exports, this.#statusAddress + start, end - start).slice();
  }

  settleApart(): void {
    if (this.#algorithm === Algorithm.LOCKSTEP) this.checkEach(0, this.#count);
  }

  combine(): void {
    this.#exports.claims_weigh(this.#draw(this.#exports.claims_randomisers()));
  }

  sum(slot: number, start: number, end: number): void {
    this.#exports.claims_sum(slot, start, end, this.#algorithm);
  }

  subtract(slot: number, partSlot: number): void {
    this.#exports.subtract_sum(slot, partSlot);
  }

  passes(slot: number): boolean {
    return this.#exports.sum_passes(slot) === 1;
  }

  checkEach(start: number, end: number): void {
    this.#exports.claims_check_each(start, end);
  }

  /** Fills the room that an export returned with random bytes, and gives their address. */
  #draw(result: number): number {
    const room = resultAt(this.#exports, result);
    fillRandom(room);
    return room.byteOffset;
  }
}
