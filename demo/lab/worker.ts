// All the work runs here, so that the page never freezes, and cancelling is ending this worker.
import { experiments, type FromLab, type ToLab } from './experiments.js';

type Experiment = (input: unknown, update: (value: unknown) => void) => Promise<unknown>;

const send = (message: FromLab): void => postMessage(message);

addEventListener('message', ({ data: { name, input } }: MessageEvent<ToLab>) => {
  (experiments[name] as Experiment)(input, (value) => send({ kind: 'update', value })).then(
    (value) => send({ kind: 'result', value }),
    (error: unknown) =>
      send({ kind: 'error', message: error instanceof Error ? error.message : String(error) }),
  );
});
