import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  // The manual's examples import the package by its name.
  resolve: {
    alias: {
      'hexfront/memoir44/bots': source('bots/memoir44/index.ts'),
      'hexfront/fulda/bots': source('bots/fulda/index.ts'),
      'hexfront/memoir44/engine': source('memoir44/engine.ts'),
      'hexfront/memoir44/rules': source('memoir44/all-rules.ts'),
      'hexfront/memoir44': source('memoir44/index.ts'),
      'hexfront/fulda/engine': source('fulda/engine.ts'),
      'hexfront/fulda/campaign': source('fulda/campaign-game/index.ts'),
      'hexfront/fulda': source('fulda/index.ts'),
      'hexfront/bots': source('bots/index.ts'),
      'hexfront/lab': source('lab/index.ts'),
      'hexfront/env': source('env/index.ts'),
      'hexfront/render': source('render/index.ts'),
      'hexfront/boardgame.io': source('adapters/boardgame-io/index.ts'),
      hexfront: source('index.ts'),
    },
  },
  // Test files share no state, and loading the library once a worker keeps the suite quick.
  test: {
    include: ['test/**/*.test.ts'],
    // These have commands of their own: they need a browser, or a build.
    exclude: ['test/browser/**', 'test/package/**'],
    testTimeout: 120_000,
    isolate: false,
  },
});
