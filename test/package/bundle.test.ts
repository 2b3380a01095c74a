import { build } from 'esbuild';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import * as rules from '../../src/memoir44/all-rules.js';

const folder = inject('installed');

/** A page's script, bundled and minified with the installed package and its dependencies. */
async function bundleFully(contents, format = 'esm') {
  const stdin = { contents, resolveDir: folder };
  const settings = { bundle: true, minify: true, write: false, metafile: true };
  const { outputFiles, metafile } = await build({ stdin, format, ...settings });
  return { code: outputFiles[0].text, inputs: Object.values(metafile.outputs)[0].inputs };
}

const bundle = async (contents, format) => (await bundleFully(contents, format)).code;

/** The library's modules that have code in a bundle, such as `src/core/rng.js`. */
const modulesIn = async (contents) =>
  Object.entries((await bundleFully(contents)).inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => path.split('/hexfront/dist/modules/')[1] ?? []);

async function expectUnder(limit, contents, annotate) {
  const size = gzipSync(await bundle(contents), { level: 9 }).length / 1000;
  await annotate(`${size.toFixed(1)} kB`);
  expect(size).toBeLessThan(limit);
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

const botOf = (game) => `export * from 'hexfront/${game}'; export * from 'hexfront/${game}/bots'`;

const camelCase = (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

const smallGame = (id, create = 'createBareMemoir44') => `
  export { createRng } from 'hexfront';
  export { ${create} } from 'hexfront/memoir44/engine';
  export { ${camelCase(id)} } from 'hexfront/memoir44/rules';`;

const HOUSE_RULES = memoir44.houseRules.map(({ id }) => id);

const SMALL_GAME_LIMIT = 50;

/** The rules that do not fit in that. docs/releasing.md says why. */
const HEAVY_RULES = {
  'artillery-crews': 51,
  'bridge-demolition': 51.5,
  'desert-breakdowns': 50.5,
  fortresses: 54.5,
  kampfgruppen: 55.5,
  mortars: 56,
  'russian-seasons': 51,
  'section-piles': 53,
  'soviet-rush': 55.5,
  storch: 53.5,
};

// These limits stop a bundle from growing unnoticed.
test.for([
  [WHOLE, 172],
  [PAGE, 130],
  [FROM_ROOT, 172],
  [FULDA, 87],
  [smallGame('firepower', 'createMemoir44'), 57.5],
  ["export { createRng } from 'hexfront'", 1],
])('%s is under %d kB gzipped', ([contents, limit], { annotate }) =>
  expectUnder(limit, contents, annotate),
);

test.for(HOUSE_RULES.map((id) => [id, HEAVY_RULES[id] ?? SMALL_GAME_LIMIT]))(
  'the base game with %s is under %d kB gzipped',
  ([id, limit], { annotate }) => expectUnder(limit, smallGame(id), annotate),
);

test.each(HOUSE_RULES)('the base game with %s holds no rule that it does not need', async (id) => {
  const withNeeds = (rule) => [rule.id, ...(rule.needs ?? []).flatMap(withNeeds)];
  const held = (await modulesIn(smallGame(id))).flatMap(
    (path) => /(?:expansions|house-rules)\/(?:.*\/)?([\w-]+)\/rule\.js$/.exec(path)?.[1] ?? [],
  );
  expect(new Set(held)).toEqual(new Set(withNeeds(rules[camelCase(id)])));
});

test.each([
  ['words', "export { memoir44Words } from 'hexfront/render'"],
  ['art', "export { renderMemoir44 } from 'hexfront/render'"],
  ['hint', "export { heuristicBot } from 'hexfront/memoir44/bots'"],
])("the rules' %s files come only with: %s", async (part, contents) => {
  const isPart = (path) =>
    /\/(expansions|house-rules)\//.test(path) && path.endsWith(`/${part}.js`);
  expect((await modulesIn(contents)).filter(isPart)).not.toEqual([]);
  expect((await modulesIn(WHOLE)).filter(isPart)).toEqual([]);
});

test.each([WHOLE, FULDA])('%s holds nothing of render or bots', async (contents) => {
  const modules = await modulesIn(contents);
  expect(modules).toContain('src/core/errors.js');
  expect(modules.filter((path) => /^src\/(render|bots)\//.test(path))).toEqual([]);
});

test.each([
  ['memoir44', 'fulda'],
  ['fulda', 'memoir44'],
])('%s with its bots holds nothing of %s', async (game, other) => {
  const modules = await modulesIn(botOf(game));
  expect(modules).toContain(`src/bots/${game}/adviser.js`);
  expect(modules.filter((path) => path.includes(other))).toEqual([]);
});

test("a small game's bot does not bring in the whole game", async () => {
  const page = `${smallGame('firepower')} export { heuristicBot } from 'hexfront/memoir44/bots';`;
  const modules = await modulesIn(page);
  expect(modules).toContain('src/memoir44/house-rules/firepower/rule.js');
  expect(modules).not.toContain('src/memoir44/whole-game.js');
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

test.each(HOUSE_RULES)('the base game, bundled with %s, plays as the whole does', async (id) => {
  const kept = await bundleAndLoad(smallGame(id));
  const game = kept.createBareMemoir44({
    rules: [kept[camelCase(id)]],
    scenarios: memoir44.scenarios,
  });
  const options = { houseRules: [id] };
  expect(play(game, 0, options)).toEqual(play(memoir44, 0, options));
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
