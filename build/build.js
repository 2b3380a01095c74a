// Builds the package: `node build/build.js [--no-types] [--out folder]`. See docs/releasing.md.
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { rolldown } from 'rolldown';
import { ENTRY_POINTS } from './entry-points.js';

const root = fileURLToPath(new URL('..', import.meta.url));

const { values: flags } = parseArgs({
  options: { 'no-types': { type: 'boolean' }, out: { type: 'string' } },
});
const dist = flags.out === undefined ? join(root, 'dist') : resolve(flags.out);

const library = Object.fromEntries(ENTRY_POINTS.map(({ file, source }) => [file, source]));
const programs = { cli: 'src/cli/main.ts', 'lab-worker': 'src/cli/lab/worker.ts' };

async function writeCode(input, output, optimization = {}) {
  const bundle = await rolldown({
    cwd: root,
    input,
    // @borewit/text-codec has no CommonJS, so the package holds a copy.
    external: ['immer', 'valibot', /^node:/],
    platform: 'neutral',
    transform: { target: 'es2022' },
    optimization,
  });
  await bundle.write({ dir: dist, comments: { jsdoc: false }, ...output });
  await bundle.close();
}

/** Node loads a few large files three times as fast as hundreds of small ones. */
async function writeForNode() {
  await writeCode({ ...library, ...programs }, { chunkFileNames: 'chunk-[hash].js' });
  chmodSync(join(dist, 'cli.js'), 0o755);
  await writeCode(library, {
    format: 'cjs',
    esModule: true,
    entryFileNames: '[name].cjs',
    chunkFileNames: 'chunk-[hash].cjs',
  });
}

/** A file for each module, since `sideEffects: false` lets a bundler drop only whole files. */
const writeForBundlers = () =>
  writeCode(
    library,
    {
      dir: join(dist, 'modules'),
      preserveModules: true,
      // npm packs no folder of that name.
      entryFileNames: ({ name }) => `${name.replace(/^.*node_modules/, 'vendor')}.js`,
    },
    // An inlined constant leaves a bare import behind, which users' bundlers warn of.
    { inlineConst: false },
  );

/** Changes the path of each import of a whole module, where `redirect` gives another. */
function redirectNamespaces(top, ending, redirect) {
  const names = readdirSync(top, { recursive: true }).filter((name) => name.endsWith(ending));
  for (const file of names.map((name) => join(top, name))) {
    const text = readFileSync(file, 'utf8').replace(
      /(?<=(?:\* as \S+ from|^import) ')[^']+/gm,
      (path) => redirect(path, dirname(file)) ?? path,
    );
    writeFileSync(file, text);
  }
}

/** The modules that have a file of types to themselves: the entry points, and each other namespace. */
const TYPED = [
  ...ENTRY_POINTS,
  { name: 'hexfront/campaign', source: 'src/fulda/campaign/index.ts', file: 'fulda-booklet' },
];

/** Joined, so that they hold only what an entry point leads to, less what is marked `@internal`. */
async function writeTypes() {
  const [{ default: ts }, { build }] = await Promise.all([import('typescript'), import('tsup')]);
  process.chdir(root);
  const outDir = mkdtempSync(join(tmpdir(), 'hexfront-types-'));
  try {
    // `npm run typecheck` checks the source, so that an install from git need not.
    const settings = { noCheck: true, noEmit: false, stripInternal: true, rootDir: root, outDir };
    const { options } = ts.getParsedCommandLineOfConfigFile(
      'tsconfig.json',
      { ...settings, declaration: true, emitDeclarationOnly: true },
      ts.sys,
    );
    const { diagnostics } = ts.createProgram(Object.values(library), options).emit();
    if (diagnostics.length > 0)
      throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
    const declarationsOf = (source) => join(outDir, source.replace(/ts$/, 'd.ts'));
    // tsup takes the types in a namespace for values if another file declares them. So a module
    // that is imported whole is left to its own file.
    const names = new Map(TYPED.map(({ name, source }) => [declarationsOf(source), name]));
    redirectNamespaces(outDir, '.d.ts', (path, folder) =>
      names.get(join(folder, path).replace(/js$/, 'd.ts')),
    );
    await build({
      external: [/^hexfront\//],
      config: false,
      entry: Object.fromEntries(TYPED.map(({ file, source }) => [file, declarationsOf(source)])),
      outDir: dist,
      format: ['esm', 'cjs'],
      silent: true,
      dts: { only: true, compilerOptions: { ignoreDeprecations: '6.0' } },
    });
    const files = new Map(TYPED.map(({ name, file }) => [name, `./${file}`]));
    redirectNamespaces(dist, '.d.ts', (name) => files.get(name)?.concat('.js'));
    redirectNamespaces(dist, '.d.cts', (name) => files.get(name)?.concat('.cjs'));
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

// A folder that the caller names may hold other things.
if (flags.out === undefined) rmSync(dist, { recursive: true, force: true });
await Promise.all([writeForNode(), writeForBundlers(), flags['no-types'] || writeTypes()]);
