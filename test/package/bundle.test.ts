import { build } from 'esbuild';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import { createRng, fulda, memoir44 } from '../../src/index.js';

const folder = inject('installed');

/** A page's script, bundled and minified with the installed package and its dependencies. */
async function bundle(contents, format = 'esm') {
  const stdin = { contents, resolveDir: folder };
  const { outputFiles } = await build({ stdin, format, bundle: true, minify: true, write: false });
  return outputFiles[0].text;
}

async function bundleAndLoad(contents) {
  const file = join(mkdtempSync(join(folder, 'bundle-')), 'page.cjs');
  writeFileSync(file, await bundle(contents, 'cjs'));
  return createRequire(file)(file);
}

const WHOLE = "export * from 'hexfront/memoir44'";
const PLAY = 'scenarios, createGame, legalActions, applyAction, toAct, outcome, playerView';
const PAGE = `export { ${PLAY} } from 'hexfront/memoir44'`;
const FROM_ROOT = "export { createRng, memoir44 } from 'hexfront'";
const DRAWN = `${PAGE}; export { renderMemoir44, memoir44Words } from 'hexfront/render'`;
const FULDA = "export * from 'hexfront/fulda'";

// These limits stop a bundle from growing unnoticed.
test.for([
  [WHOLE, 101],
  [PAGE, 84],
  [FROM_ROOT, 102],
  [FULDA, 65],
  ["export { createRng } from 'hexfront'", 1],
])('%s is under %d kB gzipped', async ([contents, limit], { annotate }) => {
  const size = gzipSync(await bundle(contents), { level: 9 }).length / 1000;
  await annotate(`${size.toFixed(1)} kB`);
  expect(size).toBeLessThan(limit);
});

test.each([WHOLE, PAGE, FROM_ROOT, DRAWN])('%s holds no Fulda', async (contents) => {
  expect((await bundle(contents)).match(/fulda|\bnato\b|\bpact\b/gi)).toBeNull();
});

test("Fulda holds no Memoir '44", async () => {
  const code = await bundle(FULDA);
  expect(code).toContain('"nato"');
  expect(code.match(/memoir|\ballies\b/gi)).toBeNull();
});

/** The last state of a seeded game of random play. */
function play(game, index, options) {
  const rng = createRng(index);
  let state = game.createGame(game.scenarios[index], options, rng);
  for (let i = 0; i < 200 && game.outcome(state) === null; i++) {
    const actions = game.legalActions(state);
    state = game.applyAction(state, actions[rng.int(actions.length)], rng);
  }
  return state;
}

test.each([
  ['memoir44', memoir44, { houseRules: 'all' }],
  ['fulda', fulda, {}],
])('what a bundler keeps of %s plays as the source does', async (name, game, options) => {
  const kept = await bundleAndLoad(`export { ${PLAY} } from 'hexfront/${name}'`);
  for (const index of game.scenarios.keys()) {
    expect(play(kept, index, options)).toEqual(play(game, index, options));
  }
});

// As in a worker, which is sent a state and never creates a game.
test('legalActions, bundled alone, still knows the house rules', async () => {
  const { legalActions } = await bundleAndLoad("export { legalActions } from 'hexfront/memoir44'");
  const state = memoir44.createGame(memoir44.scenarios[0], { houseRules: 'all' }, createRng(1));
  expect(legalActions(structuredClone(state))).toEqual(memoir44.legalActions(state));
});

test('the reader, bundled alone, still reads a scenario', async () => {
  const { readScenario } = await bundleAndLoad("export { readScenario } from 'hexfront/memoir44'");
  const file = readFileSync(new URL('../playthroughs/scenarios/beach.json', import.meta.url));
  expect(readScenario(file)).toEqual(memoir44.readScenario(file));
});
