// JSON whose records are not one to a line: an array, or indented objects one after another.
import { JSONParser, TokenType } from '@streamparser/json';
import { MAX_JSON_DEPTH, MAX_RECORD_LENGTH, TOO_LONG } from './limits.js';
import { recordOfJson } from './record.js';
import {
  UnreadableFileError,
  type FileRecord,
  type FormatReader,
  type ReadOptions,
} from './types.js';

// The parser tells neither lines nor positions in the text, so it gets pieces cut where a line or an
// object may start, and where an object may end.
const CUTS = /(?=[{\r\n])|(?<=\})/;

export function jsonStreamReader(
  isArray: boolean,
  newline: string,
  options: ReadOptions,
): FormatReader {
  const parser = new JSONParser(
    isArray ? { paths: ['$.*'], keepStack: false } : { paths: ['$'], separator: '' },
  );
  const recordDepth = isArray ? 1 : 0;
  const records: FileRecord[] = [];
  let depth = 0;
  let line = 1;
  let recordLine = 1;
  let piece = '';
  let recordText = '';

  parser.onToken = ({ token }) => {
    if (depth <= recordDepth) [recordLine, recordText] = [line, piece];
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (depth > MAX_JSON_DEPTH) {
      throw new UnreadableFileError(
        `The JSON on line ${line} is nested deeper than the limit of ${MAX_JSON_DEPTH} levels.`,
      );
    }
  };
  parser.onValue = ({ value }) => {
    // The parser's own strings have lost their U+FEFFs and lone surrogates.
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    records.push(recordOfJson(recordLine, isObject ? JSON.parse(recordText) : value, options));
  };
  // After a syntax error, there is no telling where the next record starts.
  parser.onError = (cause) => {
    if (cause instanceof UnreadableFileError) throw cause;
    throw new UnreadableFileError(`The JSON has a syntax error on line ${line}.`, { cause });
  };

  return {
    write(text) {
      for (piece of text.split(CUTS)) {
        if (piece.startsWith(newline)) line++;
        recordText += piece;
        if (recordText.length > MAX_RECORD_LENGTH) {
          throw new UnreadableFileError(`The record on line ${recordLine} is ${TOO_LONG}.`);
        }
        parser.write(piece);
      }
      return records.splice(0);
    },
    end() {
      if (depth > 0) {
        throw new UnreadableFileError(`The JSON is cut short: it ends unclosed on line ${line}.`);
      }
      if (!parser.isEnded) parser.end();
      return records.splice(0);
    },
  };
}
