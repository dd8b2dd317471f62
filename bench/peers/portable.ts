// The peers that run in Node and in browsers.
import { ed25519 } from '@noble/curves/ed25519.js';
import { schnorr } from '@noble/curves/secp256k1.js';
import sodium from 'libsodium-wrappers';
import * as tiny from 'tiny-secp256k1';
import { expect } from '../timing.js';
import { oneByOne, SAMPLE, type Peer } from './peer.js';

await sodium.ready;

// Its keys are imported ahead, and each verdict is awaited so that it works on one thread.
const webCrypto: Peer = {
  scheme: 'ed25519',
  name: 'WebCrypto',
  async prepare(items) {
    const ready = await Promise.all(
      items.map(async (item) => ({
        ...item,
        key: await crypto.subtle.importKey('raw', item.publicKey, 'Ed25519', false, ['verify']),
      })),
    );
    return async () => {
      for (const { key, signature, message } of ready) {
        expect(await crypto.subtle.verify('Ed25519', key, signature, message), 'WebCrypto');
      }
      return ready.length;
    };
  },
};

export const portablePeers: readonly Peer[] = [
  oneByOne(
    'ed25519',
    'libsodium.js',
    ({ publicKey, message, signature }) =>
      () =>
        sodium.crypto_sign_verify_detached(signature, message, publicKey),
  ),
  webCrypto,
  oneByOne(
    'ed25519',
    'noble',
    ({ publicKey, message, signature }) =>
      () =>
        ed25519.verify(signature, message, publicKey),
    SAMPLE,
  ),
  oneByOne(
    'schnorr',
    'tiny-secp256k1',
    ({ publicKey, message, signature }) =>
      () =>
        tiny.verifySchnorr(message, publicKey, signature),
  ),
  oneByOne(
    'schnorr',
    'noble',
    ({ publicKey, message, signature }) =>
      () =>
        schnorr.verify(signature, message, publicKey),
    SAMPLE,
  ),
];
