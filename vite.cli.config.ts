import { defineConfig, type Plugin } from 'vite';
import { createSharedDictionaryPlugin } from './scripts/dictionaries/plugin.ts';
import { createLicenseNotices } from './scripts/license-notices.ts';

const commonJsManifest: Plugin = {
  name: 'commonjs-manifest',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

export default defineConfig({
  publicDir: false,
  plugins: [createSharedDictionaryPlugin(), createLicenseNotices().plugin, commonJsManifest],
  // Everything is bundled, so an installed package has no dependencies and starts quickly.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node26',
    minify: true,
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { hearsay: 'src/cli/launcher.ts', thread: 'src/node/thread.ts' },
      // Core modules only define values, so a chunk omits those whose exports it does not use.
      treeshake: { moduleSideEffects: [{ test: /[/\\]src[/\\]core[/\\]/, sideEffects: false }] },
      output: {
        // Starts faster than Node's ES module loader, but allows no top-level `await`.
        format: 'cjs',
        dynamicImportInCjs: false,
        // Chunks find `thread.js` and the app relative to their own URL.
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        // Constants that stay constants are folded into the hot loops.
        topLevelVar: false,
        // Each file adds to the start-up time, so all that a thread loads at its start is one chunk.
        codeSplitting: { groups: [{ name: 'scoring', tags: ['$initial'], test: /src\/core\// }] },
      },
    },
  },
});
