import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  // The manual's examples import the package by its name.
  resolve: { alias: { 'hexfront/bots': source('bots/index.ts'), hexfront: source('index.ts') } },
  // Test files share no state, and loading the library once a worker keeps the suite quick.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, isolate: false },
});
