// How the shipped code treats a secret key, and what is left of one after a call.
import { readFileSync } from 'node:fs';
import { bytesToHex } from '@noble/hashes/utils.js';
import { describe, expect, test } from 'vitest';
import { Core } from '../ts/core/core.js';
import { callWithSecret } from '../ts/core/secrets.js';
import { readArgument } from '../ts/engine/signer.js';
import { inProject } from '../wasm/tools/paths.js';
import { seededBytes } from './core-support/bytes.js';

describe.each([
  { name: 'ed25519', keyBytes: 32 },
  { name: 'secp256k1', keyBytes: 32 },
])('the shipped $name module', ({ name, keyBytes }) => {
  const bytes = readFileSync(inProject('wasm/built', `${name}.wasm`));
  const module = new WebAssembly.Module(bytes);

  // An engine is free to compile `select` to a branch, and the native check cannot see that.
  test('makes no mask with a select', () => {
    // i32.const -1 and i32.const 0 in either order, local.get, select, i32.store
    expect(bytes.toString('hex').match(/(417f4100|4100417f)20..1b36/g)).toBeNull();
  });

  test.each(['public_key', 'sign'] as const)(
    'holds the same bytes after %s, whatever the key',
    (operation) => {
      const [first, second] = ['one', 'another'].map((seed) => {
        const core = new Core(name, () => module);
        const fields = ['key', 'message', 'aux'].map((field) =>
          seededBytes(`${seed} ${field}`, keyBytes),
        );
        const result = callWithSecret(core, operation, fields);
        return { result, memory: core.use(({ memory }) => Buffer.from(memory.buffer)) };
      });
      expect(first!.result).not.toEqual(second!.result);
      expect(first!.memory.equals(second!.memory)).toBe(true);
    },
  );
});

// A match leaves its subject in RegExp.input, for any code in the realm to read.
describe('a secret key in hex meets no regular expression', () => {
  const hex = bytesToHex(seededBytes('key', 32));

  test.each([
    { form: 'with 0x in front', text: `0x${hex}` },
    { form: 'with a line end behind', text: `${hex}\n` },
  ])('$form', ({ text }) => {
    try {
      readArgument(text, 'secretKey', 32);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
    const lastSubject = RegExp.input;
    expect(lastSubject).not.toContain(hex);
  });
});
