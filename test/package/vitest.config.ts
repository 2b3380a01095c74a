import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// These tests read dist/ as it is: `npm run test:package` builds it first.
export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: ['test/package/*.test.ts'],
    globalSetup: 'test/package/pack.ts',
    testTimeout: 180_000,
    hookTimeout: 420_000,
  },
});
