import { expect, test } from 'vitest';
import { militia } from '../../../docs/examples/club/militia.js';
import { createRecorder, createRng, loadRecord, saveRecord } from '../../../src/index.js';
import { namedDice } from '../../../src/memoir44/dice.js';
import { createMemoir44, defineRule } from '../../../src/memoir44/engine.js';
import { scenarioOf } from '../position.js';

const PLAIN = scenarioOf({
  units: { G5: 'allies infantry', I5: 'axis infantry' },
  terrain: { G5: 'hill', F5: 'forest' },
});

const gameWith = (definition) =>
  createMemoir44({ rules: [defineRule({ id: 'club', amend: () => ({}), ...definition })] });

function playAtRandom(definition) {
  const [game, rng] = [gameWith(definition), createRng(1)];
  let state = game.createGame(PLAIN, { houseRules: 'all' }, rng);
  for (let count = 0; count < 400 && !game.outcome(state); count++) {
    const actions = game.legalActions(state);
    game.checkAction(state, { type: 'decline' });
    const attack = actions.find(({ type }) => type === 'attack');
    state = game.applyAction(state, attack ?? actions[rng.int(actions.length)], rng);
  }
}

const atStart = (use) => (_, tools) => ({ startTurn: (field) => use(tools, field) });
const offering = (seam, action) => () => ({ [seam]: (...args) => args.at(-1).push(action) });
const changed = (changes) => (below) => ({
  profile: (...of) => ({ ...below.profile(...of), ...changes }),
});
const actions = { dig: { how: ['deep'], side: 'side', section: 'section', card: 'card' } };

test.each([
  ['entry', 'blocked', () => ({ entry: () => 'blocked' })],
  ['hitFaces', 'tank', () => ({ hitFaces: () => ['tank'] })],
  ['hitFaces', 'star', () => ({ hitFaces: () => 'star' })],
  ['profile', 'tank', changed({ class: 'tank' })],
  ['profile', 'tank', changed({ hitBy: ['tank'] })],
  ['profile', 'tank', changed({ confirmedBy: ['tank'] })],
  ['firingAs', 'tank', () => ({ firingAs: (it) => ({ ...it, profile: { class: 'tank' } }) })],
  ...['orderBan', 'battleBan', 'attackBan', 'refuse'].map((seam) => [
    seam,
    'never',
    () => ({ [seam]: () => 'never' }),
  ]),
  ['otherMoves', 'digg', offering('otherMoves', { type: 'digg' })],
  ...Object.keys(actions.dig).map((key) => [
    'battleOptions',
    'wrong',
    offering('battleOptions', { type: 'dig', [key]: 'wrong' }),
  ]),
  ['hits', 'tank', (below) => ({ hits: (attack) => below.hits(attack, ['tank']) })],
  ['applyRoll', 'tank', (below) => ({ applyRoll: (it) => below.applyRoll(it, ['tank']) })],
  ['enter', 'walk', (below) => ({ enter: (it, from) => below.enter(it, from, 'walk') })],
  ['cover', 'wood', (below) => ({ protection: (it) => below.cover(it, { kind: 'wood' }) })],
  [
    'afterAttack',
    'raid',
    (below) => ({ afterAttack: (field, it) => below.afterAttack(field, { ...it, kind: 'raid' }) }),
  ],
  ['withProfile', 'tank', (_, t) => ({ firingAs: (it) => t.withProfile(it, { class: 'tank' }) })],
  ['hasTerrain', 'forrest', atStart((tools, field) => tools.hasTerrain(field, 0, 'forrest'))],
  ['addTerrain', 'sandbag', atStart((tools, field) => tools.addTerrain(field, 0, 'sandbag'))],
  ['profileOf', 'tank', atStart((tools, field) => tools.profileOf(field, 'tank'))],
  ['roll', 'allied', atStart((tools, field) => tools.roll(field, 1, 'allied'))],
  ['ask', 'allied', atStart((tools, field) => tools.ask(field, { type: 'q', side: 'allied' }))],
  [
    'answers',
    'pass',
    (below, tools) => ({
      ...atStart((_, field) => tools.ask(field, { type: 'q', side: 'axis' }))(below, tools),
      ...offering('answers', { type: 'pass' })(),
    }),
  ],
])('%s refuses the word "%s"', (place, word, amend) => {
  const message = expect.stringMatching(new RegExp(`(?=.*${place})(?=.*"${word}")(?=.*"club")`));
  expect(() => playAtRandom({ actions, decisions: { q: {} }, amend })).toThrow(
    expect.objectContaining({ code: 'invalid-rule', message }),
  );
});

test.each(['hasTerrain', 'profileOf'])('in `matters`, %s refuses a wrong word', (tool) => {
  expect(() => playAtRandom({ matters: (_, tools) => tools[tool]('wrong') })).toThrow(
    new RegExp(`${tool}.*"wrong".*"club"`),
  );
});

test('the odds are those of play, even if `hits` reads the first face', () => {
  const game = gameWith({
    amend: () => ({ hits: (_, faces) => (faces[0] === 'star' ? 1 : 0) }),
  });
  const rng = createRng(1);
  const findAttack = (from) => game.legalActions(from).find(({ type }) => type === 'attack');
  const passive = ['order', 'end-moves'];
  let state = game.createGame(PLAIN, { houseRules: 'all', skipEmptyAmbush: true }, rng);
  while (!findAttack(state)) {
    const legal = game.legalActions(state);
    state = game.applyAction(
      state,
      legal.find(({ type }) => passive.includes(type)) ?? legal[0],
      rng,
    );
  }
  const attack = findAttack(state);
  const die = ['infantry', 'infantry', 'armour', 'grenade', 'star', 'flag'];
  const hitting = die
    .flatMap((first) => die.map((second) => [first, second]))
    .filter((faces) => {
      const { events } = game.applyAction(state, attack, namedDice(faces, createRng(1)));
      return events.find(({ type }) => type === 'attacked').hits === 1;
    });
  // Sorted, only two stars, or a star and a flag, begin with a star.
  expect(hitting.map(String)).toEqual(['star,star', 'star,flag', 'flag,star']);
  expect(game.explainAction(state, attack)[0].hitOdds[1]).toBeCloseTo(3 / 36);
});

test("a game that lacks a club's pieces says to give it their rule", () => {
  const [club, bare] = [createMemoir44({ rules: [militia] }), createMemoir44({ rules: [] })];
  const advice = 'if a rule of your own defines it, give that rule to the game';
  const hold = { kind: 'hold', hexes: ['G5'] };
  const withMilitia = { ...PLAIN, units: PLAIN.units.map((it) => ({ ...it, type: 'militia' })) };
  for (const scenario of [
    withMilitia,
    { ...PLAIN, terrain: [{ hex: 'G5', kind: 'vineyard' }] },
    { ...PLAIN, objectives: [{ ...hold, only: { types: ['militia'] } }] },
    { ...PLAIN, objectives: [{ ...hold, removes: 'vineyard' }] },
  ])
    expect(() => bare.parseScenario(scenario)).toThrow(advice);
  const recorder = createRecorder(club, club.parseScenario(withMilitia), {}, createRng(1));
  expect(() => loadRecord(bare, saveRecord(recorder.record()))).toThrow(advice);
});
