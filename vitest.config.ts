import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The manual's examples import the package by its name.
  resolve: { alias: { hexfront: fileURLToPath(new URL('src/index.ts', import.meta.url)) } },
  // Test files share no state, and loading the library once a worker keeps the suite quick.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, isolate: false },
});
