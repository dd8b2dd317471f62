// The ECDSA curves of @noble/curves. It has no P-192 or P-224, which are made from their parameters.
import { weierstrass } from '@noble/curves/abstract/weierstrass.js';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { curves, type WeierstrassCurve } from '../../wasm/tools/curves.js';

function fromParameters(name: string) {
  const { p, n, a, b, gx, gy } = curves[name] as WeierstrassCurve;
  return { Point: weierstrass({ p, n, h: 1n, a: p + a, b, Gx: gx, Gy: gy }) };
}

export const WEIERSTRASS_REFERENCES = {
  secp256k1,
  p192: fromParameters('p192'),
  p224: fromParameters('p224'),
  p256,
  p384,
  p521,
};
