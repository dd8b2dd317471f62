// Helpers for bytes that may be secret.

/** Lends zeroed bytes, and erases them whatever happens. */
export function withScratch<Result>(
  length: number,
  work: (scratch: Uint8Array<ArrayBuffer>) => Result,
): Result {
  const scratch = new Uint8Array(length);
  try {
    return work(scratch);
  } finally {
    scratch.fill(0);
  }
}

/** In constant time. Bytes that `b` lacks count as zero. */
export const equalBytes = (a: Uint8Array, b: ArrayLike<number>): boolean =>
  a.reduce((difference, byte, i) => difference | (byte ^ (b[i] ?? 0)), 0) === 0;

/** Compares little-endian numbers of one length, in constant time. */
export const isLess = (a: Uint8Array, b: Uint8Array): boolean =>
  a.reduce((borrow, byte, i) => (byte - (b[i] ?? 0) + borrow) >> 8, 0) !== 0;
