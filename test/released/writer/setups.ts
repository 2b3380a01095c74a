// Chooses few games that reach much. The release's source only makes scenarios and lists add-ons.
import { readdirSync, readFileSync } from 'node:fs';
import * as addOns from 'checkout/src/memoir44/expansions/index.ts';
import { randomScenario } from 'checkout/test/properties/random-scenario.ts';
import { fulda, memoir44 } from 'hexfront';
import { firstEffect, play, scenarioOf } from '../play.js';

const RANDOM_SCENARIOS = 1500;
const STEPS = 300;

// 54e4b4c lists its add-ons, and each says where it matters. Later releases export them by name.
const EXPANSIONS = Object.values(addOns).find(Array.isArray) ?? Object.values(addOns);

export const addOnIds = EXPANSIONS.map(({ id }) => id);
export const addOnsOf = (scenario) =>
  memoir44.neededRules?.(scenario) ??
  EXPANSIONS.filter((rule) => rule.matters(scenario)).map(({ id }) => id);

/** What makes a position a kind of its own: each entry of its stack, and each action on offer. */
export function kindsOf({ state, actions }) {
  const decision = state.pending.at(-1)?.type ?? 'end';
  return [
    `decision ${decision}`,
    ...state.pending.map(({ type }) => `pending ${type}`),
    ...new Set(actions.map(({ type }) => `offer ${type} in ${decision}`)),
  ];
}

function reachOf(setup, scenarios) {
  const reach = new Set();
  if (setup.game === 'memoir44')
    for (const id of addOnsOf(scenarioOf(setup, scenarios))) reach.add(`add-on ${id}`);
  for (const position of play(setup, scenarios)) {
    for (const kind of kindsOf(position)) reach.add(kind);
    reach.add(`action ${position.action?.type}`);
    for (const { type, rule, effect, modifiers = [] } of position.state.events) {
      reach.add(`event ${type} ${rule} ${effect}`);
      for (const modifier of modifiers) reach.add(`modifier ${modifier.rule}`);
    }
  }
  return reach;
}

/** Takes the candidate that reaches most that is new, until none reaches anything. */
function cover(candidates, scenarios, reached) {
  const open = candidates.map((setup) => ({ setup, reach: [...reachOf(setup, scenarios)] }));
  const chosen = [];
  for (;;) {
    for (const entry of open) entry.reach = entry.reach.filter((kind) => !reached.has(kind));
    const best = open.reduce((a, b) => (b.reach.length > a.reach.length ? b : a));
    if (best.reach.length === 0) return chosen;
    for (const kind of best.reach) reached.add(kind);
    chosen.push(best.setup);
  }
}

/** Two games that a house rule changes early, as the only one in force. */
function gamesUnder(id, keys, scenarios, gameOf) {
  const found = [];
  for (let round = 0; round < 10; round++)
    for (const key of keys) {
      if (!memoir44.relevantRules(scenarios[key], [id]).includes(id)) continue;
      const setup = { ...gameOf(key, { houseRules: [id] }), seed: `${key} ${round}` };
      const effect = firstEffect({ ...setup, steps: STEPS - 50 }, scenarios);
      if (effect < 0) continue;
      found.push({ ...setup, name: `${id} alone${found.length ? ', again' : ''}`, alone: id });
      if (found.length === 2) return found;
    }
  throw new Error(`Too few games are changed by ${id}`);
}

export function chooseSetups(playthroughs) {
  const scenarios = {};
  for (const file of readdirSync(playthroughs))
    scenarios[file] = memoir44.parseScenario(readFileSync(`${playthroughs}/${file}`, 'utf8'));
  const written = Object.keys(scenarios);
  const random = Array.from({ length: RANDOM_SCENARIOS }, (_, seed) => {
    scenarios[`random ${seed}`] = memoir44.parseScenario(randomScenario(seed));
    return `random ${seed}`;
  });

  const gameOf = (scenario, options, steps = STEPS, game = 'memoir44') => ({
    game,
    scenario,
    options,
    seed: `${scenario}`,
    steps,
  });
  const named = (prefix) => (setup, index) => ({ name: `${prefix}, ${index + 1}`, ...setup });
  const all = { houseRules: memoir44.houseRules.map(({ id }) => id) };
  const setups = memoir44.scenarios.flatMap(({ name }, index) => [
    { name: `${name}, no rules`, ...gameOf(index, {}, 500) },
    { name: `${name}, all rules`, ...gameOf(index, { ...all, skipEmptyAmbush: true }, 500) },
  ]);
  setups.push(...written.map((key) => ({ name: key, ...gameOf(key, {}, 500) })));

  const reached = new Set(setups.flatMap((setup) => [...reachOf(setup, scenarios)]));
  const among = (keys, options) => keys.map((key) => gameOf(key, options));
  setups.push(...cover(among(random.slice(0, 300), {}), scenarios, reached).map(named('add-ons')));
  setups.push(
    ...cover(among(random.slice(0, 600), all), scenarios, reached).map(named('all rules')),
  );
  for (const { id } of memoir44.houseRules)
    setups.push(...gamesUnder(id, random, scenarios, gameOf));

  const battles = fulda.scenarios.map(({ number }, index) => ({
    name: `Fulda ${number}`,
    ...gameOf(index, { setUp: 'ready-made' }, 20_000, 'fulda'),
  }));
  const printed = fulda.scenarios.map(({ number }, index) => ({
    name: `Fulda ${number}, printed set-up`,
    ...gameOf(index, { setUp: 'printed' }, 150, 'fulda'),
  }));
  const others = Array.from({ length: 48 }, (_, seed) => ({
    ...gameOf(seed % battles.length, { setUp: 'ready-made' }, 1200, 'fulda'),
    seed: `other ${seed}`,
  }));
  const met = new Set([...battles, ...printed].flatMap((setup) => [...reachOf(setup, scenarios)]));
  setups.push(...battles, ...printed, ...cover(others, scenarios, met).map(named('Fulda, rare')));

  const used = Object.entries(scenarios).filter(([key]) => setups.some((s) => s.scenario === key));
  return { setups, scenarios: Object.fromEntries(used) };
}
