// The benchmark itself, the same in Node and in a browser.
import { schemes } from 'batchsig/records';
import { againstPeers } from './against-peers.js';
import type { Peer } from './peers/peer.js';
import { portablePeers } from './peers/portable.js';
import { searchCosts } from './search.js';
import type { Settings } from './settings.js';
import type { Row } from './table.js';
import { workerGain } from './workers.js';

const runners = { peers: againstPeers, search: searchCosts, workers: workerGain };

export async function runSuite(
  settings: Settings,
  platformPeers: readonly Peer[] = [],
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const entry of schemes.filter(({ name }) => settings.schemes.includes(name))) {
    const peers = [...portablePeers, ...platformPeers].filter(
      ({ scheme }) => scheme === entry.name,
    );
    const subject = { ...settings, entry, peers, scheme: await entry.load() };
    for (const part of settings.parts) {
      console.error(`Timing ${entry.title}: ${part}`);
      rows.push(...(await runners[part](subject)));
    }
  }
  return rows;
}
