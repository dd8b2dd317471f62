// Reads the file of `--key`.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { textPieces } from '../records/source.js';
import { fromHex } from '../records/field-bytes.js';
import { cannotRead } from './input.js';

const MAX_KEY_FILE_BYTES = 2 ** 16;

/** Hex if the content is that, and otherwise the bytes themselves. */
async function parseKey(content: Uint8Array): Promise<Uint8Array> {
  let text = '';
  for await (const piece of textPieces(content)) text += piece;
  const key = fromHex(text);
  return typeof key === 'string' ? content : key;
}

export async function readKeyFile(path: string): Promise<Uint8Array> {
  const content = await buffer(createReadStream(path, { end: MAX_KEY_FILE_BYTES })).catch(
    (cause: unknown) => Promise.reject(cannotRead(path, cause)),
  );
  if (content.length > MAX_KEY_FILE_BYTES) {
    throw new Error(
      `The key file ${path} is longer than the limit of ${MAX_KEY_FILE_BYTES} bytes.`,
    );
  }
  return parseKey(content);
}
