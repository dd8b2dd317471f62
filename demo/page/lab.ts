// Runs experiments in the lab's worker, one at a time so that none disturbs another's times.
import type { Experiments, FromLab, ToLab } from '../lab/experiments.js';

type Name = keyof Experiments;
type Input<N extends Name> = Parameters<Experiments[N]>[0];
type OnUpdate<N extends Name> = Parameters<Experiments[N]>[1];
type Result<N extends Name> = Awaited<ReturnType<Experiments[N]>>;

let idle: Worker | undefined;

/** Aborting ends the experiment at once, and rejects. */
export function experiment<N extends Name>(
  name: N,
  input: Input<N>,
  signal: AbortSignal,
  onUpdate?: OnUpdate<N>,
): Promise<Result<N>> {
  signal.throwIfAborted();
  const worker =
    idle ?? new Worker(new URL('../lab/worker.ts', import.meta.url), { type: 'module' });
  idle = undefined;
  return new Promise((resolve, reject) => {
    const stop = (message: string): void => {
      worker.onmessage = null;
      worker.terminate();
      reject(new Error(message));
    };
    const onAbort = (): void => stop('Cancelled.');
    signal.addEventListener('abort', onAbort);
    worker.onerror = (event) => stop(event.message || 'The page could not load its worker.');
    worker.onmessage = ({ data }: MessageEvent<FromLab>) => {
      if (data.kind === 'update') {
        onUpdate?.(data.value as never);
        return;
      }
      signal.removeEventListener('abort', onAbort);
      idle = worker;
      if (data.kind === 'error') reject(new Error(data.message));
      else resolve(data.value as Result<N>);
    };
    worker.postMessage({ name, input } satisfies ToLab);
  });
}
