import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { createDictionaryPlugin } from './scripts/dictionaries/plugin.ts';

export default defineConfig({
  plugins: [react(), createDictionaryPlugin()],
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'logic', include: ['test/**/*.test.ts'], setupFiles: 'test/support/seed.ts' } },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['test/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: 'test/support/dom.ts',
        },
      },
    ],
  },
});
