// Runs the suite in the Chromium on the PATH, from a page served on localhost.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { context, type Plugin } from 'esbuild';
import { chromium } from 'playwright-core';
import type { Settings } from './settings.js';
import type { Row } from './table.js';

const fileOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** tiny-secp256k1 imports its WebAssembly as if it were an ES module, which esbuild cannot bundle. */
const tinyLoader: Plugin = {
  name: 'tiny-secp256k1',
  setup(build) {
    build.onLoad({ filter: /wasm_loader\.browser\.js$/ }, ({ path }) => {
      const wasm = readFileSync(path.replace('wasm_loader.browser.js', 'secp256k1.wasm'), 'base64');
      const contents = `
        import * as rand from './rand.js';
        import * as errors from './validate_error.js';
        const bytes = Uint8Array.from(atob('${wasm}'), (c) => c.charCodeAt(0));
        const imports = { './rand.js': rand, './validate_error.js': errors };
        export default (await WebAssembly.instantiate(bytes, imports)).instance.exports;`;
      return { contents };
    });
  },
};

export async function runInChromium(
  settings: Settings,
): Promise<{ platform: string; rows: Row[] }> {
  const site = fileOf('../build/bench');
  mkdirSync(site, { recursive: true });
  writeFileSync(
    `${site}/index.html`,
    '<!doctype html><title>batchsig</title><link rel="icon" href="data:,">',
  );
  const bundler = await context({
    entryPoints: { suite: fileOf('suite.ts'), worker: fileOf('../dist/worker.js') },
    outdir: site,
    bundle: true,
    format: 'esm',
    plugins: [tinyLoader],
  });
  const { port } = await bundler.serve({ host: '127.0.0.1', servedir: site });
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: ['--js-flags=--expose-gc'] });
  try {
    const page = await browser.newPage();
    page.on('console', (message) => console.error(message.text()));
    await page.goto(`http://127.0.0.1:${port}/`);
    const rows = await page.evaluate<Row[]>(
      `import('./suite.js').then(({ runSuite }) => runSuite(${JSON.stringify(settings)}))`,
    );
    return { platform: `Chromium ${browser.version()}`, rows };
  } finally {
    await browser.close();
    await bundler.dispose();
  }
}
