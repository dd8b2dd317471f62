// Requests for group.h, with @noble/curves as the reference.
import type { WeierstrassPointCons } from '@noble/curves/abstract/weierstrass.js';
import { ed25519 } from '@noble/curves/ed25519.js';
import { p256 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { bytesToNumberLE } from '@noble/curves/utils.js';
import { Arithmetic } from '../../ts/core/protocol.js';
import { pack, seededBytes, Words } from '../core-support/bytes.js';
import type { Exchange } from './driver.js';

/** In the order of group.h. */
const OPERATIONS = ['calculate', 'reduce', 'encode', 'add', 'msm', 'table'] as const;

interface Group {
  /** Of its header in wasm/group. */
  readonly model: 'ed25519' | 'weierstrass';
  readonly Point: WeierstrassPointCons<bigint>;
}

/** By the scheme and the curve whose driver has the group too. */
export const GROUPS: Partial<Record<string, Group>> = {
  'ed25519 ed25519': { model: 'ed25519', Point: ed25519.Point as never },
  'bip340 secp256k1': { model: 'weierstrass', Point: secp256k1.Point },
  'ecdsa p256': { model: 'weierstrass', Point: p256.Point },
};

/** Each constant-time operation. Elements are written here as their logarithms. */
export function groupExchanges({ model, Point }: Group): Exchange[] {
  const { Fn, Fp } = Point;
  const words = new Words(Fp.ORDER);
  const times = (log: bigint) => Point.BASE.multiplyUnsafe(Fn.create(log));
  const elements = (...logs: bigint[]) =>
    words.encode(logs.map((log) => times(log).toAffine()).flatMap(({ x, y }) => [x, y]));
  const wide = seededBytes('group secret', 64);
  const k = Fn.create(bytesToNumberLE(wide));

  const exchanges: Exchange[] = [];
  function ask(
    name: (typeof OPERATIONS)[number],
    [flags, count]: number[],
    fields: Uint8Array[],
    answer: ArrayLike<number>,
  ): void {
    const label = `${name} ${exchanges.length}`;
    const algorithm = OPERATIONS.indexOf(name);
    const input = pack(fields);
    exchanges.push({ label, operation: 'group', algorithm, flags, count, input, answer });
  }

  [Fn, Fp].forEach((field, isModuloP) => {
    const [a, b] = [k, field.ORDER - 2n];
    for (const [kind, result] of [
      [Arithmetic.ADD, field.add(a, b)],
      [Arithmetic.SUB, field.sub(a, b)],
      [Arithmetic.MUL, field.mul(a, b)],
      [Arithmetic.INVERSE, field.inv(a)],
    ] as const) {
      ask('calculate', [isModuloP, kind], [words.encode([a, b])], words.encode([result]));
    }
    ask('reduce', [isModuloP], [wide], words.encode([field.create(bytesToNumberLE(wide))]));
  });

  ask('encode', [1], [elements(k)], times(k).toBytes());
  if (model === 'weierstrass') {
    ask('encode', [0], [elements(k)], times(k).toBytes(false));
    ask('encode', [1], [elements(0n)], [0]);
  }

  for (const a of [0n, k]) {
    for (const b of [0n, k, 5n]) {
      ask('add', [0], [elements(a), elements(b)], elements(a + b));
      ask('add', [1], [elements(a), elements(b)], elements(a - b));
    }
  }

  // The longer list takes a second turn.
  for (const count of [1, 65]) {
    const logs = Array.from({ length: count }, (_, i) => BigInt((i + 2) % 4));
    const total = logs.reduce((sum, log) => sum + log * k, 0n);
    ask('msm', [count], [words.encode(logs.map(() => k)), elements(...logs)], elements(total));
  }

  ask('table', [0], [words.encode([k]), elements(7n)], elements(7n * k));
  ask('table', [1], [words.encode([0n]), elements(7n)], elements(0n));
  return exchanges;
}
