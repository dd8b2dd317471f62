// A user's program, for Node and for browsers. The tests copy this folder beside an installed package.
import { runtime, type Invalid, type Runtime, type SignatureItem } from 'batchsig';
import { ed25519 } from 'batchsig/ed25519';
import { schemes } from 'batchsig/records';

export interface Report {
  /** For each scheme: whether a clean batch passed, and what was found in one with a bad item. */
  readonly schemes: Record<string, { clean: boolean; invalid: Invalid[]; queued: boolean[] }>;
  readonly runtime: Runtime;
}

export async function check(): Promise<Report> {
  const results: Report['schemes'] = {};
  for (const { name, load } of schemes) {
    const scheme = await load();
    const { secretKey, publicKey } = scheme.keygen();
    const items = Array.from({ length: 200 }, (_, i): SignatureItem => {
      const message = Uint8Array.of(i);
      return { publicKey, message, signature: scheme.sign(message, secretKey) };
    });
    const clean = await scheme.verifyBatch(items, { workers: 2 });
    items[117] = { ...items[117], message: new Uint8Array() };
    const invalid = await scheme.findInvalid(items, { workers: 2 });
    const { verifyAsync } = scheme.createQueue({ workers: 0 });
    const queued = await Promise.all(items.slice(116, 119).map(verifyAsync));
    results[name] = { clean, invalid, queued };
  }
  return { schemes: results, runtime: runtime() };
}

// @ts-expect-error -- a message is bytes only, which types that had decayed to `any` would not say
export const misuse = () => ed25519.verify({ publicKey: '', signature: '', message: 'text' });
