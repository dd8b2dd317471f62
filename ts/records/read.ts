// Takes a source through the reader of its format.
import { isBytes } from '@noble/hashes/utils.js';
import { checkOptions, ofType, type Rules } from '../engine/options.js';
import { recognise, type Format } from './format.js';
import { jsonLinesReader } from './json-lines.js';
import { MAX_PREAMBLE_LENGTH } from './limits.js';
import { textPieces } from './source.js';
import {
  UnreadableFileError,
  type FileRecord,
  type FormatReader,
  type ReadOptions,
  type RecordSource,
} from './types.js';

const RULES: Rules<ReadOptions> = {
  publicKey: (value) => (isBytes(value) ? undefined : 'a Uint8Array'),
  base64: ofType('boolean'),
};

/** The parsers of JSON arrays and CSV are loaded only for files that need them. */
async function openReader(format: Format | undefined, options: ReadOptions): Promise<FormatReader> {
  switch (format?.name) {
    case 'json-lines':
      return jsonLinesReader(format.newline, options);
    case 'json-array':
    case 'json-objects': {
      const { jsonStreamReader } = await import('./json-stream.js');
      return jsonStreamReader(format.name === 'json-array', format.newline, options);
    }
    case 'csv':
      return (await import('./csv.js')).csvReader(format, format.newline, options);
    case undefined:
      throw new UnreadableFileError(
        'The file is not JSON Lines, a JSON array, or CSV with a header that names publicKey, ' +
          `signature, and message, text or digest, within its first ${MAX_PREAMBLE_LENGTH} characters.`,
      );
  }
}

/** The records of each piece of the file together, which saves a promise for each. */
export async function* readRecordBatches(
  source: RecordSource,
  options?: ReadOptions,
): AsyncGenerator<FileRecord[], void> {
  const checked = checkOptions(options, RULES);
  let reader: FormatReader | undefined;
  let head = '';
  /** The head is looked at again only when it has doubled, which keeps the cost linear. */
  let retryLength = 0;
  for await (const text of textPieces(source)) {
    if (reader) {
      yield reader.write(text);
      continue;
    }
    head += text;
    if (head.length <= retryLength) continue;
    retryLength = Math.min(2 * head.length, MAX_PREAMBLE_LENGTH);
    const isAll = head.length > MAX_PREAMBLE_LENGTH;
    const format = recognise(head, isAll);
    if (!format && !isAll) continue;
    reader = await openReader(format, checked);
    yield reader.write(head.slice(format?.start));
  }
  if (!reader) {
    if (head.trim() === '') return;
    const format = recognise(head, true);
    reader = await openReader(format, checked);
    yield reader.write(head.slice(format?.start));
  }
  yield reader.end();
}

/**
 * Streams the records of JSON Lines, a JSON array or CSV. A record that cannot be parsed has a
 * `fault` in place of its `item`. A file that cannot be read throws an `UnreadableFileError`.
 */
export async function* readRecords(
  source: RecordSource,
  options?: ReadOptions,
): AsyncGenerator<FileRecord, void> {
  for await (const batch of readRecordBatches(source, options)) {
    for (const record of batch) yield record;
  }
}
