// A user's own equations, as a scheme of the engine. wasm/group/claims.h gives the packed form.
import type { Fields } from '../core/fields.js';
import { Status } from '../core/protocol.js';
import { isBytesOrHex, isFault, itemName, readElement, type Place } from '../engine/input.js';
import type { Fault, Verifier } from '../engine/types.js';
import { createVerifier } from '../engine/verifier.js';
import { checkClaimsChunk } from './claims-task.js';
import type { Curve } from './curve.js';
import type { Elements } from './elements.js';
import type { Residues } from './residues.js';
import { readList, readTerm } from './terms.js';
import type { Claim } from './types.js';

// The places in a packed term, after its scalar.
const STARTS_EQUATION = 0;
const IS_ELEMENT = 1;
const POINT = 2;
// A typical claim costs about as much as this many signatures.
const SIGNATURES_PER_CLAIM = 2;
// Checking takes about ten times the packed size. One claim must not exhaust its batch's memory.
const MAX_CLAIM_BYTES = 64 * 2 ** 20;

const malformed = (detail: string): Fault => ({ reason: 'malformed-item', detail });

/** The verifying members for claims in one group. */
export function createClaims(curve: Curve, scalars: Residues, elements: Elements): Verifier<Claim> {
  const { size } = scalars;

  function packTerm(term: unknown, name: string, isFirst: boolean): Uint8Array | Fault {
    const [scalar, point] = readTerm(term, name);
    const isEncoding = isBytesOrHex(point);
    const bytes = isEncoding
      ? readElement(point, `point of ${name}`, 'malformed-item')
      : elements.wordsOf(point, `The point of ${name}`);
    const packed = new Uint8Array(size + POINT + (isFault(bytes) ? 0 : bytes.length));
    const problem = scalars.tryRead(packed, 0, scalar, `The scalar of ${name}`);
    if (problem !== undefined) return malformed(problem);
    if (isFault(bytes)) return bytes;
    packed[size + STARTS_EQUATION] = Number(isFirst);
    packed[size + IS_ELEMENT] = Number(!isEncoding);
    packed.set(bytes, size + POINT);
    return packed;
  }

  /** Reads on after a fault, so that a wrong type always throws. */
  function read(item: object, place: Place): Fields | Fault {
    const listName = `${itemName(place)}.equations`;
    const equations = readList((item as Partial<Claim>).equations, listName);
    const fields: Uint8Array[] = [];
    let bytes = 0;
    // A claim that was stripped of its content must not pass.
    let fault = equations.length === 0 ? malformed(`${listName} is empty.`) : undefined;
    equations.forEach((equation, i) => {
      const name = `${listName}[${i}]`;
      const terms = readList(equation, name);
      if (terms.length === 0) fault ??= malformed(`${name} has no terms.`);
      terms.forEach((term, j) => {
        const packed = packTerm(term, `${name}[${j}]`, j === 0);
        if (isFault(packed)) fault ??= packed;
        else if ((bytes += packed.length) <= MAX_CLAIM_BYTES) fields.push(packed);
        else fault ??= malformed(`${listName} is larger than the limit of 64 MiB.`);
      });
    });
    return fault ?? [...fields, new Uint8Array()];
  }

  /** A status does not say which point is bad, so the item's points are decoded again. */
  function explain(status: number, fields: Fields): Fault {
    if (status === Status.MISMATCH) {
      return { reason: 'bad-signature', detail: 'An equation does not add up to the identity.' };
    }
    let [i, j] = [-1, 0];
    for (const packed of fields.slice(0, -1)) {
      [i, j] = packed[size + STARTS_EQUATION] ? [i + 1, 0] : [i, j + 1];
      if (packed[size + IS_ELEMENT]) continue;
      const cause = elements.tryDecode(packed.subarray(size + POINT));
      if (typeof cause === 'string') {
        return malformed(`The point of equations[${i}][${j}] ${cause}`);
      }
    }
    throw new Error(`The core gave the unknown status ${status}.`);
  }

  return createVerifier<Claim, object>({
    rules: {},
    bind: () => ({
      core: curve.core,
      task: checkClaimsChunk,
      flags: 0,
      order: curve.n,
      fieldCount: 1,
      read,
      explain,
      microseconds: SIGNATURES_PER_CLAIM * curve.microseconds,
    }),
  });
}
