// ECDSA items whose verification multiplies by chosen scalars.
import { shake256 } from '@noble/hashes/sha3.js';
import type { CHash } from '@noble/hashes/utils.js';
import type { Curve } from './ecdsa-math.js';
import type { DigestItem } from './fixture.js';

/** Options under which a digest can be any scalar, and so can s. */
export function anyScalarOptions({ width }: Curve) {
  const hash = Object.assign((message: Uint8Array) => shake256(message, { dkLen: width }), {
    outputLen: width,
    blockLen: shake256.blockLen,
    create: () => shake256.create({ dkLen: width }),
  });
  return { hash: hash as unknown as CHash, lowS: false };
}

/**
 * Two items under the key q·G for which a verifier computes u·G + v·Q. The forged one names another
 * R. If that sum is the identity, no valid one exists.
 */
export function itemsFor(curve: Curve, u: bigint, v: bigint, q: bigint) {
  const { mod, timesG } = curve;
  const publicKey = timesG(q).toBytes();
  const naming = (R: typeof curve.Point.BASE): DigestItem => {
    const s = curve.over(R.x, v);
    return {
      publicKey,
      digest: curve.digestOf(mod(u * s), curve.width),
      signature: curve.compact(mod(R.x), s),
      recovery: curve.recoveryOf(R),
    };
  };
  const R = timesG(u + v * q);
  return { valid: R.is0() ? undefined : naming(R), forged: naming(R.add(curve.Point.BASE)) };
}
