// Two forged Ed25519 signatures whose errors cancel in a plain sum.
import { sha512 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import type { Ed25519 } from 'batchsig/ed25519';
import { Workbench, type Item } from './items.js';

type Group = Ed25519['group'];

export interface CancellingErrors {
  /** The x coordinates, in hex, of each signature's error and of their sum. */
  readonly errors: string[];
  readonly plainSum: string;
  readonly plainSumAccepts: boolean;
  readonly aloneAccepts: boolean;
  readonly batchAccepts: boolean;
  readonly found: number[];
}

const halves = (signature: Uint8Array): [Uint8Array, Uint8Array] => [
  signature.subarray(0, 32),
  signature.subarray(32),
];

function shifted({ scalar }: Group, item: Item, amount: Uint8Array): Item {
  const [r, s] = halves(item.signature);
  return { ...item, signature: concatBytes(r, scalar.add(s, amount)) };
}

/** s·G − R − h·A, which is the identity for a valid signature. */
function errorOf(group: Group, { publicKey, message, signature }: Item): Group['identity'] {
  const [r, s] = halves(signature);
  const h = group.scalar.reduce(sha512(concatBytes(r, publicKey, message)));
  return group.msmVartime([
    [s, group.generator],
    [-1n, group.decode(r)],
    [group.scalar.neg(h), group.decode(publicKey)],
  ]);
}

export async function cancellingErrors(): Promise<CancellingErrors> {
  const { ed25519 } = await import('batchsig/ed25519');
  const { group } = ed25519;
  const amount = group.scalar.random();
  const honest = (await Workbench.open({ scheme: 'ed25519', recovery: false })).sign(2, 2);
  const forged = honest.map((item, index) =>
    shifted(group, item, index === 0 ? amount : group.scalar.neg(amount)),
  );

  const errors = forged.map((item) => errorOf(group, item));
  const sum = errors.reduce((a, b) => group.add(a, b));
  return {
    errors: errors.map((error) => error.x.toString(16)),
    plainSum: sum.x.toString(16),
    plainSumAccepts: group.equals(sum, group.identity),
    // The combined check comes first: once the keys are cached, so few items would be checked alone.
    batchAccepts: ed25519.verifyBatchSync(forged),
    aloneAccepts: forged.some((item) => ed25519.verify(item)),
    found: ed25519.findInvalidSync(forged).map(({ index }) => index),
  };
}
