import { curveOf } from './curves.js';
import { readKey } from './forms.js';
import { schemeKey } from './point.js';

/** PEM or JSON text; the bytes of that text, of SPKI DER or of COSE; a JWK; or a COSE `Map`. */
export type EncodedKey = string | Uint8Array | ArrayBuffer | ReadonlyMap<unknown, unknown> | object;

/**
 * The bytes that a scheme takes as `publicKey`, from PEM, SPKI DER, a JWK or a COSE key. `scheme` is
 * the scheme or its name. Anything but one public key on its curve throws an error with the cause.
 */
export function importPublicKey(
  scheme: string | { readonly name: string },
  key: EncodedKey,
): Uint8Array<ArrayBuffer> {
  const { name = '' } =
    typeof scheme === 'string' ? { name: scheme } : (Object(scheme) as { name?: string });
  // A wrong scheme is reported first, since swapped arguments would be blamed on the key.
  curveOf(name);
  return schemeKey(name, readKey(key));
}
