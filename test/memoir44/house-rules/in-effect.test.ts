import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';

/** The rarest rules show in about one game in fifty. The search stops at the first. */
const SEEDS = 300;
const TURNS = 60;

const rulesNamedBy = (event) =>
  [event, ...(event.modifiers ?? []), ...(event.faceChanges ?? [])].flatMap(
    ({ rule }) => rule ?? [],
  );

/** The rules that the events name in the first turns of a game between random players. */
function rulesInEffect(scenario, seed) {
  const rng = createRng(seed);
  const state = memoir44.clone(memoir44.createGame(scenario, { houseRules: 'all' }, rng));
  const named = state.events.flatMap(rulesNamedBy);
  while (state.turn <= TURNS && memoir44.outcome(state) === null) {
    const actions = memoir44.legalActions(state);
    memoir44.step(state, actions[rng.int(actions.length)], rng);
    named.push(...state.events.flatMap(rulesNamedBy));
  }
  return new Set(named);
}

/** One game serves the search for every rule. */
const played = new Map();

function shows(id, scenario, seed) {
  const game = `${scenario.name} ${seed}`;
  if (!played.has(game)) played.set(game, rulesInEffect(scenario, seed));
  return played.get(game).has(id);
}

const seeds = Array.from({ length: SEEDS }, (_, index) => index + 1);

test.each(memoir44.houseRules)(
  '$id takes effect in random play on a bundled scenario',
  ({ id }) => {
    const scenarios = memoir44.scenarios.filter((scenario) =>
      memoir44.relevantRules(scenario).includes(id),
    );
    expect(seeds.some((seed) => scenarios.some((scenario) => shows(id, scenario, seed)))).toBe(
      true,
    );
  },
);
