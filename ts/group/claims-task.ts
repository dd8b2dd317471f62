// Checks a chunk of claims on any thread.
import { ClaimBatch } from '../core/claim-batch.js';
import { Algorithm } from '../core/protocol.js';
import {
  checkTogether,
  withCounters,
  type ChunkRequest,
  type ChunkResult,
} from '../engine/check-chunk.js';
import type { Task } from '../pool/job.js';

// Claims have no lockstep of their own, and a randomiser times a scalar is never sparse.
const ALGORITHMS = {
  auto: Algorithm.AUTO,
  individual: Algorithm.LOCKSTEP,
  lockstep: Algorithm.LOCKSTEP,
  iset: Algorithm.ISET,
  sit: Algorithm.ISET,
  pippenger: Algorithm.PIPPENGER,
};

/** The task of `claims()`, for every curve. */
export const checkClaimsChunk: Task<ChunkRequest, ChunkResult> = {
  name: 'check-claims-chunk',
  run: (core, bytes, request) =>
    core.use((exports) => {
      const { count, method } = request;
      const algorithm = ALGORITHMS[count === 1 ? 'individual' : method];
      const batch = new ClaimBatch(exports, bytes, count, algorithm);
      return withCounters(exports, checkTogether(batch, request));
    }),
};
