// Writes to the terminal.

const BLOCK_LENGTH = 2 ** 16;

/** Spells out what a terminal would obey or hide. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`,
  );

const write = (text: string): Promise<void> =>
  new Promise((resolve, reject) => {
    process.stdout.write(text, (cause) => {
      if (cause) reject(new Error(`Cannot write the output: ${cause.message}.`, { cause }));
      else resolve();
    });
  });

/** Resolves once standard output has taken everything, and rejects if it is closed. */
export async function print(parts: Iterable<string>): Promise<void> {
  let block = '';
  for (const part of parts) {
    block += part;
    if (block.length < BLOCK_LENGTH) continue;
    await write(block);
    block = '';
  }
  if (block) await write(block);
}
