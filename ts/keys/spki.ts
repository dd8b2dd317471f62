// Reads a SubjectPublicKeyInfo (RFC 5480 and RFC 8410) in strict DER.
import { DER } from '@noble/curves/abstract/der.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { CURVES, type Curve } from './curves.js';
import { certificate, privateKey, trailingBytes, unsupported } from './errors.js';
import { pointOfBytes, type PublicPoint } from './point.js';

const Tag = { INTEGER: 2, BIT_STRING: 3, OCTET_STRING: 4, OID: 6, SEQUENCE: 0x30 } as const;
const EC_PUBLIC_KEY = '2a8648ce3d0201';
const OTHER_ALGORITHMS: Readonly<Record<string, string>> = {
  '2a864886f70d010101': 'an RSA key',
  '2a864886f70d01010a': 'an RSA key',
  '2a8648ce380401': 'a DSA key',
};

const notSpki = (): Error => new Error('The key is DER, but not a SubjectPublicKeyInfo.');

/** The content of the first value, and the bytes after it. */
function take(tag: number, bytes: Uint8Array): [Uint8Array, Uint8Array] {
  if (bytes[0] !== tag) throw notSpki();
  try {
    const { v, l } = DER._tlv.decode(tag, bytes);
    return [v, l];
  } catch {
    throw new Error('The key is cut short, or is not strict DER.');
  }
}

function takeLast(tag: number, bytes: Uint8Array): Uint8Array {
  const [content, rest] = take(tag, bytes);
  if (rest.length > 0) throw trailingBytes('DER', rest);
  return content;
}

function readCurve(algorithm: Uint8Array): Curve {
  const find = (kty: Curve['kty'], oid: string): Curve | undefined =>
    CURVES.find((curve) => curve.kty === kty && curve.oid === oid);
  const [identifier, parameters] = take(Tag.OID, algorithm);
  const oid = bytesToHex(identifier);
  if (oid !== EC_PUBLIC_KEY) {
    const curve = find('OKP', oid);
    if (!curve) throw unsupported(OTHER_ALGORITHMS[oid] ?? 'of an unknown algorithm');
    if (parameters.length > 0) throw new Error(`A key on ${curve.name} must have no parameters.`);
    return curve;
  }
  if (parameters[0] === Tag.SEQUENCE) {
    throw new Error(
      'The key has explicit curve parameters. Name the curve: openssl ec -pubin -param_enc named_curve.',
    );
  }
  const curve = find('EC', bytesToHex(takeLast(Tag.OID, parameters)));
  if (!curve) throw unsupported('on an unknown curve');
  return curve;
}

/** Whether the bytes start as a DER sequence does. */
export const startsAsDer = (bytes: Uint8Array): boolean => bytes[0] === Tag.SEQUENCE;

/** Tells a private key and a certificate from a public key by their first two values. */
export function readSpki(der: Uint8Array): PublicPoint {
  const body = takeLast(Tag.SEQUENCE, der);
  if (body[0] === Tag.INTEGER) {
    // PKCS #8, SEC 1 and PKCS #1 private keys start with a version of one byte.
    throw take(Tag.INTEGER, body)[0].length === 1 ? privateKey() : notSpki();
  }
  const [algorithm, rest] = take(Tag.SEQUENCE, body);
  // An encrypted PKCS #8 key.
  if (rest[0] === Tag.OCTET_STRING) throw privateKey();
  if (rest[0] === Tag.SEQUENCE) throw certificate();
  const curve = readCurve(algorithm);
  const bits = takeLast(Tag.BIT_STRING, rest);
  if (bits[0] !== 0) throw new Error("The key's bit string is not a whole number of bytes.");
  return pointOfBytes(curve, bits.subarray(1));
}
