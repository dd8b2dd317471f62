import { runActivity } from './activity.js';
import { make, part } from './dom.js';
import { experiment } from './lab.js';
import { keepResult } from './results.js';

const verdict = (name: string, detail: string, accepted: boolean): HTMLElement =>
  make(
    'li',
    { className: accepted ? 'fooled' : 'sound' },
    make('span', {}, name),
    make('strong', {}, accepted ? '✕ Accepts them' : '✓ Refuses them'),
    make('code', {}, detail),
  );

const short = (hex: string): string => `(${hex.slice(0, 10)}…, …)`;

async function run(signal: AbortSignal): Promise<void> {
  const result = await experiment('cancellingErrors', undefined, signal);
  const { errors, plainSum, plainSumAccepts, aloneAccepts, batchAccepts, found } = result;
  part('randomisers-result').replaceChildren(
    verdict(
      'Each one alone',
      errors.map((error, i) => `E${i === 0 ? '₁' : '₂'} = ${short(error)}`).join('\n'),
      aloneAccepts,
    ),
    verdict(
      'A plain sum',
      `E₁ + E₂ = ${plainSumAccepts ? 'zero' : short(plainSum)}`,
      plainSumAccepts,
    ),
    verdict('batchsig', `findInvalid: items ${found.join(' and ')}`, batchAccepts),
  );
  keepResult('randomisers', result);
}

export function setUpRandomisers(): void {
  part('randomisers-start').onclick = () => void runActivity('randomisers', run);
}
