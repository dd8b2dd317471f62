import { readdirSync } from 'node:fs';
import { inProject } from './paths.js';

/** The files below a folder that have one of the endings, as sorted paths from the project's root. */
export function filesIn(folder: string, ...endings: string[]): string[] {
  return readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => endings.some((ending) => name.endsWith(ending)))
    .map((name) => `${folder}/${name}`)
    .sort();
}

/** The modules that ship, then those with assertions that the tests load. */
export function moduleSources(): { source: string; output: string }[] {
  return ['wasm/modules', 'tests/modules'].flatMap((folder) =>
    filesIn(folder, '.c').map((source) => ({
      source,
      output: source.replace('/modules/', '/built/').replace(/\.c$/, '.wasm'),
    })),
  );
}
