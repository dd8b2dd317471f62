// The one list of schemes, for the command line, the benchmark and the demo.
import type { Named, SignatureItem, Signer, Verifier } from '../engine/types.js';
import { FORMAT_NAMES, HASH_NAMES } from './ecdsa/names.js';

export type Scheme = Verifier<SignatureItem> & Signer & Named;

/** An option of one scheme, beyond those that all have. */
export interface SchemeOption {
  readonly name: string;
  readonly type: 'boolean' | 'string';
  /** The values that a string may have. */
  readonly choices?: readonly string[];
  readonly help: string;
}

export interface SchemeEntry {
  /** The name of its export, which `--scheme` takes. */
  readonly name: string;
  readonly title: string;
  /** The entry point that exports it. */
  readonly entryPoint: string;
  readonly options: readonly SchemeOption[];
  /** Whether an item may have a `digest` in place of its `message`. */
  readonly acceptsDigest?: boolean;
  /** Imports the scheme, and with it its WebAssembly. */
  readonly load: () => Promise<Scheme>;
}

const ECDSA_OPTIONS: readonly SchemeOption[] = [
  { name: 'hash', type: 'string', choices: HASH_NAMES, help: 'the hash of the messages' },
  { name: 'format', type: 'string', choices: FORMAT_NAMES, help: 'how signatures are written' },
  { name: 'lowS', type: 'boolean', help: 'refuse a high s (the default on secp256k1)' },
];

const ecdsa = (name: string, curve: string, load: () => Promise<Scheme>): SchemeEntry => ({
  name,
  title: `ECDSA ${curve}`,
  entryPoint: `batchsig/${name}`,
  options: ECDSA_OPTIONS,
  acceptsDigest: true,
  load,
});

/** Every scheme. None is loaded until it is asked for. */
export const schemes: readonly SchemeEntry[] = [
  {
    name: 'ed25519',
    title: 'Ed25519',
    entryPoint: 'batchsig/ed25519',
    options: [
      { name: 'zip215', type: 'boolean', help: "apply ZIP-215's rules to encodings and keys" },
    ],
    load: async () => (await import('./ed25519.js')).ed25519,
  },
  {
    name: 'schnorr',
    title: 'BIP-340',
    entryPoint: 'batchsig/secp256k1',
    options: [],
    load: async () => (await import('./bip340.js')).schnorr,
  },
  ecdsa('secp256k1', 'secp256k1', async () => (await import('./secp256k1.js')).secp256k1),
  ecdsa('p192', 'P-192', async () => (await import('./p192.js')).p192),
  ecdsa('p224', 'P-224', async () => (await import('./p224.js')).p224),
  ecdsa('p256', 'P-256', async () => (await import('./p256.js')).p256),
  ecdsa('p384', 'P-384', async () => (await import('./p384.js')).p384),
  ecdsa('p521', 'P-521', async () => (await import('./p521.js')).p521),
];
