// The installed tarball, bundled and run in a real browser.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../support/processes.js';
import { launchChromium, serve } from './browser.js';
import type { Report } from './consumer/check.js';
import {
  expectRightVerdicts,
  expectWorkersRan,
  INSTALL_TIMEOUT,
  installTarball,
  runTool,
} from './install.js';

const folder = temporaryFolder();
let app: string;
let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
  app = await installTarball(folder);
}, INSTALL_TIMEOUT);

afterAll(() => browser?.close(), 60_000);

/** Opens a page, which must have no shared memory and throw nothing, and returns its report. */
async function reportOf(url: string): Promise<Report> {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  const report = await page.evaluate<Report>('globalThis.report');
  expect(errors).toEqual([]);
  const sharing = await page.evaluate('[crossOriginIsolated, typeof SharedArrayBuffer]');
  expect(sharing).toEqual([false, 'undefined']);
  return report;
}

function expectCallingThread(report: Report): void {
  expectRightVerdicts(report);
  expect(report.runtime).toMatchObject({
    workers: 0,
    workerJobs: 0,
    reason: expect.stringMatching(/^Workers could not run: \w/),
  });
}

describe('built by Vite with no setting', () => {
  beforeAll(() => runTool('vite/bin/vite.js', ['build'], app).then(() => undefined), 100_000);

  const reportUnder = async (policy: string) =>
    reportOf(await serve(join(app, 'dist'), { 'content-security-policy': policy }));

  test('it runs on workers, with no special header', async () => {
    const report = await reportOf(await serve(join(app, 'dist')));
    expectRightVerdicts(report);
    expectWorkersRan(report);
  });

  test('it runs on workers under a strict content security policy', async () => {
    const report = await reportUnder("default-src 'none'; script-src 'self' 'wasm-unsafe-eval'");
    expectRightVerdicts(report);
    expectWorkersRan(report);
  });

  test('where a policy forbids workers, it works on the calling thread and says why', async () => {
    expectCallingThread(
      await reportUnder("script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'"),
    );
  });

  test('where a policy forbids WebAssembly, it fails and names the cure', async () => {
    await expect(reportUnder("script-src 'self'")).rejects.toThrow(/batchsig.*wasm-unsafe-eval/);
  });
});

describe('bundled by esbuild', () => {
  const site = join(folder, 'site');

  beforeAll(async () => {
    const { warnings } = await build({
      entryPoints: [join(app, 'page.ts')],
      bundle: true,
      format: 'esm',
      minify: true,
      outdir: site,
    });
    expect(warnings).toEqual([]);
    const html = readFileSync(join(app, 'index.html'), 'utf8');
    writeFileSync(join(site, 'index.html'), html.replace('page.ts', 'page.js'));
    const worker = createRequire(join(app, 'page.ts')).resolve('batchsig/worker.js');
    cpSync(worker, join(site, 'static/verifier.js'));
  }, 100_000);

  test('it runs on workers from the file that configure() names', async () => {
    const report = await reportOf(`${await serve(site)}/?workerUrl=/static/verifier.js`);
    expectRightVerdicts(report);
    expectWorkersRan(report);
  });

  test('without that setting, it works on the calling thread and says why', async () => {
    expectCallingThread(await reportOf(await serve(site)));
  });
});
