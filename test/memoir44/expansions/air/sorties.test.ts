import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../../src/index.js';
import { eventsOf, finishTurn, options, play } from '../../position.js';
import { aircraftHex, airPosition, idleTurn, sortie } from './air.js';

const models = (state) =>
  options(play(state, 'play-card air-sortie'), 'sortie').map((line) => line.slice(7));

test('each side starts with one Air Sortie, face up and outside its hand', () => {
  const { players } = memoir44.playerView(airPosition({ hands: null }), 'axis');
  expect([players.allies.faceUp, players.axis.faceUp]).toEqual([['air-sortie'], ['air-sortie']]);
  expect(players.allies.hand).toHaveLength(4);
});

test('a drawn Air Sortie is laid face up, and another card is drawn', () => {
  const start = airPosition({ specialRules: { airRules: { sorties: { deck: 9 } } } });
  const before = start.players.allies.faceUp.length;
  start.deck.sort((a, b) => (b === 'air-sortie') - (a === 'air-sortie'));
  const { players } = idleTurn(start);
  expect(players.allies.faceUp).toHaveLength(before + 1);
  expect(players.allies.hand).toHaveLength(5);
  expect(players.allies.hand).not.toContain('air-sortie');
});

test('a sampled state never has an Air Sortie in a hand', () => {
  const view = memoir44.playerView(
    airPosition({ specialRules: { airRules: { sorties: { deck: 9 } } } }),
    'allies',
  );
  for (let seed = 0; seed < 30; seed++) {
    expect(memoir44.sampleState(view, createRng(seed)).players.axis.hand).not.toContain(
      'air-sortie',
    );
  }
});

test('played alone it is discarded, and earns no draw', () => {
  const state = play(sortie(airPosition(), 'p-40', ['G1']), 'end-flight');
  expect([state.turn, state.discards, state.players.allies.faceUp]).toEqual([
    2,
    ['air-sortie'],
    [],
  ]);
  expect(eventsOf(state, 'card-drawn')).toEqual([]);
});

test("with a section card its order comes on top, and starts in that card's section", () => {
  const units = { A1: 'allies infantry', B1: 'allies infantry' };
  const state = play(
    airPosition({ units }),
    'play-card probe-left',
    'order A1',
    'order B1',
    'sortie p-40',
  );
  expect(options(state)).toEqual(
    expect.arrayContaining(['enter A5', 'enter a4', 'enter D9', 'enter A1']),
  );
  expect(options(state)).not.toContain('enter E1');
  expect(options(state)).not.toContain('enter B5');
  const done = finishTurn(play(state, 'enter A5', 'start-flight A5', 'end-flight'));
  expect([done.players.allies.hand.length, done.discards.toSorted()]).toEqual([
    5,
    ['air-sortie', 'probe-left'],
  ]);
});

test('it never goes with a tactic card', () => {
  const state = play(airPosition(), 'play-card direct-from-hq');
  expect(memoir44.checkAction(state, { type: 'sortie', model: 'p-40' }).code).toBe('no-sortie');
});

test('Air Power acts as an Air Sortie, and is replaced', () => {
  const state = play(
    airPosition({ hands: { allies: ['air-power'] } }),
    'play-card air-power',
    'sortie p-40',
    'enter G1',
  );
  const { players } = play(state, 'start-flight G1', 'end-flight');
  expect([players.allies.hand.length, players.allies.faceUp]).toEqual([1, ['air-sortie']]);
});

test('an air strike becomes a sortie in its section, and draws one card', () => {
  const start = airPosition({
    hands: { allies: ['recon-left'] },
    specialRules: { airStrikes: [{ side: 'allies' }] },
  });
  const state = play(start, 'play-card recon-left air-power', 'sortie p-40');
  expect(options(state)).not.toContain('enter G1');
  expect(
    eventsOf(play(state, 'enter A1', 'start-flight A1', 'end-flight'), 'card-drawn'),
  ).toHaveLength(1);
});

test('Counter-Attack repeats a lone sortie, but of a pair only the section card', () => {
  const start = airPosition({
    hands: { axis: ['counter-attack'] },
    specialRules: { airRules: { sorties: { allies: 1 } } },
  });
  const lone = play(sortie(start, 'p-40', ['G1']), 'end-flight', 'play-card counter-attack');
  expect(options(lone, 'sortie')).toEqual(['sortie bf-109', 'sortie storch']);
  const paired = play(
    start,
    'play-card probe-right',
    'sortie p-40',
    'enter M5',
    'start-flight M5',
    'end-flight',
  );
  expect(options(play(paired, 'play-card counter-attack'))).toEqual(['order M9', 'end-orders']);
});

test('with an aircraft in the air, a sortie can only order that one', () => {
  const start = airPosition({ specialRules: { airRules: { sorties: { allies: 2 } } } });
  const state = play(
    idleTurn(play(sortie(start, 'p-40', ['G1']), 'end-flight')),
    'play-card air-sortie',
  );
  expect(options(state, 'sortie')).toEqual(['sortie G1']);
  expect(aircraftHex(play(state, 'sortie G1', 'start-flight G1', 'fly g2', 'end-flight'))).toBe(
    'g2',
  );
});

test('under the commissar an Air Sortie bypasses the chip', () => {
  const start = airPosition({ hands: null, specialRules: { commissar: 'allies' } });
  const committed = play(start, options(start)[0]);
  const state = play(sortie(committed, 'p-40', ['G1']), 'end-flight');
  expect([state.turn, state.players.allies.faceDown]).toEqual([
    2,
    committed.players.allies.faceDown,
  ]);
});

test('there is no sortie in the dark', () => {
  const state = airPosition({
    specialRules: { night: {} },
    dice: ['flag', 'flag', 'flag', 'flag'],
  });
  expect(options(state)).not.toContain('play-card air-sortie');
  expect(options(play(state, 'play-card probe-right'), 'sortie')).toEqual([]);
});

test.each([
  [{ nations: { allies: 'us' } }, ['p-40', 'p-38']],
  [{ nations: { allies: 'us' }, front: 'pacific' }, ['p-40', 'p-38', 'corsair']],
  [{ nations: { allies: 'ru' } }, ['yak']],
  [{ nations: { allies: 'fr' } }, ['p-40', 'spitfire']],
  [{ nations: { axis: 'jp' }, first: 'axis' }, ['zero']],
  [{ nations: { axis: 'it' }, first: 'axis' }, ['bf-109', 'storch']],
  [{ specialRules: { airRules: { aircraft: { allies: ['spitfire'] } } } }, ['spitfire']],
])('with %j the choice is %j', (setting, expected) => {
  expect(models(airPosition(setting))).toEqual(expected);
});
