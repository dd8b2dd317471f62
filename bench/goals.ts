import type { Keys } from './signers.js';

export interface PeerCase {
  readonly scheme: string;
  /** How many items a call gets. 1 is `verify`. */
  readonly size: number;
  readonly keys: Keys;
  /** How many times faster than each named peer we aim to be, on one thread. */
  readonly goals: Readonly<Record<string, number>>;
}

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
];

/** The most that `findInvalid` may take, as a multiple of a clean batch or of `verify` in a loop. */
export const searchGoals = { size: 4096, oneBad: 2, thirtyPercentBad: 1, allBad: 1.25 };

/** On two cores. */
export const workerGoals = { size: 32768, workers: 2, speedUp: 1.7, stallMs: 16 };
