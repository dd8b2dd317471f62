// Makes a group's elements, and knows them again.
import { byteLength } from '../core/numbers.js';
import { Status } from '../core/protocol.js';
import { describeType } from '../engine/input.js';
import { callInPublic, type Curve } from './curve.js';
import { wordsToNumber } from './residues.js';
import type { GroupElement } from './types.js';

/**
 * The core trusts the coordinates that it is given. So they stay here, out of the user's reach, and
 * an element is only the key to them.
 */
export class Elements {
  readonly #curve: Curve;
  readonly #words = new WeakMap<object, Uint8Array>();

  constructor(curve: Curve) {
    this.#curve = curve;
  }

  /** The element whose coordinates the core gave. */
  make(words: Uint8Array): GroupElement {
    const element = Object.freeze({
      curve: this.#curve.core.name,
      get x() {
        return wordsToNumber(words.subarray(0, words.length / 2));
      },
      get y() {
        return wordsToNumber(words.subarray(words.length / 2));
      },
    });
    this.#words.set(element, words);
    return element as GroupElement;
  }

  /** The coordinates of an element of this group. Anything else throws. */
  wordsOf(value: unknown, name: string): Uint8Array {
    const words = this.#words.get(value as object);
    if (words) return words;
    throw new TypeError(
      `${name} must be an element that the ${this.#curve.core.name} group made, and this ` +
        `${describeType(value)} is not. Use decode for an encoding, and encode to copy an element.`,
    );
  }

  /** The element, or the end of a sentence that says why there is none. */
  tryDecode(encoding: Uint8Array): GroupElement | string {
    const result = callInPublic(this.#curve.core, 'element_decode', [encoding]);
    if (result.length > 1) return this.make(result);
    const isSec1 = this.#curve.encoding === 'sec1';
    const width = byteLength(this.#curve.p);
    switch (result[0]) {
      case Status.KEY_LENGTH:
        return `is ${encoding.length} bytes, not ${isSec1 ? `${1 + width} or ${1 + 2 * width}` : width}.`;
      case Status.KEY_ENCODING:
        return `is not canonical: a coordinate is not below the size of the field, or the ${isSec1 ? 'first byte' : 'sign bit'} is wrong.`;
      case Status.KEY_OFF_CURVE:
        return 'is not on the curve.';
      default:
        return 'is on the curve, but not in the subgroup of prime order.';
    }
  }
}
