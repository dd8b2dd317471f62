// Prints the papers' published figures beside ours, as Markdown.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { cheonLee } from './cheon-lee.js';
import { mollerRupp } from './moller-rupp.js';
import type { Paper, Settings } from './report.js';

const PAPERS: readonly Paper[] = [cheonLee, mollerRupp];
// The keys of a trial must all fit in the default cache, even on P-521.
const FULL: Settings = { rounds: 5, items: 1000, trials: 100 };
const QUICK: Settings = { rounds: 1, items: 16, trials: 8 };
const USAGE = `npm run bench:papers -- [options]
  --quick    a small run, which shows that it works; its figures are rough`;

const { values } = parseArgs({
  options: { quick: { type: 'boolean' }, help: { type: 'boolean' } },
});

if (values.help) {
  console.log(USAGE);
} else {
  const settings = values.quick ? QUICK : FULL;
  const processor = cpus()[0]?.model ?? 'an unknown processor';
  console.log(
    `Node ${process.versions.node}, one thread of ${processor}, best of ${settings.rounds} rounds.`,
  );
  for (const paper of PAPERS) {
    for await (const text of paper(settings)) console.log(`\n${text}`);
  }
}
