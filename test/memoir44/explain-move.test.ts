import { describe, expect, test } from 'vitest';
import { createRng, IllegalActionError, memoir44 } from '../../src/index.js';
import { memoir44Words } from '../../src/render/index.js';
import { explain, hex, play, position, unitOn } from './position.js';

const FAR = { A1: 'axis infantry' };
const at = (units, terrain = {}, rest = {}) =>
  position({ units: { ...FAR, ...units }, terrain, ...rest });
const move = (state, from, to) =>
  memoir44.explainMove(state, unitOn(state, from).id, hex(state, to));
const ordered = (state, name, card = 'direct-from-hq') =>
  play(state, `play-card ${card}`, `order ${name}`);
const obstacleOf = ({ refusal }) =>
  refusal.obstacle && `${refusal.obstacle.terrain} ${refusal.obstacle.name}`;

describe('a legal move', () => {
  test.each([
    ['infantry', 'F5', ['F5'], 1, true],
    ['infantry', 'G5', ['F5', 'G5'], 0, false],
    ['armour', 'G5', ['F5', 'G5'], 1, true],
    ['armour', 'H5', ['F5', 'G5', 'H5'], 0, true],
    ['artillery', 'F5', ['F5'], 0, false],
  ])('%s from E5 to %s', (type, to, names, left, mayBattle) => {
    const state = ordered(at({ E5: `allies ${type}` }), 'E5');
    expect(move(state, 'E5', to)).toMatchObject({
      path: names.map((name) => hex(state, name)),
      names,
      cost: names.length,
      left,
      mayBattle,
      refusal: null,
      supposed: false,
      risks: [],
      rules: [],
    });
  });

  test('a forest ends the move, and the battle with it', () => {
    const state = ordered(at({ E5: 'allies armour' }, { F5: 'forest' }), 'E5');
    expect(move(state, 'E5', 'F5')).toMatchObject({
      left: 0,
      mayBattle: false,
      battleRefusal: { code: 'just-entered' },
    });
  });

  test('what is left counts the steps already taken', () => {
    const state = play(ordered(at({ E5: 'allies armour' }), 'E5'), 'move E5 F5');
    expect(move(state, 'F5', 'G5')).toMatchObject({ cost: 1, left: 1 });
  });

  test('under Infantry Assault, infantry battles after two hexes, even before it is ordered', () => {
    const start = at(
      { F5: 'allies infantry', F7: 'allies infantry' },
      {},
      { hands: { allies: ['infantry-assault'] } },
    );
    expect(move(start, 'F5', 'H5')).toMatchObject({ supposed: true, card: null, mayBattle: false });
    const state = play(start, 'play-card infantry-assault centre');
    expect(move(state, 'F5', 'H5')).toMatchObject({
      supposed: true,
      card: 'infantry-assault',
      left: 1,
      mayBattle: true,
    });
  });

  test('a road adds a hex, and its rule is named', () => {
    const road = Object.fromEntries(['E5', 'F5', 'G5', 'H5'].map((name) => [name, 'road']));
    expect(move(at({ E5: 'allies infantry' }, road), 'E5', 'H5')).toMatchObject({
      cost: 3,
      refusal: null,
      rules: ['roads'],
    });
  });

  test('sandbags are left behind, and armour crushes wire', () => {
    const state = at({ E5: 'allies armour' }, { E5: 'sandbags', F5: 'wire' });
    expect(move(state, 'E5', 'F5').removes).toMatchObject([
      { name: 'E5', terrain: 'sandbags' },
      { name: 'F5', terrain: 'wire' },
    ]);
  });
});

describe('risks', () => {
  test('a frozen river rolls two dice', () => {
    const state = at({ E5: 'allies armour' }, { F5: 'frozen-river' });
    expect(move(state, 'E5', 'F5').risks).toEqual([
      { hex: hex(state, 'F5'), name: 'F5', terrain: 'frozen-river', rule: 'ice', dice: 2 },
    ]);
  });

  test("an enemy's face-down minefield has no known strength, and one's own is no risk", () => {
    const state = at(
      { E5: 'allies infantry' },
      { F5: 'minefield owner=axis', D5: 'minefield owner=allies' },
    );
    const { risks, removes } = move(state, 'E5', 'F5');
    expect(risks).toMatchObject([
      { name: 'F5', terrain: 'minefield', rule: 'minefields', dice: null },
    ]);
    expect(removes).toEqual([]);
    expect(move(state, 'E5', 'D5').risks).toEqual([]);
  });
});

describe('a refusal names what is in the way', () => {
  test.each([
    ['a forest on the way', { F5: 'forest' }, 'G5', 'out-of-reach', 'forest F5'],
    ['a river on the way', { F5: 'river' }, 'G5', 'out-of-reach', 'river F5'],
    ['a river at the end', { G5: 'river' }, 'G5', 'impassable', 'river G5'],
    [
      'a hedgerow, which is entered from next door',
      { G5: 'hedgerow' },
      'G5',
      'out-of-reach',
      'hedgerow G5',
    ],
    [
      'a hedgerow, which is left by one hex',
      { E5: 'hedgerow' },
      'G5',
      'out-of-reach',
      'hedgerow E5',
    ],
    ['wire on a hill', { F5: 'hill + wire' }, 'G5', 'out-of-reach', 'wire F5'],
    ['nothing, where the hex is too far', { F5: 'forest' }, 'H5', 'out-of-reach', undefined],
  ])('%s', (_, terrain, to, code, obstacle) => {
    const state = play(ordered(at({ E5: 'allies infantry' }, terrain), 'E5'));
    const explained = move(state, 'E5', to);
    expect([explained.refusal.code, obstacleOf(explained)]).toEqual([code, obstacle]);
    expect(explained.names.at(-1)).toBe(to);
    const action = { type: 'move', unit: unitOn(state, 'E5').id, to: hex(state, to) };
    expect(obstacleOf({ refusal: memoir44.checkAction(state, action) })).toBe(obstacle);
  });

  test('a unit on the way, and the bunker that holds artillery', () => {
    const state = at({ E5: 'allies infantry', F5: 'allies artillery' }, { F5: 'bunker' });
    expect(obstacleOf(move(state, 'E5', 'G5'))).toBe('unit F5');
    expect(obstacleOf(move(state, 'F5', 'G5'))).toBe('bunker F5');
  });

  test('the error of applyAction has it too', () => {
    const state = ordered(at({ E5: 'allies infantry' }, { F5: 'forest' }), 'E5');
    const action = { type: 'move', unit: unitOn(state, 'E5').id, to: hex(state, 'G5') };
    const apply = () => memoir44.applyAction(state, action, createRng(1));
    expect(apply).toThrow(IllegalActionError);
    expect(apply).toThrow(/forest on F5/);
  });

  test.each([
    [{ F5: 'town' }, {}, 'town F5'],
    [{ F5: 'hill + wire' }, {}, 'hill F5'],
    [{ F5: 'wire' }, { F5: 'allies infantry' }, 'unit F5'],
  ])('a line of sight through %o and %o', (terrain, units, obstacle) => {
    const state = at({ E5: 'allies infantry', G5: 'axis infantry', ...units }, terrain);
    expect(obstacleOf(explain(state, 'E5', 'G5'))).toBe(obstacle);
  });

  test('a unit that the card has passed over has no move', () => {
    const state = play(
      at({ B5: 'allies infantry', G5: 'allies infantry' }),
      'play-card probe-centre',
    );
    expect(move(state, 'B5', 'C5').refusal.code).toBe('not-ordered');
  });
});

test('bad arguments are named', () => {
  const state = at({ E5: 'allies infantry' });
  expect(() => memoir44.explainMove(state, 99, 0)).toThrow('There is no unit 99');
  expect(() => memoir44.explainMove(state, 0, 'G5')).toThrow('There is no hex "G5"');
});

test.each(memoir44.scenarios.map((scenario, seed) => [scenario.name, scenario, seed]))(
  'in %s, it foretells each move of a seeded game from the view',
  (_, scenario, seed) => {
    const rng = createRng(seed);
    let state = memoir44.createGame(scenario, { houseRules: 'all' }, rng);
    let foretold = 0;
    for (let i = 0; i < 150 && !state.outcome; i++) {
      const actions = memoir44.legalActions(state);
      const action = actions[rng.int(actions.length)];
      const next = memoir44.applyAction(state, action, rng);
      if (action.type === 'move') {
        const view = memoir44.playerView(state, state.active);
        const explained = memoir44.explainMove(view, action.unit, action.to);
        expect(explained).toEqual(memoir44.explainMove(state, action.unit, action.to));
        expect(explained.refusal).toBeNull();
        const steps = next.events.filter(
          ({ type, unit }) => type === 'moved' && unit === action.unit,
        );
        const hurt = next.events.some(({ type }) => type === 'figures-lost');
        if (explained.risks.length === 0) expect(steps.map(({ to }) => to)).toEqual(explained.path);
        if (hurt && next.turn === state.turn) expect(explained.risks).not.toEqual([]);
        const to = rng.int(state.occupants.length);
        expect(memoir44.explainMove(view, action.unit, to).refusal === null).toBe(
          memoir44.checkAction(view, { ...action, to }) === null,
        );
        foretold++;
      }
      state = next;
    }
    expect(foretold).toBeGreaterThan(5);
  },
);

test('it has words in both languages, and so has an obstacle', () => {
  const state = at({ E5: 'allies armour' }, { E5: 'sandbags', G5: 'frozen-river', D5: 'forest' });
  const [english, french] = [memoir44Words('en'), memoir44Words('fr')];
  expect(english.describe(move(state, 'E5', 'G5')).slice(0, 4)).toEqual([
    'Move to G5',
    'By way of F5.',
    'Uses 2 hexes of movement, and leaves 1.',
    'The unit may still battle.',
  ]);
  const told = french.describe(move(state, 'E5', 'G5')).join(' ');
  expect(told).toMatch(/Risque.: rivière gelée en G5, 2 dés.*sacs de sable en E5/);
  const stopped = move(at({ E5: 'allies infantry' }, { D5: 'forest' }), 'E5', 'C5');
  expect(english.refusal(stopped.refusal)).toMatch(/\(forest on D5\)$/);
  expect(french.describe(stopped)[1]).toMatch(/\(forêt en D5\)\.$/);
});
