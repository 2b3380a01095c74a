import { createRng } from '../../dist/index.js';

/** Plays one seeded game at random through `legalActions` and `step`. */
export function playOut(game, scenario, options, seed) {
  const rng = createRng(seed);
  const state = game.clone(game.createGame(scenario, options, rng));
  let actions = 0;
  for (; game.outcome(state) === null; actions++) {
    const legal = game.legalActions(state);
    game.step(state, legal[rng.int(legal.length)], rng);
  }
  return { state, actions };
}

/** A whole game, set-up included, counted in player turns. */
export function turnsWork(game, scenario, options) {
  let seed = 0;
  return () => playOut(game, scenario, options, seed++).state.turn;
}

/** A whole game of each scenario, counted in actions. */
export function actionsWork(game, scenarios, options) {
  let seed = 0;
  return () =>
    scenarios.reduce((sum, scenario) => sum + playOut(game, scenario, options, seed++).actions, 0);
}

/** The actions of some random games, applied again through `applyAction`. */
export function applyWork(game, scenario, options, games = 10) {
  const records = Array.from({ length: games }, (_, seed) => {
    const [rng, chooser] = [createRng(seed), createRng(`${seed} choices`)];
    const state = game.clone(game.createGame(scenario, options, rng));
    const actions = [];
    while (game.outcome(state) === null) {
      const legal = game.legalActions(state);
      actions.push(legal[chooser.int(legal.length)]);
      game.step(state, actions.at(-1), rng);
    }
    return actions;
  });
  let count = 0;
  return () => {
    const seed = count++ % games;
    const rng = createRng(seed);
    let state = game.createGame(scenario, options, rng);
    for (const action of records[seed]) state = game.applyAction(state, action, rng);
    return records[seed].length;
  };
}

/** Copies of a position some way into a game, as a search makes them. */
export function cloneWork(game, scenario, options) {
  const rng = createRng(1);
  const state = game.clone(game.createGame(scenario, options, rng));
  for (let i = 0; i < 100; i++) {
    const legal = game.legalActions(state);
    game.step(state, legal[rng.int(legal.length)], rng);
  }
  // Keeping the copies stops the compiler from leaving them out.
  const kept = Array.from({ length: 16 }, () => state);
  return () => {
    for (let i = 0; i < 1000; i++) kept[i % 16] = game.clone(state);
    return 1000;
  };
}

/** Changes if any of the first games ends differently. */
export function checksum(game, scenarios, options, games) {
  let sum = 0;
  for (let seed = 0; seed < games; seed++) {
    const { turn, units, blocks, outcome } = playOut(
      game,
      scenarios[seed % scenarios.length],
      options,
      seed,
    ).state;
    const pieces =
      units?.map(({ hex, figures }) => [hex, figures]) ??
      blocks.map(({ place, osl }) => [place, osl]);
    for (const letter of JSON.stringify([turn, outcome.winner, pieces]))
      sum = (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0;
  }
  return sum.toString(16).padStart(8, '0');
}
