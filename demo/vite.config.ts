import { defineConfig } from 'vite';

export default defineConfig({
  // Relative URLs, so that the page works from any sub-path.
  base: './',
  // The lab's worker loads each scheme on demand, which needs ES modules.
  worker: { format: 'es' },
  // The dev server does not look inside workers, and would reload the page on meeting their imports.
  optimizeDeps: { entries: ['index.html', 'lab/worker.ts'] },
});
