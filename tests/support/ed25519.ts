import { createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import { ed25519 as noble } from '@noble/curves/ed25519.js';
import { bytesToNumberLE } from '@noble/curves/utils.js';
import { ed25519 } from 'batchsig/ed25519';
import { flipBit, seededBytes } from './bytes.js';
import { ed25519Cases } from './ed25519-cases.js';
import {
  encode,
  known,
  L,
  reduce,
  scalarOf,
  sha512,
  signAs,
  torsion,
  withScalar,
} from './ed25519-math.js';
import { lazy, type Fixture, type Item, type Peer, type RuleSet } from './fixture.js';

const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
const SPKI_PREFIX = Buffer.from('302a300506032b6570032100', 'hex');

const privateKeyObject = (seed: Uint8Array) =>
  createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, seed]), format: 'der', type: 'pkcs8' });

const nodePeer: Peer = {
  name: 'node:crypto',
  getPublicKey: (seed) =>
    createPublicKey(privateKeyObject(seed))
      .export({ format: 'der', type: 'spki' })
      .subarray(SPKI_PREFIX.length),
  sign: (message, seed) => sign(null, message, privateKeyObject(seed)),
  verify: ({ publicKey, message, signature }) =>
    verify(
      null,
      message,
      { key: Buffer.concat([SPKI_PREFIX, publicKey]), format: 'der', type: 'spki' },
      signature,
    ),
};

const nobleVerify = (zip215: boolean) => (item: Item) =>
  noble.verify(item.signature, item.message, item.publicKey, { zip215 });

const noblePeer: Peer = {
  name: '@noble/curves',
  getPublicKey: noble.getPublicKey,
  sign: noble.sign,
  verify: nobleVerify(false),
};

const ruleSet = (rules: 'strict' | 'zip215'): RuleSet => ({
  title: rules,
  options: rules === 'zip215' ? { zip215: true } : {},
  cases: () => ed25519Cases().map((each) => ({ ...each, verdict: each[rules] })),
  verify: nobleVerify(rules === 'zip215'),
});

export const ed25519Fixture: Fixture = {
  name: 'ed25519',
  title: 'ed25519',
  entryPoint: 'batchsig/ed25519',
  scheme: ed25519,
  peers: [noblePeer, nodePeer],
  ruleSets: [ruleSet('strict'), ruleSet('zip215')],
  order: L,
  secretKeyBits: 256,
  combines: true,
  bucketsFrom: 46,
  tableFrom: 4,
  sign: ed25519.sign,
  signWithScalars: (key, nonce, message) => signAs(known(key), known(nonce), message),
  withError: (item, error) => withScalar(item, reduce(scalarOf(item) + error)),

  negations(item) {
    const minusS = withScalar(item, reduce(-scalarOf(item)));
    const minusBoth = { ...item, signature: flipBit(minusS.signature, 255) };
    return [minusS, minusBoth, { ...minusBoth, publicKey: flipBit(item.publicKey, 255) }];
  },

  smallOrderItems: lazy(() =>
    torsion()
      .slice(1)
      .flatMap((point, i) => {
        const message = seededBytes(`small order ${i}`, 8);
        return [
          signAs(known(11n), known(13n, point), message),
          signAs(known(11n, point), known(13n), message),
          signAs(known(11n, point), known(0n, point), message),
        ];
      }),
  ),

  secrets(seed, { message }) {
    const { head, prefix, scalar } = noble.utils.getExtendedPublicKey(seed);
    const nonceDigest = sha512(prefix, message);
    return {
      seed,
      'clamped scalar': head,
      scalar: encode(scalar),
      'nonce key': prefix,
      'nonce digest': nonceDigest,
      nonce: encode(reduce(bytesToNumberLE(nonceDigest))),
    };
  },
};
