// Our ECDSA schemes as noble has them, with the hash that each has by default.
import { ecdsa, weierstrass, type ECDSA } from '@noble/curves/abstract/weierstrass.js';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { curves } from '../wasm/tools/curves.js';

export interface EcdsaCurve {
  readonly noble: ECDSA;
  readonly hash: 'sha256' | 'sha384' | 'sha512';
  readonly openssl: string;
  readonly webCrypto?: string;
}

function fromParameters(name: string): ECDSA {
  const curve = curves[name];
  if (curve?.model !== 'weierstrass') throw new Error(`${name} is not a Weierstrass curve.`);
  const { p, n, a, b, gx, gy } = curve;
  return ecdsa(weierstrass({ p, n, h: 1n, a: p + a, b, Gx: gx, Gy: gy }), sha256);
}

export const ecdsaCurves: Readonly<Record<string, EcdsaCurve>> = {
  secp256k1: { noble: secp256k1, hash: 'sha256', openssl: 'secp256k1' },
  p192: { noble: fromParameters('p192'), hash: 'sha256', openssl: 'prime192v1' },
  p224: { noble: fromParameters('p224'), hash: 'sha256', openssl: 'secp224r1' },
  p256: { noble: p256, hash: 'sha256', openssl: 'prime256v1', webCrypto: 'P-256' },
  p384: { noble: p384, hash: 'sha384', openssl: 'secp384r1', webCrypto: 'P-384' },
  p521: { noble: p521, hash: 'sha512', openssl: 'secp521r1', webCrypto: 'P-521' },
};
