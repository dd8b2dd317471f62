// Replays the reductions of wasm/field/fold.h on intervals. No choice of limbs reaches the worst
// case of every column at once, so this shows what examples cannot. It shares no reasoning with
// wasm/tools/limb-params.ts.
import type { Field } from './field.js';

type Interval = readonly [low: bigint, high: bigint];

const ZERO: Interval = [0n, 0n];
const plus = (a: Interval, b: Interval): Interval => [a[0] + b[0], a[1] + b[1]];
const times = ([low, high]: Interval, factor: bigint): Interval =>
  factor < 0n ? [high * factor, low * factor] : [low * factor, high * factor];
const shifted = ([low, high]: Interval, bits: bigint): Interval => [low >> bits, high >> bits];

/** The largest size of any column on the way, and the limbs that a product or a carry may leave. */
export function foldBounds(field: Field, fold: readonly bigint[]) {
  const count = field.limbCount;
  const width = BigInt(field.limbBits);
  const inLanes = field.lanes > 1;
  const lowBits: Interval = [0n, (1n << width) - 1n];
  const limbSize = (magnitude: number) => BigInt(field.bounds([magnitude, magnitude])[1]);
  let columns: Interval[] = [];
  let largest = 0n;

  function watched(value: Interval): Interval {
    for (const size of [-value[0], value[1]]) if (size > largest) largest = size;
    return value;
  }
  function add(k: number, value: Interval): void {
    columns[k] = watched(plus(columns[k]!, watched(value)));
  }
  function split(k: number): Interval {
    const excess = shifted(columns[k]!, width);
    columns[k] = lowBits;
    return excess;
  }
  const carry = (k: number) => add(k + 1, split(k));
  const addDigits = (k: number, multiple: Interval) =>
    fold.forEach((digit, j) => add(k + j, times(multiple, digit)));
  function parts(below: Interval): Interval {
    if (!inLanes) return plus(lowBits, shifted(below, width));
    const high = shifted(watched(plus(below, [0x8000n, 0x8000n])), 16n);
    return plus([-0x8000n, 0x7fffn], times(high, 1n << (16n - width)));
  }

  const product = limbSize(field.maxProduct) * limbSize(1);
  columns = Array.from({ length: 2 * count }, (_, k) =>
    watched(times([-product, product], BigInt(Math.min(k + 1, 2 * count - 1 - k)))),
  );
  for (let k = count - 1; k >= 0; k--) addDigits(k, parts(k > 0 ? columns[count + k - 1]! : ZERO));
  for (let round = 0; round < (fold.length === count - 1 ? 2 : 1); round++) {
    carry(count - 2);
    addDigits(0, split(count - 1));
  }
  const chains = inLanes ? 2 : 1;
  const stride = Math.ceil((count - 2) / chains);
  for (let step = 0; step <= stride; step++) {
    for (let k = (chains - 1) * stride + step; k >= step; k -= stride) if (k < count - 1) carry(k);
  }
  const afterProduct = columns.slice(0, count);

  const size = limbSize(field.maxMagnitude);
  columns = Array.from({ length: count }, () => [-size, size]);
  addDigits(0, split(count - 1));
  for (let k = count - 2; k >= 0; k--) carry(k);
  return { largest, limbs: [...afterProduct, ...columns] };
}
