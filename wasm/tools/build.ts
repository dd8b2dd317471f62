// Writes wasm/params, then compiles each module to wasm/built. Arguments narrow it to some modules.
import { chmodSync, mkdirSync } from 'node:fs';
import { basename } from 'node:path';
import { writeGeneratedFiles } from './generate.js';
import { inProject } from './paths.js';
import { moduleSources } from './sources.js';
import { C_FLAGS, compilers } from './toolchain.js';

const FLAGS = [
  ...C_FLAGS,
  // The hot code is unrolled and inlined by request, so this is as fast as -O3, and a fifth smaller.
  '-Os',
  '-msimd128',
  // The lanes are explicit. Vectorising the serial code as well makes it slower.
  '-fno-vectorize',
  '-fno-slp-vectorize',
];

// The core calls no library, so the linker is run directly: that leaves out Emscripten's start-up
// code and its imports. With the stack first in memory, an overflow traps.
const LINK_FLAGS = ['--no-entry', '--stack-first', '-z', 'stack-size=131072'];

// Profilers need the names of the functions.
const strip = process.env['BATCHSIG_PROFILE'] ? [] : ['--strip-all', '--compress-relocations'];
const wanted = process.argv.slice(2);

mkdirSync(inProject('build'), { recursive: true });
await writeGeneratedFiles();
for (const { source, output } of moduleSources()) {
  const name = basename(source, '.c');
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const object = `build/${name}.o`;
  compilers('emcc', [...FLAGS, '-c', source, '-o', object]);
  compilers('wasm-ld', [...LINK_FLAGS, ...strip, object, '-o', output]);
  // The linker marks its output as a program.
  chmodSync(inProject(output), 0o644);
}
