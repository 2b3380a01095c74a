import { defineConfig } from 'tsup';
import { fixedBindings } from './build/fixed-bindings.js';
import { gameEntries } from './build/game-entries.js';
import { pureConstants } from './build/pure-constants.js';

const games = { memoir44: 'src/memoir44/index.ts', fulda: 'src/fulda/index.ts' };

const library = {
  index: 'src/index.ts',
  ...games,
  bots: 'src/bots/index.ts',
  render: 'src/render/index.ts',
  'boardgame-io': 'src/adapters/boardgame-io/index.ts',
};

export default defineConfig({
  entry: { ...library, cli: 'src/cli/main.ts', 'lab-worker': 'src/cli/lab/worker.ts' },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // Shared chunks keep `instanceof` working across CommonJS entry points.
  splitting: true,
  clean: true,
  plugins: [fixedBindings(['src/memoir44/board/search.ts', 'src/memoir44/engine.ts'])],
  esbuildPlugins: [gameEntries(games), pureConstants],
  // Nothing can require the command, so it has no CommonJS copy.
  esbuildOptions(options, { format }) {
    if (format === 'cjs') options.entryPoints = library;
  },
  // `npm run typecheck` checks the source, so that an install from git need not.
  dts: { entry: library, compilerOptions: { ignoreDeprecations: '6.0', noCheck: true } },
});
