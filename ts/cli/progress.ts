import { SingleBar } from 'cli-progress';
import type { Input } from './input.js';

export interface ProgressBar {
  readonly update: (records: number) => void;
  readonly stop: () => void;
}

/** Draws on standard error, and only if that is a terminal. */
export function startProgressBar({ size, bytesRead }: Input): ProgressBar {
  const bar = new SingleBar({
    format: `${size ? '[{bar}] {percentage}%  ' : ''}{records} records checked`,
    barsize: 30,
    clearOnComplete: true,
    // Otherwise it changes a mode of the terminal, which Ctrl-C would leave changed.
    linewrap: true,
  });
  bar.start(size ?? 0, 0, { records: 0 });
  return { update: (records) => bar.update(bytesRead(), { records }), stop: () => bar.stop() };
}
