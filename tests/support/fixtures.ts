// The table that drives the scheme-independent tests. A new scheme adds a row.
import { bip340Fixture } from './bip340.js';
import { ed25519Fixture } from './ed25519.js';
import type { Fixture } from './fixture.js';

export const fixtures: readonly Fixture[] = [ed25519Fixture, bip340Fixture];

export const methodsOf = ({ scheme }: Pick<Fixture, 'scheme'>) =>
  ['auto', ...scheme.methods] as const;

/** The methods that check items together. */
export const combiningMethodsOf = (fixture: Fixture) =>
  methodsOf(fixture).filter((method) => method !== 'individual');
