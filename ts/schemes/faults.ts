// Words for the statuses of the signature modules.
import type { Fields } from '../core/fields.js';
import { Status } from '../core/protocol.js';
import type { Fault, Reason } from '../engine/types.js';

type FaultName = Exclude<keyof typeof Status, 'PENDING' | 'VALID'>;

/** A sentence, or one made from the item's key and signature. */
type Detail = string | ((key: Uint8Array, signature: Uint8Array) => string);

function reasonOf(name: FaultName): Reason {
  if (name === 'MISMATCH') return 'bad-signature';
  return name.startsWith('KEY_') ? 'malformed-key' : 'malformed-signature';
}

const SHARED_DETAILS = {
  MISMATCH: 'The signature does not match this message and public key.',
  KEY_OFF_CURVE: 'The public key is not a point of the curve.',
  COMMITMENT_OFF_CURVE: "The signature's first half is not a point of the curve.",
  SCALAR_RANGE: "The signature's second half is not below the order of the group.",
};

/** The `explain` of a scheme, from the sentences that are its own. */
export function explainer(
  own: Partial<Record<FaultName, Detail>>,
): (status: number, fields: Fields) => Fault {
  const entries = Object.entries({ ...SHARED_DETAILS, ...own }) as [FaultName, Detail][];
  const byStatus = new Map<number, [FaultName, Detail]>(
    entries.map((entry) => [Status[entry[0]], entry]),
  );
  return (status, [key, signature]) => {
    const entry = byStatus.get(status);
    if (!entry || !key || !signature)
      throw new Error(`The core gave the unknown status ${status}.`);
    const [name, detail] = entry;
    return {
      reason: reasonOf(name),
      detail: typeof detail === 'string' ? detail : detail(key, signature),
    };
  };
}

export const wrongLength = (
  noun: string,
  bytes: Uint8Array,
  expected: number,
  hint?: string | false,
): string => `The ${noun} is ${bytes.length} bytes, not ${expected}${hint ? `: ${hint}` : ''}.`;

/** DER starts with the tag and the length of a sequence. */
export const looksLikeDer = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x30 && bytes[1] === bytes.length - 2;
