// Decodes UTF-8, or UTF-16 after its byte-order mark, without hiding damage. U+FFFD could be part of
// a signed text, so damage becomes a lone surrogate, which spoils only the field that holds it.
import { concatBytes } from '@noble/hashes/utils.js';

const REPLACEMENT = '\ufffd';
const DAMAGE = '\udfff';

interface Encoding {
  readonly label: string;
  readonly unitBytes: number;
  /** The bytes of U+FFFD. */
  readonly replacement: readonly number[];
  /** How many bytes at the end may belong to a character that is not complete. */
  readonly unfinished: (bytes: Uint8Array) => number;
}

const UTF8: Encoding = {
  label: 'utf-8',
  unitBytes: 1,
  replacement: [0xef, 0xbf, 0xbd],
  unfinished(bytes) {
    const tail = bytes.subarray(-3);
    const lead = tail.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
    return (tail[lead] ?? 0) >= 0xc0 ? tail.length - lead : 0;
  },
};

const utf16 = (label: string, highByte: 0 | 1): Encoding => ({
  label,
  unitBytes: 2,
  replacement: highByte === 0 ? [0xff, 0xfd] : [0xfd, 0xff],
  unfinished(bytes) {
    const odd = bytes.length % 2;
    const endsInHighSurrogate = ((bytes[bytes.length - odd - 2 + highByte] ?? 0) & 0xfc) === 0xd8;
    return odd + (endsInHighSurrogate ? 2 : 0);
  },
});

function encodingOf([first, second]: Uint8Array): Encoding {
  if (first === 0xff && second === 0xfe) return utf16('utf-16le', 1);
  return first === 0xfe && second === 0xff ? utf16('utf-16be', 0) : UTF8;
}

function decode(bytes: Uint8Array, { label, unitBytes, replacement }: Encoding): string {
  const decoder = new TextDecoder(label, { ignoreBOM: true });
  const text = decoder.decode(bytes);
  if (!text.includes(REPLACEMENT)) return text;

  // Between the U+FFFDs that the file really holds, each one stands for damage.
  const parts: Uint8Array[] = [];
  let start = 0;
  for (let at = 0; at < bytes.length; at += unitBytes) {
    if (replacement.every((byte, i) => bytes[at + i] === byte)) {
      parts.push(bytes.subarray(start, at));
      start = at + replacement.length;
    }
  }
  parts.push(bytes.subarray(start));
  return parts
    .map((part) => decoder.decode(part).replaceAll(REPLACEMENT, DAMAGE))
    .join(REPLACEMENT);
}

/** The byte-order mark stays in the text. */
export async function* decodeText(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let encoding: Encoding | undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const piece of pieces) {
    held = concatBytes(held, piece);
    if (!encoding && held.length < 2) continue;
    encoding ??= encodingOf(held);
    const end = held.length - encoding.unfinished(held);
    yield decode(held.subarray(0, end), encoding);
    held = held.subarray(end);
  }
  yield decode(held, encoding ?? UTF8);
}
