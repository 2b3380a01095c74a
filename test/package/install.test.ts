import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import * as source from '../../src/index.js';
import { copyRepository, entryPoints, install, root, run, tool } from './project.js';

async function installFromGit() {
  const repository = await copyRepository(join(inject('scratch'), 'repository'));
  return install(join(inject('scratch'), 'from-git'), `git+${pathToFileURL(repository)}`);
}

const names = entryPoints.map(({ name }) => name);

/** A word that only that game's code holds. */
const TELLTALES = { memoir44: 'hexfront-memoir44-scenario', fulda: 'hexfront-fulda-scenario' };

const TYPED_PROGRAM = `
${names.map((name, i) => `export * as entry${i} from '${name}';`).join('\n')}
import { createRng, fulda } from 'hexfront';
import { randomBot } from 'hexfront/bots';
import { fuldaCampaign } from 'hexfront/fulda/campaign';
import * as memoir44 from 'hexfront/memoir44';

const rng = createRng(1);
const state: memoir44.State = memoir44.createGame(memoir44.scenarios[0]!, {}, rng);
const view = memoir44.playerView(state, 'allies');
export const action: memoir44.Action = randomBot(memoir44).choose(view, [], rng);
export const war: fulda.campaign.Campaign = fuldaCampaign.createGame(fuldaCampaign.scenarios[0]!, {}, rng).campaign;
// @ts-expect-error The types are the real ones, and not \`any\`.
fulda.legalActions(state);
`;

/** It goes on from the manual's example, which adds to the library's types by `declare module`. */
const CLUB_PROGRAM = `${readFileSync(join(root, 'docs/examples/club/militia.ts'), 'utf8')}
import type * as whole from 'hexfront/memoir44';
import * as engine from 'hexfront/memoir44/engine';
import { firepower, mortars } from 'hexfront/memoir44/rules';

export const added: [whole.UnitType, whole.TerrainKind] = ['militia', 'vineyard'];
// @ts-expect-error Other names are still unknown.
export const unknown: whole.UnitType = 'pikemen';

const game = engine.createMemoir44({ rules: [militia, firepower, mortars] });
type ClubAction = ReturnType<typeof game.legalActions>[number];
export const own: ClubAction = { type: 'set-up-mortars', unit: 0 };
// @ts-expect-error This game has no Storch.
export const other: ClubAction = { type: 'pick-up' };
`;

describe.each([
  ['the tarball', async () => inject('installed')],
  ['a git URL', installFromGit],
])('installed from %s', (_, installIt) => {
  let folder;
  beforeAll(async () => {
    folder = await installIt();
  });
  const hexfront = (...args) => run(folder, join(folder, 'node_modules/.bin/hexfront'), ...args);

  test('hexfront play plays a game to the end', async () => {
    const lines = (await hexfront('play', '--seed', '1')).trim().split('\n');
    expect(lines.at(-1)).toMatch(/^The (Allies|Axis) wins? /);
  });

  test('import and require give one copy', async () => {
    const program = `Promise.all(${JSON.stringify(names)}.map(async (name) => {
      const [imported, required] = [await import(name), require(name)];
      return Object.keys(imported).every((key) => imported[key] === required[key]);
    })).then((same) => console.log(JSON.stringify(same)));`;
    const same = JSON.parse(await run(folder, process.execPath, '-e', program));
    expect(same).toEqual(names.map(() => true));
  });

  const REQUIRE = 'const load = async (name) => require(name);';
  describe.each([
    ['ESM', 'mjs', 'const load = (name) => import(name);', []],
    ['CommonJS', 'cjs', REQUIRE, []],
    ['the CommonJS of an older Node', 'cjs', REQUIRE, ['--no-experimental-require-module']],
  ])('through %s', (_, extension, loader, flags) => {
    /** What the body of a function returns, run in the user's project. */
    async function evaluate(body) {
      const file = join(folder, `program.${extension}`);
      const print = '(result) => console.log(JSON.stringify(result))';
      writeFileSync(file, `${loader} (async () => { ${body} })().then(${print});`);
      return JSON.parse(await run(folder, process.execPath, ...flags, file));
    }

    test.each(names)('%s loads by itself', async (name) => {
      expect(await evaluate(`return Object.keys(await load('${name}'))`)).not.toEqual([]);
    });

    test.each(['memoir44', 'fulda'])('%s is the same by either way in', async (game) => {
      const shared = await evaluate(`
        const [{ ${game}: whole }, own] = [await load('hexfront'), await load('hexfront/${game}')];
        return Object.keys(own).filter((key) => whole[key] === own[key]);`);
      expect(shared.sort()).toEqual(Object.keys(source[game]).sort());
    });

    test('a game of chosen rules plays, with a bot from another entry point', async () => {
      const played = await evaluate(`
        const { createRng } = await load('hexfront');
        const { createMemoir44 } = await load('hexfront/memoir44/engine');
        const { firepower } = await load('hexfront/memoir44/rules');
        const { heuristicBot } = await load('hexfront/memoir44/bots');
        const [game, rng] = [createMemoir44({ rules: [firepower] }), createRng(1)];
        const state = game.createGame(game.scenarios[0], { houseRules: 'all' }, rng);
        const view = game.playerView(state, game.toAct(state));
        const action = heuristicBot(game).choose(view, game.legalActions(view), rng);
        return [game.applyAction(state, action, rng).houseRules, action.type];`);
      expect(played).toEqual([['firepower'], 'play-card']);
    });

    test("every entry point's errors are hexfront's HexfrontError", async () => {
      const answers = await evaluate(`
        const { HexfrontError, createRng } = await load('hexfront');
        const memoir44 = await load('hexfront/memoir44');
        const fulda = await load('hexfront/fulda');
        const { randomBot } = await load('hexfront/bots');
        return [
          () => memoir44.load('{}'),
          () => fulda.load('{}'),
          () => randomBot(memoir44).choose(null, [], createRng(1)),
        ].map((mistake) => {
          try { mistake(); } catch (error) { return error instanceof HexfrontError; }
        });`);
      expect(answers).toEqual([true, true, true]);
    });

    test.each(['memoir44', 'fulda'])('%s does not load the other game', async (game) => {
      const scripts = await evaluate(`
        const session = new (await load('node:inspector')).Session();
        const urls = [];
        session.connect();
        session.on('Debugger.scriptParsed', ({ params }) => urls.push(params.url));
        session.post('Debugger.enable');
        await load('hexfront/${game}');
        return urls.filter((url) => url.includes('/node_modules/hexfront/'));`);
      const code = scripts.map((url) => readFileSync(new URL(url), 'utf8')).join();
      const found = Object.keys(TELLTALES).filter((other) => code.includes(TELLTALES[other]));
      expect(found).toEqual([game]);
    });
  });

  test('the types compile from ESM and CommonJS, with every library checked', async () => {
    const programs = {
      'typed.mts': TYPED_PROGRAM,
      'typed.cts': TYPED_PROGRAM,
      'club.mts': CLUB_PROGRAM,
      'club.cts': CLUB_PROGRAM,
    };
    const files = Object.keys(programs);
    for (const file of files) writeFileSync(join(folder, file), programs[file]);
    const compilerOptions = {
      strict: true,
      module: 'nodenext',
      target: 'es2022',
      types: [],
      skipLibCheck: false,
      noEmit: true,
    };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
    expect(await run(folder, tool('tsc'))).toBe('');
  });
});
