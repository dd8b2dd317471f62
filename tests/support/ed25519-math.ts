// Ed25519 signing with every choice left open, for items that no honest signer makes.
import { createHash } from 'node:crypto';
import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import { concat, range } from './bytes.js';
import { lazy, type Item } from './fixture.js';

export const { Point } = ed25519;
export type Point = typeof Point.BASE;
export const P = Point.Fp.ORDER;
export const L = Point.Fn.ORDER;

export const reduce = (value: bigint): bigint => Point.Fn.create(value);
export const encode = (value: bigint): Uint8Array => numberToBytesLE(value, 32);
export const timesG = (scalar: bigint): Point => Point.BASE.multiplyUnsafe(reduce(scalar));

export const sha512 = (...parts: Uint8Array[]): Uint8Array =>
  createHash('sha512')
    .update(concat(...parts))
    .digest();

export const scalarOf = ({ signature }: Item): bigint => bytesToNumberLE(signature.subarray(32));

export const withScalar = (item: Item, s: bigint): Item => ({
  ...item,
  signature: concat(item.signature.subarray(0, 32), encode(s)),
});

/** A point's encoding, and the logarithm of its part in the group of prime order. */
export interface Known {
  readonly bytes: Uint8Array;
  readonly scalar: bigint;
}

export const known = (scalar: bigint, torsion: Point = Point.ZERO): Known => ({
  bytes: timesG(scalar).add(torsion).toBytes(),
  scalar,
});

/** An item that satisfies the cofactored equation. */
export function signAs(key: Known, commitment: Known, message: Uint8Array): Item {
  const challenge = bytesToNumberLE(sha512(commitment.bytes, key.bytes, message));
  const s = reduce(commitment.scalar + challenge * key.scalar);
  return { publicKey: key.bytes, message, signature: concat(commitment.bytes, encode(s)) };
}

/** The point with this encoding, canonical or not, if there is one. */
export function decode(bytes: Uint8Array): Point | undefined {
  try {
    return Point.fromBytes(bytes, true);
  } catch {
    return undefined;
  }
}

/** The eight points of small order, as the multiples of one of order 8. The identity is first. */
export const torsion = lazy((): Point[] => {
  for (let y = 2n; ; y++) {
    const point = decode(encode(y));
    const small = point?.multiplyUnsafe(L - 1n).add(point);
    if (small && !small.double().double().is0()) {
      return range(0, 8).map((i) => small.multiplyUnsafe(BigInt(i)));
    }
  }
});
