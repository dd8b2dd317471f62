// The benchmark itself, the same in Node and in a browser.
import { schemes } from 'batchsig/records';
import { againstPeers } from './against-peers.js';
import { cacheGain } from './cache.js';
import { ENGINE_SCHEMES } from './goals.js';
import type { Peer } from './peers/peer.js';
import { portablePeers } from './peers/portable.js';
import { searchCosts } from './search.js';
import type { Settings } from './settings.js';
import type { Row } from './table.js';
import { workerGain } from './workers.js';

const runners = { peers: againstPeers, cache: cacheGain, search: searchCosts, workers: workerGain };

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
      if ((part === 'search' || part === 'workers') && !ENGINE_SCHEMES.includes(entry.name))
        continue;
      console.error(`Timing ${entry.title}: ${part}`);
      rows.push(...(await runners[part](subject)));
    }
  }
  return rows;
}
