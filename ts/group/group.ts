// The `.group` of every curve.
import { callWithSecret } from '../core/secrets.js';
import { isBytesOrHex, isFault, notBytesOrHex, readElement } from '../engine/input.js';
import { checkOptions, ofType, wholeNumberFrom } from '../engine/options.js';
import { equalBytes, withScratch } from './bytes.js';
import { createClaims } from './claims.js';
import {
  callInPublic,
  callTimed,
  CONSTANT_TIME,
  VARIABLE_TIME,
  type Curve,
  type Timing,
} from './curve.js';
import { Elements } from './elements.js';
import { createCoordinateField, createField } from './fields.js';
import { buildTable, multiplyByTable } from './fixed-base.js';
import { Residues } from './residues.js';
import { readList, readTerm } from './terms.js';
import type { FixedBase, FixedBaseOptions, Group, GroupElement } from './types.js';

const DEFAULT_TABLE_MEMORY = 256 * 2 ** 10;

/** A curve's group. Its module is not touched until a member is used. */
export function createGroup(curve: Curve): Group {
  const { core, n: order } = curve;
  const isSec1 = curve.encoding === 'sec1';
  const scalars = new Residues(order, !isSec1);
  const coordinates = new Residues(curve.p, !isSec1);
  const elements = new Elements(curve);
  const wordsOf = (element: unknown): Uint8Array => elements.wordsOf(element, 'An operand');

  function constant(isGenerator: boolean): () => GroupElement {
    let element: GroupElement | undefined;
    return () =>
      (element ??= elements.make(callInPublic(core, 'element_constant', [], Number(isGenerator))));
  }
  const generator = constant(true);
  const identity = constant(false);

  const equals = (a: unknown, b: unknown): boolean => equalBytes(wordsOf(a), wordsOf(b));

  const add = (a: unknown, b: unknown, subtract: boolean): GroupElement =>
    elements.make(callWithSecret(core, 'element_add', [wordsOf(a), wordsOf(b)], Number(subtract)));

  function msm(timing: Timing, list: unknown, nameOf = (i: number) => `terms[${i}]`): GroupElement {
    const terms = readList(list, 'terms');
    const scalarBytes = terms.length * scalars.size;
    const elementSize = 2 * coordinates.size;
    return withScratch(scalarBytes + terms.length * elementSize, (input) => {
      const points = input.subarray(scalarBytes);
      terms.forEach((term, i) => {
        const name = nameOf(i);
        const [scalar, point] = readTerm(term, name);
        scalars.read(input, i, scalar, `The scalar of ${name}`);
        points.set(elements.wordsOf(point, `The point of ${name}`), i * elementSize);
      });
      const fields = [input.subarray(0, scalarBytes), points];
      return elements.make(callTimed(core, timing, 'element_msm', fields, terms.length));
    });
  }

  const multiply = (timing: Timing, scalar: unknown, element: unknown): GroupElement =>
    msm(timing, [[scalar, element]], () => 'the product');

  function fixedBase(base: GroupElement, options?: FixedBaseOptions): FixedBase {
    const { memory = DEFAULT_TABLE_MEMORY } = checkOptions(options, { memory: wholeNumberFrom(0) });
    const table = equals(base, identity())
      ? undefined
      : buildTable(core, order, wordsOf(base), memory);
    const product = (timing: Timing) => (scalar: unknown) =>
      table
        ? elements.make(multiplyByTable(core, scalars, table, timing, scalar))
        : multiply(timing, scalar, base);
    return Object.freeze({
      method: table ? 'radix' : 'none',
      parameters: Object.freeze({ width: table?.width ?? 0, rows: table?.rows ?? 0 }),
      bytes: table?.entries.length ?? 0,
      multiply: product(CONSTANT_TIME),
      multiplyVartime: product(VARIABLE_TIME),
    });
  }

  return Object.freeze<Group>({
    order,
    scalar: Object.freeze(createField(core, scalars, 'n')),
    field: Object.freeze(createCoordinateField(core, coordinates)),
    get generator() {
      return generator();
    },
    get identity() {
      return identity();
    },

    decode(encoding) {
      if (!isBytesOrHex(encoding)) throw notBytesOrHex('encoding', encoding);
      const bytes = readElement(encoding, 'point', 'malformed-item');
      if (isFault(bytes)) throw new RangeError(bytes.detail);
      const element = elements.tryDecode(bytes);
      if (typeof element === 'string') throw new RangeError(`The point ${element}`);
      return element;
    },

    encode(element, options) {
      const { compressed = true } = checkOptions(options, { compressed: ofType('boolean') });
      if (!compressed && !isSec1) throw new RangeError(`${core.name} has no uncompressed form.`);
      return callWithSecret(core, 'element_encode', [wordsOf(element)], Number(compressed));
    },

    equals,
    add: (a, b) => add(a, b, false),
    subtract: (a, b) => add(a, b, true),
    negate: (element) => add(identity(), element, true),
    multiply: (scalar, element) => multiply(CONSTANT_TIME, scalar, element),
    multiplyVartime: (scalar, element) => multiply(VARIABLE_TIME, scalar, element),
    msm: (terms) => msm(CONSTANT_TIME, terms),
    msmVartime: (terms) => msm(VARIABLE_TIME, terms),
    fixedBase,
    claims: () => createClaims(curve, scalars, elements),
  });
}
