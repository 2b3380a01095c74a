import { expect, test } from 'vitest';
import {
  createRecorder,
  createRng,
  fulda,
  loadRecord,
  replay,
  saveRecord,
} from '../../../src/index.js';
import { blockFrom } from '../position.js';

const begin = (start, setUp = 'ready-made') =>
  fulda.createGame(fulda.scenarios[0], { setUp, start }, createRng(1));

test('it sets hands, losses, the turn and the tally', () => {
  const state = begin({
    hands: { nato: ['surge'] },
    losses: { nato: { 'Morris 2': 1, 'Morris 3': 4, 'Dummy 1': 1 } },
    turn: 9,
    tally: { population: 2 },
  });
  expect(state).toMatchObject({ turn: 9, tally: { population: 2, protectedHits: 0 } });
  expect(state.camps.nato.hand).toContain('surge');
  expect(blockFrom(state, 'Morris 2')).toMatchObject({ osl: 3, status: 'on-map' });
  expect(blockFrom(state, 'Morris 3')).toMatchObject({ osl: 0, status: 'eliminated', place: -1 });
  expect(blockFrom(state, 'Dummy 1').status).toBe('eliminated');
  expect(fulda.playerView(state, 'pact').camps.nato.hand).not.toContain('surge');
});

test('the passengers of a lost vehicle come on foot', () => {
  const state = begin({ losses: { pact: { 'Lead platoon 1': 4 } } });
  expect(blockFrom(state, 'Lead platoon 3')).toMatchObject({ status: 'waiting', carrier: -1 });
});

test.each([
  [{ hands: { nato: ['serge'] } }, 'Did you mean "surge"? (at options.start.hands.nato[0])'],
  [{ hands: { nato: ['surge', 'surge'] } }, 'only one "surge" (at options.start.hands.nato[1])'],
  [{ hands: { nato: ['rear-area-scare'] } }, 'options.start.hands.nato[0]'],
  [{ losses: { nato: { 'Moris 2': 1 } } }, 'Did you mean "Morris 2"?'],
  [{ losses: { pact: { 'Morris 2': 1 } } }, 'Unknown key "Morris 2"'],
  [{ losses: { nato: { 'Morris 2': 5 } } }, 'from 0 to 4'],
  [{ turn: 11 }, 'from 1 to 10, but found 11 (at options.start.turn)'],
  [{ medals: {} }, 'Unknown key "medals"'],
])('%j is refused', (start, message) => {
  expect(() => begin(start)).toThrow(message);
});

test.each(fulda.scenarios.map((scenario, seed) => [scenario.name, scenario, seed]))(
  '%s plays its last turn from a start, and its record replays',
  (_, scenario, seed) => {
    const rng = createRng(seed);
    const { roster } = fulda.orderOfBattle(fulda.createGame(scenario, {}, rng));
    const losses = { nato: {}, pact: {} };
    for (const { id, side, name } of roster)
      if (id % 3 === 0 && !roster.some(({ carrier }) => carrier === id))
        losses[side][name] = 1 + rng.int(4);
    const start = { losses, turn: fulda.campaign.booklet[scenario.number].turns };
    const setUp = seed % 2 ? 'printed' : 'ready-made';
    const game = createRecorder(fulda, scenario, { setUp, start }, rng);
    fulda.load(fulda.save(game.state));
    for (let actions; (actions = fulda.legalActions(game.state)).length > 0;)
      game.apply(actions[rng.int(actions.length)], rng);
    expect(game.state.turn).toBe(start.turn);
    fulda.load(fulda.save(fulda.sampleState(fulda.playerView(game.states.at(-3), 'nato'), rng)));
    expect(replay(fulda, loadRecord(fulda, saveRecord(game.record())))).toEqual(game.state);
  },
);
