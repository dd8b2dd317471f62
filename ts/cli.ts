#!/usr/bin/env node
import { Exit } from './cli/exit.js';
import { main } from './cli/main.js';
import { printable } from './cli/output.js';

function fail(error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  process.stderr.write(`batchsig: ${printable(cause)}\n`, () => process.exit(Exit.NOT_CHECKED));
}

// Node's own status would be 0 for work that never ends, and 1 for a crash. Both are verdicts here.
process.exitCode = Exit.NOT_CHECKED;
process.on('uncaughtException', fail);
// A failed write is reported through its callback.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

main(process.argv.slice(2)).then((status) => (process.exitCode = status), fail);
