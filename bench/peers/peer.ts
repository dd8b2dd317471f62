import type { Contestant } from '../timing.js';
import { expect } from '../timing.js';

export interface Item {
  readonly publicKey: Uint8Array<ArrayBuffer>;
  readonly message: Uint8Array<ArrayBuffer>;
  readonly signature: Uint8Array<ArrayBuffer>;
  readonly recovery?: number | undefined;
}

/** Another library's verifier for one of our schemes. */
export interface Peer extends Contestant<readonly Item[]> {
  readonly scheme: string;
}

/** A library that checks one item at a time costs the same for each, so a slow one gets a sample. */
export const SAMPLE = 128;

/** `ready` does the untimed set-up for an item, and returns its check. */
export function oneByOne(
  scheme: string,
  name: string,
  ready: (item: Item) => () => boolean,
  limit = Infinity,
): Peer {
  return {
    scheme,
    name,
    prepare(items) {
      const checks = items.slice(0, limit).map(ready);
      return () => {
        expect(
          checks.every((check) => check()),
          name,
        );
        return checks.length;
      };
    },
  };
}
