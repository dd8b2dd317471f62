// The curves, as their standards define them. Every other constant is derived from these.

interface Curve {
  /** The size of the field. */
  readonly p: bigint;
  /** The prime order of the generator. */
  readonly n: bigint;
  readonly cofactor: number;
  readonly gx: bigint;
  readonly gy: bigint;
}

/** -x^2 + y^2 = 1 + d x^2 y^2, with d as a fraction. */
export interface EdwardsCurve extends Curve {
  readonly model: 'edwards';
  readonly d: readonly [bigint, bigint];
}

/** y^2 = x^3 + a x + b. */
export interface WeierstrassCurve extends Curve {
  readonly model: 'weierstrass';
  readonly a: bigint;
  readonly b: bigint;
  /** Cube roots of 1, modulo p and n, such that (beta x, y) = lambda (x, y). */
  readonly endomorphism?: { readonly beta: bigint; readonly lambda: bigint };
}

export const curves: Readonly<Record<string, EdwardsCurve | WeierstrassCurve>> = {
  // RFC 8032, section 5.1.
  ed25519: {
    model: 'edwards',
    p: 2n ** 255n - 19n,
    n: 2n ** 252n + 27742317777372353535851937790883648493n,
    cofactor: 8,
    d: [-121665n, 121666n],
    gx: 15112221349535400772501151409588531511454012693041857206046113283949847762202n,
    gy: 46316835694926478169428394003475163141307993866256225615783033603165251855960n,
  },
  // SEC 2, section 2.4.1.
  secp256k1: {
    model: 'weierstrass',
    p: 2n ** 256n - 2n ** 32n - 977n,
    n: 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n,
    cofactor: 1,
    a: 0n,
    b: 7n,
    gx: 0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798n,
    gy: 0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8n,
    endomorphism: {
      beta: 0x7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501een,
      lambda: 0x5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72n,
    },
  },
};
