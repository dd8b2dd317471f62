// Items to time, signed by other implementations than ours.
import sodium from 'libsodium-wrappers';
import * as tiny from 'tiny-secp256k1';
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
): Item => ({
  publicKey: new Uint8Array(publicKey),
  message,
  signature: new Uint8Array(signature),
});

const signers: Readonly<Record<string, NewSigner>> = {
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

/** Fresh keys and 32-byte messages, the one length that every peer takes. */
export function freshItems(scheme: string, count: number, keys: Keys): Item[] {
  const newSigner = signers[scheme];
  if (!newSigner) throw new Error(`The benchmark has no signer for ${scheme}.`);
  const shared = keys === 'one' ? newSigner() : undefined;
  return Array.from({ length: count }, () => (shared ?? newSigner())(randomBytes(32)));
}
