import { schnorr as noble } from '@noble/curves/secp256k1.js';
import { bytesToNumberBE, numberToBytesBE } from '@noble/curves/utils.js';
import { schnorr } from 'batchsig/secp256k1';
import { concat, seededBytes } from './bytes.js';
import { lazy, type EdgeCase, type Fixture, type Item, type Verdict } from './fixture.js';

const { Point } = noble;
const P = Point.Fp.ORDER;
const N = Point.Fn.ORDER;
const AUX = seededBytes('aux', 32);

const reduce = (value: bigint): bigint => Point.Fn.create(value);
const encode = (value: bigint): Uint8Array => numberToBytesBE(value, 32);
const scalarOf = ({ signature }: Item): bigint => bytesToNumberBE(signature.subarray(32));

const challenge = (r: Uint8Array, key: Uint8Array, message: Uint8Array): bigint =>
  bytesToNumberBE(noble.utils.taggedHash('BIP0340/challenge', r, key, message));

const withScalar = (item: Item, s: bigint): Item => ({
  ...item,
  signature: concat(item.signature.subarray(0, 32), encode(s)),
});

/** An x coordinate, and the scalar that a signer uses for it. */
interface Known {
  readonly bytes: Uint8Array;
  readonly scalar: bigint;
}

/** Of ±scalar·G, the one with an even y. */
function even(scalar: bigint): Known {
  const { x, y } = Point.BASE.multiplyUnsafe(reduce(scalar)).toAffine();
  return { bytes: encode(x), scalar: reduce(y % 2n === 0n ? scalar : -scalar) };
}

function signAs(key: Known, commitment: Known, message: Uint8Array): Item {
  const s = commitment.scalar + challenge(commitment.bytes, key.bytes, message) * key.scalar;
  return { publicKey: key.bytes, message, signature: concat(commitment.bytes, encode(reduce(s))) };
}

const cases = lazy((): EdgeCase[] => {
  const message = seededBytes('edge', 32);
  const key = even(0x1234_5678_9abcn << 200n);
  const nonce = even(0xfedc_ba98_7654n << 190n);
  const sign = (p: Known, r: Known) => signAs(p, r, message);
  const odd = ({ bytes, scalar }: Known): Known => ({ bytes, scalar: -scalar });
  const x = (value: bigint): Known => ({ bytes: encode(value), scalar: 0n });
  const honest = sign(key, nonce);

  // 1 and p - 3 are the least and the greatest x of a point. 0, 5 and p - 1 belong to none.
  const noPoint = { '0': 0n, '5': 5n, 'p - 1': P - 1n };
  const tooLarge = { p: P, 'p + 1': P + 1n, '2^256 - 1': 2n ** 256n - 1n };
  type Row = [string, Item, Verdict];
  const rows: Row[] = [
    ['an honest signature', honest, 'valid'],
    ['a key with an odd y', sign(odd(key), nonce), 'bad-signature'],
    ['R with an odd y', sign(key, odd(nonce)), 'bad-signature'],
    ['sG - eP at infinity', sign(key, { ...nonce, scalar: 0n }), 'bad-signature'],
    ...Object.entries({ ...noPoint, ...tooLarge }).flatMap(([name, value]): Row[] => [
      [`key x = ${name}`, sign(x(value), nonce), 'malformed-key'],
      [`r = ${name}`, sign(key, x(value)), 'malformed-signature'],
      [`key x = r = ${name}`, sign(x(value), x(value)), 'malformed-key'],
    ]),
    ...Object.entries({ '1': 1n, 'p - 3': P - 3n }).flatMap(([name, value]): Row[] => [
      [`key x = ${name}`, sign(x(value), nonce), 'bad-signature'],
      [`r = ${name}`, sign(key, x(value)), 'bad-signature'],
    ]),
    ['s = 0', withScalar(honest, 0n), 'bad-signature'],
    ['s = n - 1', withScalar(honest, N - 1n), 'bad-signature'],
    ['s = n', withScalar(honest, N), 'malformed-signature'],
    ['s = n + 1', withScalar(honest, N + 1n), 'malformed-signature'],
    ['s = 2^256 - 1', withScalar(honest, 2n ** 256n - 1n), 'malformed-signature'],
  ];
  return rows.map(([name, item, verdict]) => ({ name, item, verdict }));
});

const verify = ({ publicKey, message, signature }: Item): boolean =>
  noble.verify(signature, message, publicKey);

export const bip340Fixture: Fixture = {
  name: 'schnorr',
  title: 'schnorr',
  entryPoint: 'batchsig/secp256k1',
  scheme: schnorr,
  // node:crypto has no BIP-340.
  peers: [
    {
      name: '@noble/curves',
      getPublicKey: noble.getPublicKey,
      sign: (message, secretKey) => noble.sign(message, secretKey, AUX),
      verify,
    },
  ],
  ruleSets: [{ title: 'BIP-340', options: {}, cases, verify }],
  order: N,
  secretKeyBits: 256,
  combines: true,
  bucketsFrom: 14,
  tableFrom: 8,
  sign: (message, secretKey) => schnorr.sign(message, secretKey, { auxRand: AUX }),
  signWithScalars: (key, nonce, message) => signAs(even(key), even(nonce), message),
  withError: (item, error) => withScalar(item, reduce(scalarOf(item) + error)),
  negations: (item) => [withScalar(item, reduce(-scalarOf(item)))],

  secrets(secretKey, item) {
    const { scalar } = even(bytesToNumberBE(secretKey));
    const e = challenge(item.signature.subarray(0, 32), item.publicKey, item.message);
    const nonce = reduce(scalarOf(item) - e * scalar);
    return {
      scalar: encode(scalar),
      'negated scalar': encode(N - scalar),
      'masked scalar': encode(scalar ^ bytesToNumberBE(noble.utils.taggedHash('BIP0340/aux', AUX))),
      nonce: encode(nonce),
      'negated nonce': encode(N - nonce),
    };
  },
};
