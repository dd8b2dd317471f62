// Checks one packed chunk of signatures. This is the part of the engine that workers run.
import type { HostExports } from '../core/core.js';
import { Algorithm, Counter, Status } from '../core/protocol.js';
import {
  ensureCache,
  SignatureBatch,
  takeCounters,
  verifyEach,
  type PackedItems,
} from '../core/signature-batch.js';
import type { Task } from '../pool/job.js';
import { ChunkEquations, type LoadedItems } from './chunk-equations.js';
import { denseRandomisers, sparseRandomisers } from './randomisers.js';
import { search } from './search.js';
import type { Check, Method } from './types.js';

/** Whether all are valid, each item's verdict, or that and the checks that led to it. */
export type Goal = 'all' | 'each' | 'checks';

export interface ChunkRequest {
  readonly count: number;
  readonly flags: number;
  /** Of the group. */
  readonly order: bigint;
  readonly cacheSize: number;
  readonly method: Method | 'auto';
  readonly goal: Goal;
}

export interface ChunkResult {
  /** With the goal 'all', items are left pending once one is known to be invalid. */
  readonly statuses: Uint8Array;
  readonly checks: Check[];
  /** By `Counter`. */
  readonly counters: Uint32Array;
}

interface Verdicts extends Omit<ChunkResult, 'counters'> {
  readonly accepted: number;
}

const ALGORITHMS = {
  auto: Algorithm.AUTO,
  lockstep: Algorithm.LOCKSTEP,
  iset: Algorithm.ISET,
  sit: Algorithm.SIT,
  pippenger: Algorithm.PIPPENGER,
};

function checkAlone(
  exports: HostExports,
  items: PackedItems,
  { method, goal }: ChunkRequest,
): Verdicts {
  const statuses = verifyEach(exports, items, method !== 'individual');
  const checks =
    goal === 'checks'
      ? Array.from(statuses, (status, i) => ({
          start: i,
          end: i + 1,
          passed: status === Status.VALID,
        }))
      : [];
  return { statuses, checks, accepted: 0 };
}

/** Settles loaded items by combined checks, as far as the goal needs. */
export function checkTogether(
  batch: LoadedItems & Pick<SignatureBatch, 'settleApart' | 'combine'>,
  { count, goal }: ChunkRequest,
): Verdicts {
  const isDecided = (): boolean =>
    goal === 'all' &&
    batch.statuses(0, count).some((status) => status !== Status.PENDING && status !== Status.VALID);
  if (!isDecided()) batch.settleApart();
  const equations = new ChunkEquations(batch, count, goal === 'checks');
  if (equations.count === 0 || isDecided()) return equations;

  batch.combine();
  if (goal === 'all') {
    equations.sum(0, 0, equations.count);
    equations.test(0, 0, equations.count);
  } else {
    search(equations, equations.count);
  }
  return equations;
}

function check(exports: HostExports, bytes: Uint8Array, request: ChunkRequest): Verdicts {
  const { count, flags, method, order } = request;
  const items = { bytes, count, flags };
  if (method === 'individual' || count === 1) return checkAlone(exports, items, request);
  const randomisers = method === 'sit' ? sparseRandomisers(order) : denseRandomisers;
  return checkTogether(
    new SignatureBatch(exports, items, ALGORITHMS[method], randomisers),
    request,
  );
}

/** Completes a chunk's result with what the instance has counted. */
export function withCounters(
  exports: HostExports,
  { statuses, checks, accepted }: Verdicts,
): ChunkResult {
  const counters = takeCounters(exports);
  counters[Counter.ACCEPTED_TOGETHER] = accepted;
  return { statuses, checks, counters };
}

export const checkChunk: Task<ChunkRequest, ChunkResult> = {
  name: 'check-chunk',
  run(core, bytes, request) {
    core.reserved = request.cacheSize;
    return core.use((exports) => {
      ensureCache(exports, request.cacheSize);
      return withCounters(exports, check(exports, bytes, request));
    });
  },
};
