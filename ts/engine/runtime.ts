import { pool } from '../pool/pool.js';
import { totals, type Counters } from './counters.js';
import { checkOptions, wholeNumberFrom, type Rules } from './options.js';

export interface Configuration {
  /** The most workers that run at once; 0 turns them off. Default: the number of cores. */
  readonly poolSize?: number | undefined;
  /** Where a copy of `batchsig/worker.js` is served. Default: beside the package's other files. */
  readonly workerUrl?: string | URL | undefined;
}

export interface Runtime {
  readonly poolSize: number;
  /** How many workers are running. */
  readonly workers: number;
  /** Why none is running, if none is. */
  readonly reason: string | undefined;
  /** How many chunks of items the workers have checked. */
  readonly workerJobs: number;
  /** How items have been checked since the package was loaded. */
  readonly counters: Readonly<Counters>;
}

const RULES: Rules<Configuration> = {
  poolSize: wholeNumberFrom(0),
  workerUrl: (value) =>
    typeof value === 'string' || value instanceof URL ? undefined : 'a string or a URL',
};

/**
 * Changes the settings that are given, for all schemes; `undefined` restores a default. Calls that
 * are under way finish, and workers that could not start are tried again.
 */
export function configure(configuration: Configuration): void {
  pool.configure(checkOptions(configuration, RULES));
}

/** What is in use now. It starts nothing. */
export function runtime(): Runtime {
  return {
    poolSize: pool.size,
    workers: pool.running,
    reason: pool.idleReason,
    workerJobs: pool.jobsDone,
    counters: { ...totals },
  };
}
