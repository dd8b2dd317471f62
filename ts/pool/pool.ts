import { runHere, type Job } from './job.js';
import { coreCount, nextTurn } from './platform.js';
import { PoolWorker, type Ticket } from './pool-worker.js';

// More threads than this cost memory that few batches repay, so they have to be asked for.
const DEFAULT_MAX_THREADS = 8;
// Work is in estimated microseconds on one thread. A share must outweigh its trip to a worker, and
// the pool starts once the work that it could have shared would have paid for starting it.
const MIN_SHARE = 800;
const START_COST = 45_000;
const MAX_LOSSES_IN_A_ROW = 3;

export interface PoolSettings {
  readonly poolSize?: number | undefined;
  readonly workerUrl?: string | URL | undefined;
}

/** Workers that start on demand and take jobs in order. */
class Pool {
  #settings: PoolSettings = {};
  #cores: number | undefined;
  #workers: PoolWorker[] = [];
  readonly #waiting: Ticket[] = [];
  #unsharedWork = 0;
  #lossesInARow = 0;
  #lastLoss = '';
  /** Why no more workers are started. */
  #failure: string | undefined;
  jobsDone = 0;

  get size(): number {
    return this.#settings.poolSize ?? (this.#cores ??= coreCount());
  }

  get running(): number {
    return this.#workers.filter(({ state }) => state !== 'starting').length;
  }

  /** Why no worker is running. */
  get idleReason(): string | undefined {
    if (this.running > 0) return undefined;
    if (this.size === 0) return 'The pool size is 0.';
    if (this.#failure !== undefined) return `Workers could not run: ${this.#failure}.`;
    if (this.#workers.length > 0) return 'Workers are starting.';
    if (this.#lossesInARow > 0) return `A worker stopped: ${this.#lastLoss}.`;
    return 'No batch has needed workers yet.';
  }

  /** Changes the settings that are given. Workers finish their jobs, and new ones replace them. */
  configure(settings: PoolSettings): void {
    this.#settings = { ...this.#settings, ...settings };
    for (const worker of this.#workers.splice(0)) worker.retire();
    this.#failure = undefined;
    this.#lossesInARow = 0;
    this.#assign();
  }

  /** How many workers should share some work that is about to be done. 0 is the calling thread. */
  threadsFor(work: number, requested: number | undefined): number {
    if (requested !== undefined) return Math.min(requested, this.#limit);
    const shares = Math.floor(work / MIN_SHARE);
    if (shares < 2) return 0;
    this.#unsharedWork += work;
    if (this.#workers.length === 0 && this.#unsharedWork < START_COST) return 0;
    return Math.min(shares, this.#limit, this.#settings.poolSize ?? DEFAULT_MAX_THREADS);
  }

  /** Runs a job on a worker. If that fails for any reason, runs it on the calling thread. */
  async run<Request, Result>(job: Job<Request, Result>): Promise<Result> {
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        this.#waiting.push({ job, resolve, reject });
        this.#assign();
      })) as Result;
    } catch {
      await nextTurn();
      return runHere(job);
    }
  }

  get #limit(): number {
    return this.#failure === undefined ? this.size : this.#workers.length;
  }

  #assign(): void {
    for (const worker of [...this.#workers]) {
      const ticket = worker.state === 'idle' ? this.#waiting.shift() : undefined;
      if (ticket) worker.run(ticket);
    }
    while (
      this.#workers.length < this.#limit &&
      this.#workers.length - this.running < this.#waiting.length
    ) {
      this.#startWorker();
    }
    if (this.#workers.length === 0) {
      for (const { reject } of this.#waiting.splice(0)) reject(new Error(this.idleReason));
    }
  }

  #startWorker(): void {
    try {
      this.#workers.push(
        new PoolWorker(this.#settings.workerUrl, {
          onIdle: (didWork) => this.#onIdle(didWork),
          onLost: (worker, cause, hadStarted) => this.#onLost(worker, cause, hadStarted),
        }),
      );
    } catch (error) {
      this.#failure = String(error);
    }
  }

  #onIdle(didWork: boolean): void {
    if (didWork) {
      this.jobsDone++;
      this.#lossesInARow = 0;
    }
    this.#assign();
  }

  #onLost(lost: PoolWorker, cause: string, hadStarted: boolean): void {
    this.#workers = this.#workers.filter((worker) => worker !== lost);
    this.#lastLoss = cause;
    if (!hadStarted || ++this.#lossesInARow >= MAX_LOSSES_IN_A_ROW) this.#failure = cause;
    this.#assign();
  }
}

/** The one pool, which all entry points share. */
export const pool = new Pool();
