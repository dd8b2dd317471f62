// Runs the code of docs/recipes.md on data from other implementations.
import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { RLP } from '@ethereumjs/rlp';
import { schnorr, secp256k1 } from '@noble/curves/secp256k1.js';
import { build } from 'esbuild';
import { Transaction } from 'micro-eth-signer';
import { expect, test } from 'vitest';
import { projectRoot } from './support/processes.js';

const page = readFileSync('docs/recipes.md', 'utf8');
const blocks = [...page.matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => code);
const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');

async function load(contents: string) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: projectRoot },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`
  );
}

const [nostr, ethereum, tokens, ...untested] = await Promise.all(blocks.map(load));
const secretKey = new Uint8Array(32).fill(7);

test('every block is run', () => expect(untested).toEqual([]));

test('Nostr events', async () => {
  const author = hex(schnorr.getPublicKey(secretKey));
  // `written` is the content as NIP-01 serialises it.
  function event(content: string, written = content, pubkey = author) {
    const text = `[0,"${pubkey}",1700000000,1,[["t","a"]],"${written}"]`;
    const id = createHash('sha256').update(text).digest();
    const sig = hex(schnorr.sign(id, secretKey));
    return {
      id: hex(id),
      pubkey,
      created_at: 1700000000,
      kind: 1,
      tags: [['t', 'a']],
      content,
      sig,
    };
  }
  const [first, second] = [event('one'), event('two')];
  const good = [first, second, event('é😀\n"\\', 'é😀\\n\\"\\\\')];
  const bad = [
    { ...first, content: 'two' },
    { ...first, id: second.id },
    { ...first, sig: second.sig },
    { ...first, sig: first.sig.slice(1) },
    { ...first, sig: 5 },
    { ...first, tags: null },
    event('one', 'one', author.toUpperCase()),
    null,
    'event',
  ];
  expect(await Promise.all([...bad, ...good].map(nostr.isAuthentic))).toEqual([
    ...bad.map(() => false),
    ...good.map(() => true),
  ]);
});

test('Ethereum transactions', async () => {
  const to = `0x${'35'.repeat(20)}`;
  const fees = { maxFeePerGas: 2n * 10n ** 9n };
  const authorization = { chainId: 1n, address: to, nonce: 0n, yParity: 0, r: 1n, s: 1n };
  const kinds = [
    { type: 'legacy', gasPrice: 10n ** 9n },
    { type: 'eip2930', gasPrice: 10n ** 9n },
    { type: 'eip1559', ...fees },
    {
      type: 'eip4844',
      ...fees,
      maxFeePerBlobGas: 1n,
      blobVersionedHashes: [`0x${'01'.repeat(32)}`],
    },
    { type: 'eip7702', ...fees, gasLimit: 100_000n, authorizationList: [authorization] },
  ];
  const signed = (fields) =>
    Transaction.prepare({ to, value: 1n, nonce: 0n, ...fields })
      .signBy(secretKey, false)
      .toBytes();
  const unprotected = new Transaction(
    'legacy',
    { nonce: 0n, gasPrice: 1n, gasLimit: 21_000n, to, value: 1n, data: '0x' },
    { strict: false },
  )
    .signBy(secretKey, false)
    .toBytes();
  expect([27, 28]).toContain(RLP.decode(unprotected)[6][0]);

  const good = kinds.flatMap((kind) => [0n, 1n, 2n, 3n].map((nonce) => signed({ ...kind, nonce })));
  good.push(unprotected);
  const legacy = RLP.decode(good[0]) as Uint8Array[];
  const changed = (index: number, value) => RLP.encode(legacy.with(index, value));
  const [v, s] = [legacy[6][0], BigInt(`0x${hex(legacy[8])}`)];
  const otherV = v === 37 ? 38 : 37;
  const bad = [
    changed(4, 2),
    changed(6, otherV),
    changed(7, Uint8Array.of(0, ...legacy[7])),
    RLP.encode([...legacy.slice(0, 6), otherV, legacy[7], secp256k1.Point.Fn.ORDER - s]),
    // What an EIP-155 transaction signs, passed off as the fields of an older one.
    RLP.encode([...legacy.slice(0, 6), 1, 0, 0, v - 10, ...legacy.slice(7)]),
    ...kinds.map((kind) => signed({ ...kind, chainId: 5n })),
    Uint8Array.of(1, ...good[8].subarray(1)),
    Uint8Array.of(...good[8], 0),
    good[8].subarray(0, -1),
    new Uint8Array(),
  ];
  const publicKey = secp256k1.getPublicKey(secretKey, false);
  const transactions = [...bad, ...good].map((raw) => ({ raw, publicKey }));
  transactions.push({ raw: good[0], publicKey: secp256k1.Point.BASE.toBytes() });
  expect(await ethereum.verifyTransactions(transactions, 1n)).toEqual([
    ...bad.map(() => false),
    ...good.map(() => true),
    false,
  ]);
  const onAnotherChain = kinds.map((kind) => ({
    raw: signed({ ...kind, chainId: 137n }),
    publicKey,
  }));
  expect(await ethereum.verifyTransactions(onAnotherChain, 137n)).toEqual(kinds.map(() => true));
});

test('ES256 tokens', async () => {
  const [a, b] = [0, 1].map(() => generateKeyPairSync('ec', { namedCurve: 'P-256' }));
  const jwk = ({ publicKey }, kid: string) => ({ ...publicKey.export({ format: 'jwk' }), kid });
  const keys = tokens.importKeys({
    keys: [jwk(a, 'a'), jwk(generateKeyPairSync('ed25519'), 'c'), { ...jwk(b, 'b'), alg: 'ES256' }],
  });
  const part = (value: unknown) => Buffer.from(JSON.stringify(value)).toString('base64url');
  function token(claims: unknown, header = {}, pair = a, dsaEncoding = 'ieee-p1363') {
    const text = `${part({ alg: 'ES256', kid: 'a', ...header })}.${part(claims)}`;
    const signature = sign('sha256', Buffer.from(text), { key: pair.privateKey, dsaEncoding });
    return `${text}.${signature.toString('base64url')}`;
  }
  const claims = Array.from({ length: 20 }, (_, i) => ({ sub: `é${i}` }));
  const good = claims.map((each, i) => (i % 2 ? token(each) : token(each, { kid: 'b' }, b)));
  const [header, payload, signature] = good[0].split('.');
  const bad = [
    `${header}.${part({ sub: 'root' })}.${signature}`,
    `${part({ alg: 'none', kid: 'a' })}.${payload}.`,
    token({}, { alg: 'HS256' }),
    token({}, { kid: 'b' }),
    token({}, { kid: 'c' }),
    token({}, { crit: ['b64'] }),
    token({}, {}, a, 'der'),
    token(null),
    `${good[0]}.`,
    `${good[0]}==`,
    `${header}.${payload}`,
    `${part(null)}.${payload}.${signature}`,
    '',
    undefined,
  ];
  expect(await tokens.verifyTokens([...bad, ...good], keys)).toEqual([
    ...bad.map(() => undefined),
    ...claims,
  ]);
});
