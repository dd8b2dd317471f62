// The items on which Ed25519 verifiers differ, with the verdict under each set of rules.
import { concat, range, seededBytes, toHex } from './bytes.js';
import {
  decode,
  encode,
  known,
  L,
  P,
  scalarOf,
  signAs,
  torsion,
  withScalar,
  type Known,
} from './ed25519-math.js';
import { lazy, type Item, type Verdict } from './fixture.js';

interface Case {
  readonly name: string;
  readonly item: Item;
  readonly strict: Verdict;
  readonly zip215: Verdict;
}

const SIGN_BIT = 1n << 255n;

/** Every encoding of a point with y ≥ p, or with x = 0 and the sign bit set. */
function nonCanonicalEncodings(): Uint8Array[] {
  const largeY = range(0, 19).flatMap((y) => [P + BigInt(y), P + BigInt(y) + SIGN_BIT]);
  return [...largeY, 1n + SIGN_BIT, P - 1n + SIGN_BIT].map(encode).filter(decode);
}

export const ed25519Cases = lazy((): Case[] => {
  const cases: Case[] = [];
  const add = (name: string, item: Item, strict: Verdict, zip215 = strict) =>
    cases.push({ name, item, strict, zip215 });

  const message = seededBytes('edge', 20);
  const key = known(0x1234_5678_9abcn << 190n);
  const nonce = known(0xfedc_ba98_7654n << 180n);
  const sign = (a: Known, r: Known) => signAs(a, r, message);
  const spoil = (item: Item) => withScalar(item, scalarOf(item) + 1n);
  const honest = sign(key, nonce);
  add('an honest signature', honest, 'valid');

  torsion().forEach((point, i) => {
    const small = known(0n, point);
    add(`key ${i}T`, sign(small, nonce), 'malformed-key', 'valid');
    add(`key ${i}T, wrong S`, spoil(sign(small, nonce)), 'malformed-key', 'bad-signature');
    add(`R = ${i}T`, sign(key, small), 'valid');
    add(`R = ${i}T, wrong S`, spoil(sign(key, small)), 'bad-signature');
    if (i === 0) return;
    const mixedKey = known(key.scalar, point);
    const mixedNonce = known(nonce.scalar, point);
    add(`key + ${i}T`, sign(mixedKey, nonce), 'valid');
    add(`R + ${i}T`, sign(key, mixedNonce), 'valid');
    add(`key + ${i}T and R + ${i}T`, sign(mixedKey, mixedNonce), 'valid');
    // The encodings are hashed, so adding a small point to a finished item spoils it.
    add(`key + ${i}T after signing`, { ...honest, publicKey: mixedKey.bytes }, 'bad-signature');
    const signature = concat(mixedNonce.bytes, honest.signature.subarray(32));
    add(`R + ${i}T after signing`, { ...honest, signature }, 'bad-signature');
  });

  // Nobody knows the logarithms of those of large order, so no signature with them holds.
  const oddSmall: Known[] = [];
  for (const bytes of nonCanonicalEncodings()) {
    const odd = { bytes, scalar: 0n };
    const isSmall = decode(bytes)!.isSmallOrder();
    const zip215 = isSmall ? 'valid' : 'bad-signature';
    add(`non-canonical key ${toHex(bytes)}`, sign(odd, nonce), 'malformed-key', zip215);
    add(`non-canonical R ${toHex(bytes)}`, sign(key, odd), 'malformed-signature', zip215);
    if (isSmall) oddSmall.push(odd);
  }

  // All 14 × 14 pairs of encodings of small points, with S = 0.
  const small = [...torsion().map((point) => known(0n, point)), ...oddSmall];
  for (const a of small) {
    for (const r of small) {
      add(`key ${toHex(a.bytes)}, R ${toHex(r.bytes)}`, sign(a, r), 'malformed-key', 'valid');
    }
  }

  const offCurve = { bytes: encode(2n), scalar: 0n };
  const offCurveAboveP = { bytes: encode(P + 2n), scalar: 0n };
  add('a key off the curve', sign(offCurve, nonce), 'malformed-key');
  add('a key off the curve, y > p', sign(offCurveAboveP, nonce), 'malformed-key');
  add('R off the curve', sign(key, offCurve), 'malformed-signature');
  add('R off the curve, y > p', sign(key, offCurveAboveP), 'malformed-signature');
  add('both off the curve', sign(offCurve, offCurve), 'malformed-key');

  const s = scalarOf(honest);
  for (const times of [1n, 2n, 8n, 14n]) {
    add(`S + ${times}L`, withScalar(honest, s + times * L), 'malformed-signature');
  }
  add('S with its top bit set', withScalar(honest, s + SIGN_BIT), 'malformed-signature');
  add('S = 2^256 - 1', withScalar(honest, 2n ** 256n - 1n), 'malformed-signature');
  add('S = L', withScalar(honest, L), 'malformed-signature');
  add('S = L - 1', withScalar(honest, L - 1n), 'bad-signature');
  add('S = 0', withScalar(honest, 0n), 'bad-signature');
  // Under the identity key S is the nonce, so these equations hold at both ends of the range.
  const identity = known(0n);
  add('S = L - 1 that holds', sign(identity, known(L - 1n)), 'malformed-key', 'valid');
  const atOrder = withScalar(sign(identity, identity), L);
  add('S = L that holds', atOrder, 'malformed-key', 'malformed-signature');
  return cases;
});
