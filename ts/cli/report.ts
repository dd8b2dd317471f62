// Words a report, in parts: that of a large file may not fit in one string.
import type { RecordsReport } from '../records/check.js';
import { printable } from './output.js';

export function* jsonReport({ count, invalid }: RecordsReport): Generator<string> {
  yield `{"count":${count},"invalid":[`;
  for (const [position, { index, line, reason, detail }] of invalid.entries()) {
    const json = JSON.stringify({ index, line, reason, detail: printable(detail) });
    yield position === 0 ? json : `,${json}`;
  }
  yield ']}\n';
}

export function* textReport({ count, invalid }: RecordsReport): Generator<string> {
  for (const { line, reason, detail } of invalid) {
    yield `line ${line}: ${reason}: ${printable(detail)}\n`;
  }
  const noun = count === 1 ? 'record' : 'records';
  yield `${count} ${noun}: ${count - invalid.length} valid, ${invalid.length} invalid.\n`;
}
