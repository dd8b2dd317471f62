import type { Scheme, SchemeEntry } from 'batchsig/records';
import type { Peer } from './peers/peer.js';

export const PARTS = ['peers', 'cache', 'search', 'workers'] as const;

export interface Settings {
  /** The names of the schemes to time. */
  readonly schemes: readonly string[];
  readonly parts: readonly (typeof PARTS)[number][];
  readonly rounds: number;
  /** Caps the items in a round. With a cap the figures are not those of the goals. */
  readonly maxItems: number;
}

/** What each part of the benchmark gets, for one scheme. */
export interface Subject extends Settings {
  readonly entry: SchemeEntry;
  readonly scheme: Scheme;
  readonly peers: readonly Peer[];
}
