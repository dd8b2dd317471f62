import { defineConfig } from 'vite';

export default defineConfig({
  // Relative URLs, so that the page works from any sub-path.
  base: './',
  // The lab's worker loads each scheme on demand, which needs ES modules.
  worker: { format: 'es' },
});
