// `npm start`: signs a few thousand messages, spoils three, and finds them.
import { runtime } from 'batchsig';
import { ed25519 } from 'batchsig/ed25519';

const COUNT = 4096;
const SPOILED = [17, 1234, 4000];

const encoder = new TextEncoder();
const signed = Array.from({ length: COUNT }, (_, index) => {
  const { secretKey, publicKey } = ed25519.keygen();
  const message = encoder.encode(`Message ${index}`);
  return { publicKey, message, signature: ed25519.sign(message, secretKey) };
});
const items = signed.map((item, index) =>
  SPOILED.includes(index) ? { ...item, message: encoder.encode('Something else') } : item,
);
console.log(
  `Signed ${COUNT} messages with Ed25519, each with its own key. Spoiled ${SPOILED.join(', ')}.\n`,
);

for (const { index, reason, detail } of await ed25519.findInvalid(items)) {
  console.log(`Found item ${index}: ${reason}. ${detail}`);
}

/** The best of three runs, in milliseconds, so that warming up does not count. */
async function time(work: () => unknown): Promise<number> {
  let best = Infinity;
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

const oneByOne = await time(() => items.filter((item) => !ed25519.verify(item)));
const results = {
  'One by one': oneByOne,
  'Batched, finding the three': await time(() => ed25519.findInvalid(items, { workers: 0 })),
  'Batched, with none spoiled': await time(() => ed25519.assertValid(signed, { workers: 0 })),
  'The same on workers': await time(() => ed25519.assertValid(signed)),
};
console.log();
for (const [name, milliseconds] of Object.entries(results)) {
  const gain =
    milliseconds === oneByOne ? '' : `  ${(oneByOne / milliseconds).toFixed(1)}× as fast`;
  console.log(`${name.padEnd(28)}${milliseconds.toFixed(0).padStart(5)} ms${gain}`);
}
const { workers, reason } = runtime();
console.log(`\n${reason ?? `Workers: ${workers}.`}`);
