import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Vector {
  readonly publicKey: string;
  readonly message: string;
  readonly signature: string;
  readonly valid: boolean;
  readonly privateKey?: string;
  readonly auxRand?: string;
}

/** The lines of a file in the folder that BATCHSIG_VECTORS names. Throws if there is none. */
export function readVectors<Line = Vector>(file: string): Line[] {
  const folder = process.env['BATCHSIG_VECTORS'];
  if (!folder) throw new Error('Set BATCHSIG_VECTORS to the folder that holds the test vectors.');
  const lines = readFileSync(join(folder, file), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
