import { describe, expect, test } from 'vitest';
import { createRecorder, createRng, fulda, memoir44 } from '../../../src/index.js';
import * as town from '../../fulda/position.js';
import * as board from '../../memoir44/position.js';
import { GAMES } from './games.js';

/** Whether the last of some lines reveals a secret. */
function reveals(game, { play }, start, lines) {
  const before = play(start, ...lines.slice(0, -1));
  return game.revealsSecret(before, play(before, lines.at(-1)));
}

describe("Memoir '44", () => {
  const units = { G5: 'allies infantry', H5: 'axis infantry', C3: 'allies infantry' };
  const open = { units, skipEmptyAmbush: false };
  const holder = { units, hands: { axis: ['ambush'] } };
  const red = { units, hands: null, specialRules: { commissar: 'allies' } };
  const CARD = 'play-card direct-from-hq';
  const ATTACK = [CARD, 'order G5', 'attack G5 H5'];

  test.each([
    ['playing a card', true, open, [CARD]],
    ['an order', false, open, [CARD, 'order C3']],
    ['a move', false, open, [CARD, 'order C3', 'end-orders', 'move C3 D3']],
    ['declaring a close assault', false, open, ATTACK],
    ['declining an Ambush', true, open, [...ATTACK, 'decline: flag star star']],
    ['a retreat', false, open, [...ATTACK, 'decline: flag star star', 'retreat h6']],
    ['an offer that only a holder gets', true, holder, ATTACK],
  ])('%s: %s', (_, expected, spec, lines) => {
    expect(reveals(memoir44, board, board.position(spec), lines)).toBe(expected);
  });

  test('committing a card face down: false', () => {
    const start = board.position(red);
    expect(reveals(memoir44, board, start, [board.options(start, 'commit-card')[0]])).toBe(false);
  });
});

describe('Fulda', () => {
  const SQUAD = 'nato rifle-squad';
  const ENEMY = 'pact motor-rifle-squad';
  const STEP = ['activate 0503', 'move 0504'];
  const against = (blocks, rest) => ({ blocks: { '0503': SQUAD, ...blocks }, ...rest });
  const shown = { '0503': `${SQUAD} revealed`, '0510': `${ENEMY} revealed` };

  test.each([
    ['beginning an impulse', false, against({}), ['begin-impulse First']],
    ['a step in the open', false, against({}), STEP],
    ['a step that the enemy may fire on', false, against({ '0512': ENEMY }), STEP],
    ['the enemy holding fire', true, against({ '0512': ENEMY }), [...STEP, 'decline']],
    ['a step into contact', true, against({ '0507': ENEMY }), STEP],
    ['a step that shows a dummy', true, against({ '0507': 'pact dummy' }), STEP],
    ['a step that shows a counter', true, against({}, { counters: { '0507': 'ied down' } }), STEP],
    [
      'a step near a known counter',
      false,
      against({}, { counters: { '0507': 'barricade' } }),
      STEP,
    ],
    // At 3 EP only night vision sees, so each side learns that the other's block has none.
    ['a step unseen in the dark', true, against({ '0507': ENEMY }, { night: true }), STEP],
    ['the same, further off', false, against({ '0508': ENEMY }, { night: true }), STEP],
    [
      'a step to the mouth of a tunnel',
      true,
      { blocks: { 1209: SQUAD } },
      ['activate 1209', 'move 1210'],
    ],
    [
      'a step into an empty tunnel',
      true,
      { blocks: { 1210: SQUAD } },
      ['activate 1210', 'move -under-A'],
    ],
    ['a step away from it', false, { blocks: { 1210: SQUAD } }, ['activate 1210', 'move 1209']],
    [
      'firing from hiding',
      true,
      { blocks: { ...shown, '0503': SQUAD } },
      ['activate 0503', 'fire 0510 light'],
    ],
    ['declaring fire in the open', false, { blocks: shown }, ['activate 0503', 'fire 0510 light']],
  ])('%s: %s', (_, expected, spec, lines) => {
    expect(reveals(fulda, town, town.position(spec), lines)).toBe(expected);
  });

  describe('a block that stays hidden', () => {
    const DUMMY = { '0101': 'nato dummy' };
    const CARRIER = 'nato m113';
    const riding = (carrier) => ({ '0503': carrier, rider: `${SQUAD} aboard=0503` });
    const DISMOUNT = ['activate rider', 'dismount 0504'];
    const beside = (own, other) => ({ '0503': own, '0504': other });
    const MOUNT = ['activate 0503', 'mount 0504'];
    const SCATTER = ['activate 0503', 'scatter 0504 0505'];
    const CROWD = { '0504': 'population' };
    const BARRICADE = { '0504': 'barricade' };
    const FORTIFY = (die) => ['activate 0503', `work fortify 0503: ${die}`];
    const SUPPORT = ['activate 0503', 'support 0504'];
    const AID = 'nato aid-team';
    const under = (vehicle) => ({ '0903': `${SQUAD} revealed`, '0803': vehicle });
    const CLIMB = ['activate 0903', 'move 1.1-roof'];
    const [SEEN, SEEN_CARRIER] = [`${SQUAD} revealed`, `${CARRIER} revealed`];

    test.each([
      ['dismounting from a hidden carrier', true, riding(CARRIER), DISMOUNT],
      ['dismounting from a revealed carrier', true, riding(SEEN_CARRIER), DISMOUNT],
      ['activating a passenger', false, riding(CARRIER), ['activate rider']],
      ['mounting, both hidden', true, beside(SQUAD, CARRIER), MOUNT],
      ['mounting a revealed carrier', true, beside(SQUAD, SEEN_CARRIER), MOUNT],
      ['a revealed block mounting a hidden carrier', true, beside(SEEN, CARRIER), MOUNT],
      ['mounting, both revealed', false, beside(SEEN, SEEN_CARRIER), MOUNT],
      ['scattering population', true, { '0503': SQUAD }, SCATTER, CROWD],
      ['a revealed block scattering it', false, { '0503': SEEN }, SCATTER, CROWD],
      ['fortifying', true, { '0503': SQUAD }, FORTIFY(0)],
      ['failing to, which the enemy does not see', false, { '0503': SQUAD }, FORTIFY(9)],
      ['crushing a barricade', true, { '0503': 'nato m1' }, STEP, BARRICADE],
      ['a revealed tank crushing it', false, { '0503': 'nato m1 revealed' }, STEP, BARRICADE],
      ['supporting a revealed block', true, beside(AID, `${SEEN} osl=2`), SUPPORT],
      ['supporting a hidden block', false, beside(AID, `${SQUAD} osl=2`), SUPPORT],
      ['a climb from hidden armour', true, under(CARRIER), CLIMB],
      ['a climb from revealed armour', false, under(SEEN_CARRIER), CLIMB],
      ['a first step, which no dummy takes', true, { '0503': SQUAD, ...DUMMY }, STEP],
      ['a second step', false, { '0503': SQUAD, ...DUMMY }, [...STEP, 'move 0505']],
      ["a revealed block's first step", false, { '0503': SEEN, ...DUMMY }, STEP],
      [
        'a first step, if only the enemy has dummies',
        false,
        { '0503': SQUAD, '0120': 'pact dummy' },
        STEP,
      ],
    ])('%s: %s', (_, expected, blocks, lines, counters = {}) => {
      expect(reveals(fulda, town, town.position({ blocks, counters }), lines)).toBe(expected);
    });

    test('a first step, once the dummies are gone: false', () => {
      const start = town.position({ blocks: { '0503': SQUAD, ...DUMMY } });
      Object.assign(town.blockOn(start, '0101'), { status: 'eliminated', place: -1, osl: 0 });
      expect(reveals(fulda, town, start, STEP)).toBe(false);
    });
  });

  test('playing a card: true', () => {
    const start = town.position(against({}));
    start.camps.nato.hand = ['surge'];
    expect(reveals(fulda, town, start, ['begin-impulse First', 'play-card surge'])).toBe(true);
  });

  test('a set-up can be taken back until its last block shows it to the enemy', () => {
    const rng = createRng(1);
    const recorder = createRecorder(fulda, fulda.scenarios[0], {}, rng);
    const next = () => fulda.legalActions(recorder.state)[0];
    while (next().type !== 'deploy') recorder.apply(next(), rng);
    const side = fulda.toAct(recorder.state);
    const undoable = [];
    while (fulda.toAct(recorder.state) === side) {
      recorder.apply(next(), rng);
      undoable.push(recorder.canUndo());
    }
    expect(undoable.length).toBeGreaterThan(5);
    expect(undoable.indexOf(false)).toBe(undoable.length - 1);
  });
});

test.each(GAMES)(
  '$name: what can be undone looks the same to its player, whatever is hidden',
  ({ game, played }) => {
    const { states } = played();
    const { actions, chance } = played().record();
    const rng = createRng(7);
    const seen = (state, side) => JSON.stringify({ ...game.playerView(state, side), scenario: 0 });
    let undoable = 0;
    actions.forEach((action, i) => {
      const [before, after] = [states[i], states[i + 1]];
      if (chance[i].length > 0 || game.revealsSecret(before, after)) return;
      const side = game.toAct(before);
      const other = game.sampleState(game.playerView(before, side), rng);
      expect(seen(game.applyAction(other, action, rng), side)).toBe(seen(after, side));
      undoable++;
    });
    expect(undoable).toBeGreaterThan(actions.length / 3);
  },
);

test.each([memoir44, fulda])('$id refuses a view', (game) => {
  const state = game.createGame(game.scenarios[0], {}, createRng(1));
  const view = game.playerView(state, game.sides[0]);
  expect(() => game.revealsSecret(state, view)).toThrow('full state');
});
