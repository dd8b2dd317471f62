// The curves, with noble's arithmetic to make inputs and to check results.
import { weierstrass } from '@noble/curves/abstract/weierstrass.js';
import { ed25519 } from '@noble/curves/ed25519.js';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { byteLength, toNumber } from '../../ts/core/numbers.js';
import * as moduli from '../../ts/core/moduli.js';

export interface Affine {
  readonly x: bigint;
  readonly y: bigint;
}

export interface Curve {
  readonly name: string;
  readonly title: string;
  readonly order: bigint;
  /** k times the generator, for any k that is not a multiple of the order. */
  readonly multiple: (k: bigint) => Affine;
}

interface Generator {
  multiplyUnsafe(k: bigint): { toAffine(): Affine };
}

const curve = (name: string, title: string, order: bigint, generator: Generator): Curve => ({
  name,
  title,
  order,
  multiple: (k) => generator.multiplyUnsafe(((k % order) + order) % order).toAffine(),
});

/** noble has no P-192 or P-224. Their a is -3, so the generator gives b. */
function nistGenerator({ p, n }: { p: bigint; n: bigint }, Gx: bigint, Gy: bigint): Generator {
  const b = (((Gy ** 2n - Gx ** 3n + 3n * Gx) % p) + p) % p;
  return weierstrass({ p, n, h: 1n, a: p - 3n, b, Gx, Gy }).BASE;
}

export const P192 = curve(
  'p192',
  'P-192',
  moduli.P192.n,
  nistGenerator(
    moduli.P192,
    0x188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012n,
    0x07192b95ffc8da78631011ed6b24cdd573f977a11e794811n,
  ),
);
const P224 = curve(
  'p224',
  'P-224',
  moduli.P224.n,
  nistGenerator(
    moduli.P224,
    0xb70e0cbd6bb4bf7f321390b94a03c1d356c21122343280d6115c1d21n,
    0xbd376388b5f723fb4c22dfe6cd4375a05a07476444d5819985007e34n,
  ),
);
export const P256 = curve('p256', 'P-256', moduli.P256.n, p256.Point.BASE);

export const CURVES: readonly Curve[] = [
  curve('ed25519', 'Ed25519', moduli.ED25519.n, ed25519.Point.BASE),
  curve('secp256k1', 'secp256k1', moduli.SECP256K1.n, secp256k1.Point.BASE),
  P192,
  P224,
  P256,
  curve('p384', 'P-384', moduli.P384.n, p384.Point.BASE),
  curve('p521', 'P-521', moduli.P521.n, p521.Point.BASE),
];

export const randomScalar = ({ order }: Curve): bigint =>
  1n + (toNumber(crypto.getRandomValues(new Uint8Array(byteLength(order) + 8))) % (order - 1n));

export const samePoint = (a: Affine, b: Affine): boolean => a.x === b.x && a.y === b.y;
