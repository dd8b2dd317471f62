// Shows, one at a time, the checks that the library's search reported.
import type { Check } from 'batchsig';
import { cancelActivity, runActivity } from './activity.js';
import { part, prefersStillness } from './dom.js';
import { Grid } from './grid.js';
import { experiment } from './lab.js';
import { keepResult } from './results.js';
import { onScheme, schemeChoice } from './settings.js';
import { counted } from './words.js';

const SIZE = 64;
const SPOILED_AT_FIRST = [41];
const STEP_MS = 650;
const LONGEST_MS = 10_000;

function describe({ start, end, passed }: Check): string {
  if (end - start === 1) return `signature ${end} is ${passed ? 'valid' : 'forged'}`;
  return `signatures ${start + 1} to ${end} ${passed ? 'are all valid' : 'hold a forgery'}`;
}

async function run(grid: Grid, signal: AbortSignal): Promise<void> {
  const request = { scheme: schemeChoice().scheme, size: SIZE, spoiled: grid.spoiled };
  grid.reset();
  part('search-result').textContent = '';
  const { checks, found } = await experiment('search', request, signal);

  for (const [index, check] of checks.entries()) {
    const { start, end, passed } = check;
    grid.highlight(start, end);
    grid.show(start, end, passed ? 'valid' : end - start === 1 ? 'forged' : 'suspect');
    part('search-progress').textContent = `Check ${index + 1}: ${describe(check)}.`;
    if (!prefersStillness()) {
      await new Promise((resolve) =>
        setTimeout(resolve, Math.min(STEP_MS, LONGEST_MS / checks.length)),
      );
    }
    signal.throwIfAborted();
  }
  grid.highlight(0, 0);
  const which = found.length === 0 ? '' : `: ${found.map((index) => index + 1).join(', ')}`;
  part('search-result').textContent =
    `${counted(checks.length, 'check')} found ${counted(found.length, 'forgery', 'forgeries')} among ${SIZE} signatures${which}.`;
  keepResult('search', { ...request, checks, found });
}

export function setUpSearch(): void {
  const forget = (): void => {
    if (!part('search-cancel').hidden) cancelActivity();
    grid.reset();
    part('search-result').textContent = '';
  };
  const grid = new Grid(part('grid'), SIZE, forget);
  for (const index of SPOILED_AT_FIRST) grid.toggle(index);
  onScheme(forget);
  part('search-start').onclick = () => void runActivity('search', (signal) => run(grid, signal));
  part('search-clear').onclick = () => {
    for (const index of grid.spoiled) grid.toggle(index);
    forget();
  };
}
