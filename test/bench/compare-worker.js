// One side of a row of `compare.js`. It uses the public API alone, so any build will do.

import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const { dist, game: name, work, rules, required } = JSON.parse(process.argv[2]);
const library = required
  ? createRequire(import.meta.url)(join(dist, 'index.cjs'))
  : await import(pathToFileURL(join(dist, 'index.js')));
const { createRng, [name]: game } = library;
const asked = name === 'fulda' ? { setUp: 'ready-made' } : { houseRules: rules ? 'all' : [] };

// Only the first revision gives the same games in every build. The first release lacks the option.
const hasRevisions = game.createGame(game.scenarios[0], asked, createRng(1)).revision > 1;
const options = hasRevisions ? { ...asked, revision: 1 } : asked;

const STEPS_A_SCENARIO = 4000;
const POSITIONS_A_SCENARIO = 25;
const STEPS_BETWEEN_POSITIONS = 20;

const starts = game.scenarios.map((scenario) => game.createGame(scenario, options, createRng(1)));

/** Plays so many random steps, starting again whenever a game ends. */
function playFrom(start, steps, visit) {
  const rng = createRng(2);
  let state = game.clone(start);
  for (let i = 0; i < steps; i++) {
    if (game.outcome(state)) state = game.clone(start);
    const legal = game.legalActions(state);
    const action = legal[rng.int(legal.length)];
    visit?.(state, action, i);
    game.step(state, action, rng);
  }
  return state;
}

/** The work of a server, which gets each state as text. */
function requests(write, answer) {
  const positions = [];
  for (const start of starts) {
    playFrom(start, POSITIONS_A_SCENARIO * STEPS_BETWEEN_POSITIONS, (state, action, i) => {
      if (i % STEPS_BETWEEN_POSITIONS === 0) positions.push([write(state), action]);
    });
  }
  return {
    actions: positions.length,
    run() {
      const rng = createRng(3);
      return positions.map(([text, action]) => answer(text, action, rng));
    },
  };
}

const VIEWS_A_SCENARIO = 10;
const STEPS_BETWEEN_VIEWS = 40;
const ITERATIONS_A_VIEW = name === 'fulda' ? 25 : 150;

/** The iterations of a search: each samples a state from a view, and plays so many random actions. */
function iterations(length) {
  const views = [];
  for (const start of starts) {
    playFrom(start, VIEWS_A_SCENARIO * STEPS_BETWEEN_VIEWS, (state, _, i) => {
      if (i % STEPS_BETWEEN_VIEWS === 0) views.push(game.playerView(state, game.toAct(state)));
    });
  }
  const sample = game.sampleClone ?? ((view, rng) => game.clone(game.sampleState(view, rng)));
  return {
    actions: views.length * ITERATIONS_A_VIEW,
    run() {
      const rng = createRng(4);
      for (const view of views) {
        for (let iteration = 0; iteration < ITERATIONS_A_VIEW; iteration++) {
          const state = sample(view, rng);
          for (let i = 0; i < length && !game.outcome(state); i++) {
            const legal = game.legalActions(state);
            game.step(state, legal[rng.int(legal.length)], rng);
          }
        }
      }
      return rng.save();
    },
  };
}

const WORKS = {
  sample: () => iterations(0),
  short: () => iterations(5),
  longer: () => iterations(10),
  json: () =>
    requests(
      JSON.stringify,
      (text, action, rng) => game.applyAction(JSON.parse(text), action, rng).events,
    ),
  save: () =>
    requests(game.save, (text, action, rng) => {
      const next = game.applyAction(game.load(text), action, rng);
      game.save(next);
      return next.events;
    }),
  play: () => ({
    actions: starts.length * STEPS_A_SCENARIO,
    run: () =>
      starts.map((start) => {
        const { turn, events } = playFrom(start, STEPS_A_SCENARIO);
        return [turn, events];
      }),
  }),
};

const { actions, run } = WORKS[work]();
process.on('message', () => {
  const before = process.cpuUsage();
  const results = run();
  const { user, system } = process.cpuUsage(before);
  const checksum = createHash('sha1').update(JSON.stringify(results)).digest('hex');
  process.send({ microseconds: (user + system) / actions, checksum });
});
process.send('ready');
