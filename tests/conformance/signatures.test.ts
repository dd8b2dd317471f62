// The published vectors, singly and in batches.
import { describe, expect, test } from 'vitest';
import { bip340Fixture } from '../support/bip340.js';
import { flipBit, toHex } from '../support/bytes.js';
import { ed25519Fixture } from '../support/ed25519.js';
import type { Item } from '../support/fixture.js';
import { batchMethodsOf, methodsOf } from '../support/fixtures.js';
import { repeat } from '../support/items.js';
import { expectNoFallback, expectVerdicts } from '../support/verdicts.js';
import { readVectors, type Vector } from './vectors.js';

// The counts keep a truncated file from passing.
const SUITES = [
  { file: 'ed25519.jsonl', fixture: ed25519Fixture, count: 1029, invalid: 0, withSecret: 1029 },
  { file: 'bip340.jsonl', fixture: bip340Fixture, count: 19, invalid: 10, withSecret: 8 },
];

const itemOf = (vector: Vector): Item => ({
  publicKey: Buffer.from(vector.publicKey, 'hex'),
  message: Buffer.from(vector.message, 'hex'),
  signature: Buffer.from(vector.signature, 'hex'),
});

describe.each(SUITES)('$file', ({ file, fixture, count, invalid, withSecret }) => {
  const { scheme } = fixture;
  const vectors = readVectors(file);
  const validItems = vectors.filter(({ valid }) => valid).map(itemOf);

  test('is whole', () => {
    expect(vectors).toHaveLength(count);
    expect(validItems).toHaveLength(count - invalid);
  });

  test('signing reproduces each vector that has a secret key', () => {
    const signed = vectors.filter(({ privateKey }) => privateKey);
    expect(signed).toHaveLength(withSecret);
    for (const vector of signed) {
      const { privateKey = '', auxRand } = vector;
      const options = auxRand === undefined ? {} : { auxRand };
      const signature = scheme.sign(itemOf(vector).message, privateKey, options as never);
      expect(toHex(scheme.getPublicKey(privateKey))).toBe(vector.publicKey);
      expect(toHex(signature)).toBe(vector.signature);
    }
  });

  describe.each(fixture.ruleSets)('by the rules $title', ({ options }) => {
    test('each vector agrees alone', () => {
      const verdicts = vectors.map((vector) => scheme.verify(itemOf(vector), options));
      expect(verdicts).toEqual(vectors.map(({ valid }) => valid));
    });

    test.each(batchMethodsOf(fixture))('%s accepts the valid ones at once', async (method) => {
      await expectNoFallback(fixture, validItems, { ...options, method });
    });

    test.each(methodsOf(fixture))('%s agrees in a mixed batch', async (method) => {
      // A short file is repeated. Spoilt copies are mixed in, since a file may be all valid.
      const mixed = repeat(vectors, Math.max(count, 200)).flatMap((vector, i) => {
        const item = itemOf(vector);
        const spoilt = { item: { ...item, signature: flipBit(item.signature, i) }, valid: false };
        return [{ item, valid: vector.valid }, ...(vector.valid && i % 37 === 0 ? [spoilt] : [])];
      });
      const items = mixed.map(({ item }) => item);
      // The files give no reasons, so those are the ones that each item gets alone.
      const verdicts = mixed.map(({ item, valid }) =>
        valid ? 'valid' : scheme.findInvalidSync([item], options)[0].reason,
      );
      await expectVerdicts(scheme, items, verdicts, { ...options, method, workers: 0 });
      await expectVerdicts(scheme, items, verdicts, { ...options, method, workers: 2 }, [
        'findInvalid',
      ]);
    });
  });
});
