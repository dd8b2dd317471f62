import type { Keys } from './signers.js';

export interface PeerCase {
  readonly scheme: string;
  /** How many items a call gets. 1 is `verify`. */
  readonly size: number;
  readonly keys: Keys;
  /** For ECDSA: whether the items carry their recovery number. */
  readonly knownR?: boolean;
  /** How many times faster than each named peer we aim to be, on one thread. */
  readonly goals: Readonly<Record<string, number>>;
}

const againstOpenssl = (
  scheme: string,
  size: number,
  [known, many, one]: [number, number, number],
): PeerCase[] => [
  { scheme, size, keys: 'many', knownR: true, goals: { 'native OpenSSL': known } },
  { scheme, size, keys: 'many', knownR: false, goals: { 'native OpenSSL': many } },
  { scheme, size, keys: 'one', knownR: false, goals: { 'native OpenSSL': one } },
];

export const peerCases: readonly PeerCase[] = [
  {
    scheme: 'ed25519',
    size: 4096,
    keys: 'many',
    goals: { 'libsodium.js': 5, 'native libsodium': 2 },
  },
  { scheme: 'ed25519', size: 4096, keys: 'one', goals: { 'libsodium.js': 10 } },
  { scheme: 'ed25519', size: 64, keys: 'many', goals: { 'libsodium.js': 3 } },
  { scheme: 'ed25519', size: 1, keys: 'many', goals: { 'libsodium.js': 1.5 } },
  { scheme: 'schnorr', size: 4096, keys: 'many', goals: { 'tiny-secp256k1': 10 } },
  { scheme: 'schnorr', size: 4096, keys: 'one', goals: { 'tiny-secp256k1': 20 } },
  { scheme: 'schnorr', size: 64, keys: 'many', goals: { 'tiny-secp256k1': 5 } },
  { scheme: 'schnorr', size: 1, keys: 'many', goals: { 'tiny-secp256k1': 2.5 } },
  {
    scheme: 'secp256k1',
    size: 4096,
    keys: 'many',
    knownR: true,
    goals: { 'tiny-secp256k1': 10, 'native libsecp256k1': 2 },
  },
  { scheme: 'secp256k1', size: 4096, keys: 'many', knownR: false, goals: { 'tiny-secp256k1': 4 } },
  { scheme: 'secp256k1', size: 4096, keys: 'one', knownR: false, goals: { 'tiny-secp256k1': 16 } },
  { scheme: 'secp256k1', size: 1, keys: 'many', knownR: false, goals: { 'tiny-secp256k1': 2.5 } },
  ...againstOpenssl('p256', 4096, [2.5, 0.8, 4]),
  ...['p192', 'p224', 'p384', 'p521'].flatMap((scheme) => againstOpenssl(scheme, 1024, [6, 2, 10])),
];

/** The most that `verify` may take with a cached key, as a multiple of its time with a new one. */
export const CACHED_KEY_GOAL = 0.5;

/** The search and the pool are the same for all schemes, and are timed on those that sign quickly. */
export const ENGINE_SCHEMES: readonly string[] = ['ed25519', 'schnorr', 'secp256k1'];

/** The most that `findInvalid` may take, as a multiple of a clean batch or of `verify` in a loop. */
export const searchGoals = { size: 4096, oneBad: 2, thirtyPercentBad: 1, allBad: 1.25 };

/** On two cores. */
export const workerGoals = { size: 32768, workers: 2, speedUp: 1.7, stallMs: 16 };
