// Reads a COSE_Key (RFC 9052 and RFC 9053), as WebAuthn gives it.
import { isBytes } from '@noble/hashes/utils.js';
import { decodeFirst } from 'cborg';
import { CURVES } from './curves.js';
import { privateKey, trailingBytes, unsupported } from './errors.js';
import { pointOfMembers, type PublicPoint } from './point.js';

const Label = { KTY: 1, ALG: 3, CRV: -1, X: -2, Y: -3, D: -4 } as const;
const KeyType = { OKP: 1, EC2: 2, RSA: 3, SYMMETRIC: 4 } as const;
const MAJOR_TYPE_MAP = 5;

type CoseKey = ReadonlyMap<unknown, unknown>;

/** Whether the bytes start as a CBOR map does. */
export const startsAsCose = ([first = 0]: Uint8Array): boolean => first >> 5 === MAJOR_TYPE_MAP;

/** Takes the decoded map, whose labels are numbers. */
export function readCose(key: CoseKey): PublicPoint {
  const [kty, alg, crv, x, y] = [Label.KTY, Label.ALG, Label.CRV, Label.X, Label.Y].map((label) =>
    key.get(label),
  );
  if (key.has(Label.D)) throw privateKey();
  if (kty === undefined) throw new Error('The key is not a COSE key: it has no kty, label 1.');
  if (kty === KeyType.RSA) throw unsupported('an RSA key');
  if (kty === KeyType.SYMMETRIC) throw unsupported('a shared secret');
  if (kty !== KeyType.OKP && kty !== KeyType.EC2) throw unsupported('of an unknown kty');
  if (crv === undefined) throw new Error('The key has no crv.');
  const curve = CURVES.find(({ cose }) => cose === crv);
  if (!curve) throw unsupported('on an unknown curve');
  if (!isBytes(x)) throw new Error("The key's x is missing, or is not bytes.");
  if (y !== undefined && typeof y !== 'boolean' && !isBytes(y)) {
    throw new Error("The key's y is not bytes or a boolean.");
  }
  return pointOfMembers({ curve, kty: kty === KeyType.OKP ? 'OKP' : 'EC', alg, x, y });
}

/** The same, from the CBOR of a map. */
export function readCoseBytes(cbor: Uint8Array): PublicPoint {
  let key: unknown, rest: Uint8Array;
  try {
    [key, rest] = decodeFirst(cbor, { useMaps: true, rejectDuplicateMapKeys: true }) as [
      unknown,
      Uint8Array,
    ];
  } catch {
    throw new Error('The key is cut short, repeats a label, or is not CBOR.');
  }
  if (rest.length > 0) throw trailingBytes('COSE', rest);
  return readCose(key as CoseKey);
}
