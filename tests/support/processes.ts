import { execFile } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

/** Resolves to a program's output. Rejects if it fails, or does not exit by itself. */
export const run = (program: string, args: string[], cwd = projectRoot, timeout = 100_000) =>
  new Promise<string>((resolve, reject) => {
    execFile(program, args, { cwd, timeout }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`, { cause: error })) : resolve(stdout),
    );
  });

/** Runs a module's source in a new Node process in the project, and parses what it prints. */
export const evaluate = async (source: string, flags: string[] = []) =>
  JSON.parse(await run(process.execPath, [...flags, '--input-type=module', '-e', source]));

/** An empty folder that lasts until the end of the test file. Call it outside any test. */
export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'batchsig-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }), 60_000);
  return folder;
}
