import { expect, test } from 'vitest';
import {
  createRecorder,
  createRng,
  loadRecord,
  memoir44,
  playerRecord,
  replay,
  saveRecord,
} from '../../src/index.js';
import { figuresOn, play, scenarioOf, terrainOn } from './position.js';

const UNITS = {
  E5: 'allies infantry',
  G5: 'allies armour',
  F5: 'axis infantry',
  A1: 'axis armour',
};
const begin = (start, scenario = {}, options = {}) =>
  memoir44.createGame(
    scenarioOf({ units: UNITS, medals: 4, ...scenario }),
    { start, ...options },
    createRng(1),
  );

test('it sets one hand, and the other is dealt from the rest', () => {
  const { players, deck } = begin({ hands: { allies: ['barrage', 'ambush'] } });
  expect(players.allies.hand).toEqual(['barrage', 'ambush']);
  expect(players.axis.hand).toHaveLength(4);
  expect(deck).toHaveLength(60 - 6);
  expect([...deck, ...players.axis.hand]).not.toContain('barrage');
});

test('a puzzle: one hit wins', () => {
  const state = begin(
    {
      hands: { allies: ['probe-centre'], axis: ['probe-left'] },
      medals: { allies: 3, axis: 2 },
      losses: { F5: 3 },
    },
    {},
    { skipEmptyAmbush: true },
  );
  expect([state.players.allies.medals, state.players.axis.medals]).toEqual([3, 2]);
  const won = play(state, 'play-card probe-centre', 'order E5', 'attack E5 F5: infantry star star');
  expect(won.outcome).toEqual({
    winner: 'allies',
    reason: 'medals',
    medals: { allies: 4, axis: 2 },
  });
});

test('a unit that has lost all its figures is gone with its sandbags, and scores nothing', () => {
  const state = begin({ losses: { F5: 4, G5: 1 } }, { terrain: { F5: 'sandbags' } });
  expect([figuresOn(state, 'F5'), figuresOn(state, 'G5'), terrainOn(state, 'F5')]).toEqual([
    0,
    2,
    [],
  ]);
  expect(memoir44.unitAt(state, memoir44.hexNamed(state, 'G5')).strength).toBe(3);
  expect(state.players.allies.medals).toBe(0);
});

test.each([
  [{ hands: { allies: ['barage'] } }, 'Did you mean "barrage"? (at options.start.hands.allies[0])'],
  [
    { hands: { allies: ['barrage'], axis: ['barrage'] } },
    'no "barrage" left (at options.start.hands.axis[0])',
  ],
  [{ hands: { allies: [] } }, 'at least 1 item'],
  [{ hands: { alies: ['barrage'] } }, 'Did you mean "allies"?'],
  [{ medals: { axis: 4 } }, 'from 0 to 3, but found 4 (at options.start.medals.axis)'],
  [{ losses: { H5: 1 } }, 'a hex with a unit (at options.start.losses.H5)'],
  [{ losses: { G5: 4 } }, 'from 0 to 3, but found 4 (at options.start.losses.G5)'],
  [{ losses: { F5: 4, A1: 3 } }, 'over at once (at options.start)'],
  [{ hand: {} }, 'Did you mean "hands"?'],
  [null, 'Expected an object'],
])('%j is refused', (start, message) => {
  expect(() => begin(start)).toThrow(message);
});

test('a banned card cannot start in the hand', () => {
  const specialRules = { bannedCards: [{ side: 'axis', cards: ['air-power'] }] };
  expect(() => begin({ hands: { axis: ['air-power'] } }, { specialRules })).toThrow(
    'out of that hand',
  );
});

test("a record holds it, and a side's copy does not show the other hand", () => {
  const start = { hands: { axis: ['barrage'] }, medals: { axis: 1 }, losses: { E5: 2 } };
  const recorder = createRecorder(memoir44, scenarioOf({ units: UNITS }), { start }, createRng(1));
  const record = loadRecord(memoir44, saveRecord(recorder.record()));
  expect(record.options).toEqual({ start });
  expect(replay(memoir44, record)).toEqual(recorder.state);
  expect(JSON.stringify(playerRecord(memoir44, record, 'allies'))).not.toContain('barrage');
});

test.each(memoir44.scenarios.map((scenario, seed) => [scenario.name, scenario, seed]))(
  '%s saves, samples and plays from a start, under all house rules',
  (_, scenario, seed) => {
    const rng = createRng(seed);
    const plain = memoir44.createGame(scenario, { houseRules: 'all' }, rng);
    const losses = Object.fromEntries(
      plain.units
        .filter(({ hex, id }) => plain.occupants[hex] === id && id % 3 === 0)
        .map((unit) => [memoir44.hexName(plain, unit.hex), 1 + rng.int(unit.figures)]),
    );
    const hands = {
      allies: ['pincer-move', 'recon-in-force', 'probe-left'],
      axis: ['dig-in', 'probe-left'],
    };
    let state = memoir44.createGame(scenario, { houseRules: 'all', start: { hands, losses } }, rng);
    expect(state.players.allies.hand).toEqual(hands.allies);
    for (let i = 0; i < 60 && !state.outcome; i++) {
      if (i % 20 === 0) {
        expect(memoir44.load(memoir44.save(state))).toEqual(state);
        memoir44.load(memoir44.save(memoir44.sampleState(memoir44.playerView(state, 'axis'), rng)));
      }
      const actions = memoir44.legalActions(state);
      state = memoir44.applyAction(state, actions[rng.int(actions.length)], rng);
    }
  },
);

test('it is judged at once, even if piles are chosen before the first turn', () => {
  const withPiles = (start) => begin(start, {}, { houseRules: ['section-piles'] });
  const state = withPiles({ medals: { allies: 2 } });
  expect(memoir44.load(memoir44.save(state)).players.allies.medals).toBe(2);
  expect(() => withPiles({ losses: { F5: 4, A1: 3 } })).toThrow('over at once');
});
