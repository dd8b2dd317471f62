// The one list of schemes, for the command line, the benchmark and the demo.
import type { SignatureItem, Signer, Verifier } from '../engine/types.js';

export type Scheme = Verifier<SignatureItem> & Signer;

/** An option of one scheme, beyond those that all have. */
export interface SchemeOption {
  readonly name: string;
  readonly type: 'boolean';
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
];
