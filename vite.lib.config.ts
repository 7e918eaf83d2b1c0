import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { createSharedDictionaryPlugin } from './scripts/dictionaries/plugin.ts';
import { createLicenseNotices } from './scripts/license-notices.ts';

// Separate from the command's build, which resolves packages to their Node variants: `hearsay` must load anywhere.
export default defineConfig({
  publicDir: false,
  plugins: [createSharedDictionaryPlugin(), createLicenseNotices().plugin],
  resolve: {
    conditions: ['module', 'production'],
    // Its default variant imports node:diagnostics_channel.
    alias: { 'lru-cache': resolve('node_modules/lru-cache/dist/esm/browser/index.min.js') },
  },
  build: {
    target: 'es2024',
    outDir: 'dist/lib',
    lib: {
      entry: { index: 'src/api/index.ts', node: 'src/node/index.ts', thread: 'src/node/thread.ts' },
      formats: ['es'],
    },
    rolldownOptions: {
      external: /^node:/,
      treeshake: { moduleSideEffects: [{ test: /[/\\]src[/\\]core[/\\]/, sideEffects: false }] },
      output: { topLevelVar: false },
    },
  },
});
