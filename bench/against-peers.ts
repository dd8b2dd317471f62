// Ours beside every peer, on one thread.
import { peerCases, type PeerCase } from './goals.js';
import type { Item } from './peers/peer.js';
import type { Subject } from './settings.js';
import { freshItems } from './signers.js';
import { times, type Row } from './table.js';
import { expect, race, type Contestant } from './timing.js';

const OURS = 'batchsig';
// Small calls are repeated on further items, until a round is long enough to time.
const MIN_ITEMS = 1024;

function ours({ scheme }: Subject, size: number): Contestant<readonly Item[]> {
  return {
    name: OURS,
    prepare(items) {
      const batches = Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
        items.slice(i * size, (i + 1) * size),
      );
      return async () => {
        if (size === 1)
          expect(
            items.every((item) => scheme.verify(item)),
            OURS,
          );
        else
          for (const batch of batches)
            expect(await scheme.verifyBatch(batch, { workers: 0 }), OURS);
        return items.length;
      };
    },
  };
}

async function timeCase(subject: Subject, { size, keys, knownR, goals }: PeerCase): Promise<Row[]> {
  const { entry, peers, rounds, maxItems } = subject;
  const count = Math.min(Math.max(size, MIN_ITEMS), maxItems);
  const best = await race(
    [ours(subject, size), ...peers],
    () => freshItems(entry.name, count, keys, knownR),
    rounds,
  );
  const calls = size === 1 ? '`verify`' : `${Math.min(size, count)} items`;
  const form = knownR === undefined ? '' : knownR ? ', R known' : ', standard';
  const title = `${entry.title}${form}, ${calls}, ${keys === 'one' ? 'one key' : 'many keys'}`;
  return [...best].map(([verifier, time]) => {
    if (verifier === OURS) return { title, verifier, time };
    const ratio = time / (best.get(OURS) ?? NaN);
    const goal = goals[verifier];
    return {
      title,
      verifier,
      time,
      result: `we are ${times(ratio)} as fast`,
      goal: goal === undefined ? undefined : { text: `${goal}×`, met: ratio >= goal },
    };
  });
}

export async function againstPeers(subject: Subject): Promise<Row[]> {
  const rows: Row[] = [];
  for (const peerCase of peerCases) {
    if (peerCase.scheme === subject.entry.name) rows.push(...(await timeCase(subject, peerCase)));
  }
  return rows;
}
