import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { createDictionaryPlugin } from './scripts/dictionaries/plugin.ts';
import { createLicenseNotices } from './scripts/license-notices.ts';
import { CONTENT_SECURITY_POLICY } from './src/cli/content-security-policy.ts';

const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

/** The diff viewer would load syntax grammars and a worker of its own on demand. Ours never asks for them. */
const UNUSED_BY_DIFF_VIEWER = [/^refractor\/(?!core$)/, './workerBundle.js'];

const installable = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/ui/offline',
  filename: 'service-worker.ts',
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,png,json}'],
    rollupFormat: 'iife',
    maximumFileSizeToCacheInBytes: 10_000_000,
  },
  manifest: {
    name: 'Hearsay',
    short_name: 'Hearsay',
    description: 'Judge speech-to-text in your browser. No transcript leaves it.',
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: '#1f5f7a',
    background_color: '#f5f6f7',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

const licenseNotices = createLicenseNotices();

export default defineConfig({
  base: './',
  plugins: [react(), createDictionaryPlugin(), licenseNotices.plugin, contentSecurityPolicy, installable],
  worker: { format: 'es', plugins: () => [createDictionaryPlugin(), licenseNotices.createWorkerPlugin()] },
  build: {
    outDir: 'dist/app',
    assetsInlineLimit: 0,
    // In kilobytes. The largest chunk is the Japanese dictionary.
    chunkSizeWarningLimit: 5000,
    target: ['chrome145', 'firefox144', 'safari26.2'],
    rolldownOptions: {
      external: UNUSED_BY_DIFF_VIEWER,
      // Core modules only define values, so a chunk omits those whose exports it does not use.
      treeshake: { moduleSideEffects: [{ test: /[/\\]src[/\\]core[/\\]/, sideEffects: false }] },
    },
  },
});
