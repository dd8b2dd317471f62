// Items to time, signed by other implementations than ours.
import { sha256 } from '@noble/hashes/sha2.js';
import sodium from 'libsodium-wrappers';
import * as tiny from 'tiny-secp256k1';
import { ecdsaCurves } from './ecdsa-curves.js';
import type { Item } from './peers/peer.js';

await sodium.ready;

/** Makes a key pair, and returns what signs with it. */
type NewSigner = () => (message: Uint8Array<ArrayBuffer>) => Item;

export const randomBytes = (length: number): Uint8Array<ArrayBuffer> =>
  crypto.getRandomValues(new Uint8Array(length));

const item = (
  publicKey: Uint8Array,
  message: Uint8Array<ArrayBuffer>,
  signature: Uint8Array,
  recovery?: number,
): Item => ({
  publicKey: new Uint8Array(publicKey),
  message,
  signature: new Uint8Array(signature),
  recovery,
});

// Keys are as each curve's users hold them: whole on the NIST curves, and compressed on secp256k1.
const nistSigners = Object.entries(ecdsaCurves).map(([name, { noble }]): [string, NewSigner] => [
  name,
  () => {
    const secretKey = noble.utils.randomSecretKey();
    const publicKey = noble.getPublicKey(secretKey, false);
    return (message) => {
      const signed = noble.sign(message, secretKey, { format: 'recovered', lowS: false });
      return item(publicKey, message, signed.subarray(1), signed[0]);
    };
  },
]);

const signers: Readonly<Record<string, NewSigner>> = {
  ...Object.fromEntries(nistSigners),
  secp256k1() {
    const secretKey = randomBytes(32);
    const publicKey = tiny.pointFromScalar(secretKey, true) ?? new Uint8Array();
    return (message) => {
      const { signature, recoveryId } = tiny.signRecoverable(sha256(message), secretKey);
      return item(publicKey, message, signature, recoveryId);
    };
  },
  ed25519() {
    const { publicKey, privateKey } = sodium.crypto_sign_keypair();
    return (message) => item(publicKey, message, sodium.crypto_sign_detached(message, privateKey));
  },
  schnorr() {
    const secretKey = randomBytes(32);
    const publicKey = tiny.xOnlyPointFromScalar(secretKey);
    return (message) => item(publicKey, message, tiny.signSchnorr(message, secretKey));
  },
};

export type Keys = 'many' | 'one';

/**
 * Fresh keys and 32-byte messages, the one length that every peer takes. ECDSA items keep their
 * recovery number only if R is to be known.
 */
export function freshItems(scheme: string, count: number, keys: Keys, knownR = false): Item[] {
  const newSigner = signers[scheme];
  if (!newSigner) throw new Error(`The benchmark has no signer for ${scheme}.`);
  const shared = keys === 'one' ? newSigner() : undefined;
  return Array.from({ length: count }, () => {
    const signed = (shared ?? newSigner())(randomBytes(32));
    return knownR ? signed : { ...signed, recovery: undefined };
  });
}
