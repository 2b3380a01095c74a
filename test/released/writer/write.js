// Has a built checkout of a release write its files and checksums: see test/fixtures/README.md.
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import ts from 'typescript';

const [checkout, name, only] = process.argv.slice(2);
if (!name || (only && only !== '--presentation')) {
  console.error(
    'Usage: node test/released/writer/write.js <built checkout> <name> [--presentation]',
  );
  process.exit(2);
}

const here = fileURLToPath(new URL('.', import.meta.url));
const release = resolve(checkout);
const folder = resolve(here, '..', name);
if (!only && existsSync(join(folder, 'games.json'))) {
  console.error(`${name} has written its files already, and they are never written again.`);
  process.exit(1);
}
const { exports } = JSON.parse(readFileSync(join(release, 'package.json'), 'utf8'));
const entryPoints = Object.fromEntries(
  Object.entries(exports)
    .filter(([, entry]) => entry.import)
    .map(([path, entry]) => [`hexfront${path.slice(1)}`, entry.import]),
);

/** `hexfront` is the release's build, and `checkout/…` is a file of its source. */
const fromRelease = {
  name: 'from-release',
  setup(bundler) {
    bundler.onResolve({ filter: /^hexfront(\/|$)/ }, ({ path }) => ({
      path: pathToFileURL(join(release, entryPoints[path].default)).href,
      external: true,
    }));
    bundler.onResolve({ filter: /^checkout\// }, ({ path }) => ({
      path: join(release, path.slice('checkout/'.length)),
    }));
    // The maker of random scenarios imports helpers that import these, and never calls them.
    bundler.onResolve({ filter: /^(vitest|fast-check)$/ }, ({ path }) => ({
      path,
      namespace: 'unused',
    }));
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({
      contents: 'module.exports = {};',
    }));
  },
};

/** For each game, the `type` of every action that the release declares. */
function actionTypes() {
  const fileOf = (game) => join(release, entryPoints[`hexfront/${game}`].types);
  const games = ['memoir44', 'fulda'];
  const program = ts.createProgram(games.map(fileOf), { types: [] });
  const checker = program.getTypeChecker();
  const typesOf = (game) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(fileOf(game)));
    const action = checker.getExportsOfModule(module).find((symbol) => symbol.name === 'Action');
    const type = checker.getDeclaredTypeOfSymbol(action).getProperty('type');
    return checker.getTypeOfSymbol(type).types.map(({ value }) => value);
  };
  return Object.fromEntries(games.map((game) => [game, typesOf(game)]));
}

const scratch = mkdtempSync(join(tmpdir(), 'hexfront-writer-'));
symlinkSync(join(release, 'node_modules'), join(scratch, 'node_modules'));
let bundles = 0;
async function run(file) {
  const outfile = join(scratch, `${bundles++}.mjs`);
  const settings = { bundle: true, format: 'esm', platform: 'node', plugins: [fromRelease] };
  await build({ entryPoints: [file], outfile, ...settings });
  return import(pathToFileURL(outfile).href);
}

try {
  const writer = await run(join(here, 'files.ts'));
  const programs = join(folder, 'programs');
  const ownRules = [];
  for (const file of existsSync(programs) ? readdirSync(programs) : []) {
    const { clubRule } = await run(join(programs, file));
    if (clubRule) ownRules.push(clubRule);
  }
  if (!only) {
    writer.writeApi(folder, release, entryPoints);
    writer.writeGames(folder, ownRules, release, actionTypes());
  }
  writer.writePresentation(folder);
} finally {
  unlinkSync(join(scratch, 'node_modules'));
  rmSync(scratch, { recursive: true });
}
