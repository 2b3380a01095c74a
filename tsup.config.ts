import { defineConfig } from 'tsup';

const library = {
  index: 'src/index.ts',
  memoir44: 'src/memoir44/index.ts',
  fulda: 'src/fulda/index.ts',
  bots: 'src/bots/index.ts',
};

export default defineConfig({
  entry: { ...library, cli: 'src/cli/main.ts' },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // Shared chunks keep `instanceof` working across CommonJS entry points.
  splitting: true,
  clean: true,
  dts: { entry: library, compilerOptions: { ignoreDeprecations: '6.0' } },
});
