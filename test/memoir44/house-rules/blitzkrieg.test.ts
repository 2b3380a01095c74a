import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { eventsOf, finishTurn, options, play, position } from '../position.js';

const rule = 'blitzkrieg';
const SORTIE = 'air-sortie';

const blitz = (specialRules = {}, rest = {}) =>
  position({
    rules: [rule],
    first: 'axis',
    nations: { allies: 'fr', axis: 'de' },
    units: { G5: 'allies infantry', M9: 'axis infantry' },
    specialRules: { blitz: true, ...specialRules },
    ...rest,
  });

const airPower = (state, card = SORTIE, dice = 'infantry') =>
  play(state, `play-card ${card}`, `target G5: ${dice}`);

test.each([
  ['the rule off', {}, [], 0, 0],
  ['the rule on', {}, [rule], 1, 0],
  ['no Blitz rules', { blitz: false }, [rule], 0, 0],
  ['air rules alone', { airRules: {} }, [], 1, 1],
  ['air rules too', { airRules: {} }, [rule], 2, 1],
])('the Air Sorties on top of the hands, with %s', (_, specialRules, rules, axis, allies) => {
  const { players } = blitz(specialRules, { rules, hands: null });
  expect([players.axis.faceUp.length, players.allies.faceUp.length]).toEqual([axis, allies]);
  expect([players.axis.hand.length, players.allies.hand.length]).toEqual([4, 4]);
});

test('the gift of the card names the rule', () => {
  expect(eventsOf(blitz(), 'rule-applied')).toEqual([
    { type: 'rule-applied', rule, effect: 'gains-air-sortie', side: 'axis' },
  ]);
});

test('without air rules it plays as Air Power, earns no draw and leaves the game', () => {
  const start = blitz();
  const state = airPower(start);
  expect(eventsOf(state, 'attacked')).toMatchObject([{ kind: 'air-power', hits: 1 }]);
  expect(eventsOf(state, 'rule-applied')).toMatchObject([{ rule, effect: 'air-sortie-spent' }]);
  expect(state).toMatchObject({ turn: 2, removed: [SORTIE], discards: [] });
  expect(state.players.axis).toMatchObject({ hand: start.players.axis.hand, faceUp: [] });
});

test('without air rules it is played alone, and by the Axis only', () => {
  expect(options(play(blitz(), 'play-card probe-left'), 'sortie')).toEqual([]);
  expect(options(blitz({}, { first: 'allies' }))).not.toContain('play-card air-sortie');
});

test('a Counter-Attack repeats it as Air Power, and is replaced', () => {
  const state = airPower(blitz({}, { hands: { allies: ['counter-attack'] } }));
  const next = play(state, 'play-card counter-attack', 'target M9: infantry infantry');
  expect(eventsOf(next, 'attacked')).toMatchObject([{ kind: 'air-power', hits: 2 }]);
  expect(next.players.allies.hand).toHaveLength(1);
});

test.each([
  ['in the dark', { night: {} }, 'air-power'],
  ['where Air Power is a bombardment', { airPowerAsBombard: true }, 'artillery-bombard'],
])('%s it does what Air Power does', (_, specialRules, as) => {
  const state = play(blitz(specialRules), 'play-card air-sortie');
  expect([state.command.as, options(state)]).toEqual([as, ['order M9', 'end-orders']]);
});

test('under air rules it is a sortie, and only the first that the Axis plays leaves the game', () => {
  const start = blitz({ airRules: {} });
  expect(options(start, 'play-card air-sortie')).toHaveLength(1);
  const first = play(start, 'play-card air-sortie');
  expect(options(first, 'sortie')).not.toEqual([]);
  const allied = finishTurn(play(finishTurn(first), 'play-card air-sortie'));
  const state = finishTurn(play(allied, 'play-card air-sortie'));
  expect(state).toMatchObject({ removed: [SORTIE], discards: [SORTIE, SORTIE] });
  expect(state.players.axis.hand).toEqual(start.players.axis.hand);
});

test('under air rules it may go with a section card', () => {
  const state = play(blitz({ airRules: { sorties: {} } }), 'play-card probe-left');
  expect(play(state, options(state, 'sortie')[0])).toMatchObject({
    removed: [SORTIE],
    discards: [],
  });
});

test.each([{}, { airRules: {} }])("it bypasses the commissar's chip: %j", (specialRules) => {
  const start = play(blitz({ commissar: 'axis', ...specialRules }), 'commit-card probe-left');
  const state = finishTurn(play(start, 'play-card air-sortie'));
  expect(state).toMatchObject({ turn: 2, removed: [SORTIE] });
  expect(state.players.axis).toMatchObject({
    hand: start.players.axis.hand,
    faceDown: ['probe-left'],
  });
});

test('the card is saved and sampled at every stage, and a save that has mislaid it is refused', () => {
  const start = blitz();
  for (const state of [start, play(start, 'play-card air-sortie'), airPower(start)]) {
    const sample = memoir44.sampleState(memoir44.playerView(state, 'allies'), createRng(1));
    for (const each of [state, sample]) expect(memoir44.load(memoir44.save(each))).toEqual(each);
  }
  start.players.axis.faceUp = [];
  start.deck.push(SORTIE);
  expect(() => memoir44.load(memoir44.save(start))).toThrow('extra Air Sortie');
});
