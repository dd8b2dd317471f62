// Checks the shape of lists of terms.
import { describeType } from '../engine/input.js';

/** A copy, so that the list cannot change while it is read. */
export function readList(value: unknown, name: string): unknown[] {
  if (Array.isArray(value)) return Array.from(value as unknown[]);
  throw new TypeError(`${name} must be an array, not ${describeType(value)}.`);
}

/** A term's scalar and point, not yet checked. */
export function readTerm(value: unknown, name: string): [unknown, unknown] {
  if (Array.isArray(value) && value.length === 2) return [value[0], value[1]];
  throw new TypeError(`${name} must be a pair, [scalar, point].`);
}
