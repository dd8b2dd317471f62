import { comparison } from './words.js';

// A lead under this is within the noise of a measurement, and would be shown as 1.0×.
const NOISE = 1.05;

/** The two times a signature, at one percentage of forgeries. */
export interface Share {
  readonly percent: number;
  readonly oneByOne: number;
  readonly batched: number;
}

/** The first share at which the batch has lost its lead or, if it never does, where its lead is least. */
export function breakEven(shares: readonly Share[]): { at: Share; name: string; sentence: string } {
  const lost = shares.find(({ oneByOne, batched }) => batched * NOISE >= oneByOne);
  if (lost) {
    const sentence = `Break-even: with ${lost.percent}% forged, the batch has lost its lead over checking one by one.`;
    return { at: lost, name: 'break-even', sentence };
  }
  const at = shares.reduce((a, b) => (a.batched / a.oneByOne >= b.batched / b.oneByOne ? a : b));
  const sentence = `No break-even here: the batch stays ahead at every share. It comes nearest with ${at.percent}% forged, at ${comparison(at.batched, at.oneByOne)}.`;
  return { at, name: 'nearest to break-even', sentence };
}
