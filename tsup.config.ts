import { defineConfig } from 'tsup';

const library = {
  index: 'src/index.ts',
  memoir44: 'src/memoir44/index.ts',
  fulda: 'src/fulda/index.ts',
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
  // The lab finds its worker beside itself, and CommonJS has no `import.meta`.
  esbuildOptions(options, { format }) {
    if (format === 'cjs') options.define = { ...options.define, 'import.meta.url': '__filename' };
  },
  dts: { entry: library, compilerOptions: { ignoreDeprecations: '6.0' } },
});
