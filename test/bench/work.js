import { createRng } from '../../dist/index.js';

/** Plays one seeded game at random through `legalActions` and `step`, and returns its last state. */
export function playOut(game, scenario, options, seed) {
  const rng = createRng(seed);
  const state = game.clone(game.createGame(scenario, options, rng));
  while (game.outcome(state) === null) {
    const actions = game.legalActions(state);
    game.step(state, actions[rng.int(actions.length)], rng);
  }
  return state;
}

/** A whole game, set-up included, counted in player turns. */
export function randomPlayWork(game, scenario, options) {
  let seed = 0;
  return () => playOut(game, scenario, options, seed++).turn;
}

/** Changes if any of the first games is played differently. */
export function checksum(game, scenario, options, games = 50) {
  let sum = 0;
  for (let seed = 0; seed < games; seed++) {
    const { turn, units, outcome } = playOut(game, scenario, options, seed);
    const facts = JSON.stringify([
      turn,
      outcome.winner,
      units.map(({ hex, figures }) => [hex, figures]),
    ]);
    for (const letter of facts) sum = (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0;
  }
  return sum.toString(16).padStart(8, '0');
}
