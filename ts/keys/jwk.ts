// Reads a JSON Web Key (RFC 7517, RFC 7518 and RFC 8037).
import { fromBase64 } from '../records/field-bytes.js';
import { CURVES } from './curves.js';
import { notOneKey, privateKey, unsupported } from './errors.js';
import { pointOfMembers, type PublicPoint } from './point.js';

type Members = Readonly<Record<string, unknown>>;

function coordinate(name: string, value: unknown): Uint8Array {
  if (value === undefined) throw new Error(`The key has no ${name}.`);
  const bytes = typeof value === 'string' ? fromBase64(value) : '';
  if (typeof bytes === 'string') throw new Error(`The key's ${name} is not base64url.`);
  return bytes;
}

function onlyKey(json: unknown): Members {
  const members = Object(json) as Members;
  const keys = Array.isArray(json) ? json : members.keys;
  if (!Array.isArray(keys)) return members;
  if (keys.length !== 1) throw notOneKey(keys.length);
  return Object(keys[0]) as Members;
}

/** Takes a key, or a set of one key. */
export function readJwk(json: unknown): PublicPoint {
  const { kty, crv, alg, use, x, y, d } = onlyKey(json);
  if (d !== undefined) throw privateKey();
  if (kty === undefined) throw new Error('The key is not a JWK: it has no kty.');
  if (kty === 'RSA') throw unsupported('an RSA key');
  if (kty === 'oct') throw unsupported('a shared secret');
  if (kty !== 'EC' && kty !== 'OKP') throw new Error("The key's kty is not exactly EC or OKP.");
  const curve = CURVES.find(({ name }) => name === crv);
  if (!curve)
    throw crv === undefined ? new Error('The key has no crv.') : unsupported('on an unknown curve');
  if (use !== undefined && use !== 'sig') throw new Error("The key's use is not sig.");
  return pointOfMembers({
    curve,
    kty,
    alg,
    x: coordinate('x', x),
    y: y === undefined ? y : coordinate('y', y),
  });
}

/** The same, from JSON text. */
export function readJwkText(text: string): PublicPoint {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error('The key is not valid JSON, or has other text round it. Give one JWK alone.');
  }
  return readJwk(json);
}
