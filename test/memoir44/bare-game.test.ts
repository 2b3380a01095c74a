import { expect, test } from 'vitest';
import { heuristicBot, playGame, searchBot } from '../../src/bots/memoir44/index.js';
import { createRecorder, createRng, memoir44, replay } from '../../src/index.js';
import { firepower } from '../../src/memoir44/all-rules.js';
import { createBareMemoir44 } from '../../src/memoir44/engine.js';
import { memoir44Words, renderMemoir44 } from '../../src/render/index.js';

const game = createBareMemoir44({ rules: [firepower] });
const [scenario] = memoir44.scenarios;
const options = { houseRules: ['firepower'] };

test('it has no query and no scenario', () => {
  expect([game.scenarios, game.explainAttack, game.describeCard]).toEqual([
    [],
    undefined,
    undefined,
  ]);
});

test('bots play it as they play the whole game', () => {
  const play = (played) => {
    const bots = { allies: heuristicBot(played), axis: searchBot(played, { iterations: 6 }) };
    return playGame(played, { scenario, options, bots, seed: 1, maxTurns: 4 });
  };
  expect(play(game)).toEqual(play(memoir44));
});

test('records, words and pictures take it', () => {
  const recorder = createRecorder(game, scenario, options, createRng(1));
  const state = recorder.apply(game.legalActions(recorder.state)[0], createRng(2));
  expect(replay(game, recorder.record())).toEqual(state);
  const view = game.playerView(state, 'allies');
  expect(memoir44Words('fr', { game }).prompt(view)).toBe(memoir44Words('fr').prompt(view));
  expect(renderMemoir44(view, { game })).toBe(renderMemoir44(view));
});
