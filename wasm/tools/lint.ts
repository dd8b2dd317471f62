// Runs clang-format and clang-tidy on all the C, tests included. With --fix, only formats it.
import { filesIn } from './sources.js';
import { C_FLAGS, linters } from './toolchain.js';

const files = ['wasm', 'tests'].flatMap((folder) => filesIn(folder, '.c', '.h'));

if (process.argv.includes('--fix')) {
  linters('clang-format', ['-i', ...files]);
} else {
  linters('clang-format', ['--dry-run', '-Werror', ...files]);
  // Headers are checked through the files that include them.
  const forWasm = ['--target=wasm32', '-msimd128', '-ffreestanding'];
  for (const file of files.filter((name) => name.endsWith('.c'))) {
    const target = file.includes('/modules/') ? forWasm : [];
    linters('clang-tidy', ['--quiet', file, '--', ...C_FLAGS, ...target]);
  }
}
