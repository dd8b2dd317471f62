// The peers that only Node has.
import { createPublicKey, verify } from 'node:crypto';
import sodium from 'sodium-native';
import { oneByOne, type Peer } from './peer.js';

export const nativePeers: readonly Peer[] = [
  oneByOne('ed25519', 'native libsodium', (item) => {
    const signature = Buffer.from(item.signature);
    const message = Buffer.from(item.message);
    const publicKey = Buffer.from(item.publicKey);
    return () => sodium.crypto_sign_verify_detached(signature, message, publicKey);
  }),
  oneByOne('ed25519', 'native OpenSSL', ({ publicKey, message, signature }) => {
    const x = Buffer.from(publicKey).toString('base64url');
    const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
    return () => verify(null, message, key, signature);
  }),
];
