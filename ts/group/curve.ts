import { call, type Operation } from '../core/call.js';
import type { Core } from '../core/core.js';
import type { Fields } from '../core/fields.js';
import { callWithSecret } from '../core/secrets.js';

/** All that `.group` needs to know of a curve. */
export interface Curve {
  readonly core: Core;
  /** The size of the field, and the order of the group. */
  readonly p: bigint;
  readonly n: bigint;
  /** RFC 8032 has little-endian numbers and one form of point. SEC 1 has big-endian ones and two. */
  readonly encoding: 'rfc8032' | 'sec1';
  /** Roughly what a signature costs in a large batch. */
  readonly microseconds: number;
}

/** For secrets. Both numbers are those of `timing` in wasm/field/inverse.h. */
export const CONSTANT_TIME = 0;
/** For public values. */
export const VARIABLE_TIME = 1;
/** Whether an operation may meet secrets. */
export type Timing = typeof CONSTANT_TIME | typeof VARIABLE_TIME;

/** Runs an export on public fields. */
export const callInPublic: typeof callWithSecret = (core, ...rest) =>
  core.use((exports) => call(exports, ...rest));

/** Runs an export whose first argument is its timing, and wipes after it if that is constant. */
export const callTimed = (
  core: Core,
  timing: Timing,
  operation: Operation,
  fields: Fields,
  ...numbers: number[]
): Uint8Array =>
  (timing === CONSTANT_TIME ? callWithSecret : callInPublic)(
    core,
    operation,
    fields,
    timing,
    ...numbers,
  );
