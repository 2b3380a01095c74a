import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Test files share no state, and loading the library once a worker keeps the suite quick.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, isolate: false },
});
