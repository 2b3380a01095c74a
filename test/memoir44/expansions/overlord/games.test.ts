import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { heuristicBot } from '../../../../src/bots/index.js';
import { memoir44Words } from '../../../../src/render/memoir44/words.js';
import { createRng, memoir44 } from '../../../../src/index.js';
import { watch } from '../../../properties/memoir44-checks.js';
import { randomScenario } from '../../../properties/random-scenario.js';
import { scenarioOf } from '../../position.js';
import { PUBLISHED } from '../../scenario/published.js';

const ALL = memoir44.houseRules.map(({ id }) => id);

/** Plays at random, and every so often goes on from a save. */
function playOut(scenario, houseRules, seed, most) {
  const rng = createRng(seed);
  let state = memoir44.clone(memoir44.createGame(scenario, { houseRules }, rng));
  const check = watch(state);
  for (let i = 0; i < most && !state.outcome; i++) {
    const legal = memoir44.legalActions(state);
    memoir44.step(state, legal[rng.int(legal.length)], rng);
    if (i < 400) check(state);
    if (i < 400 && i % 7 === 0) state = memoir44.clone(memoir44.load(memoir44.save(state)));
  }
  return state;
}

const FILES = [
  'scenarios/1367-prokhorovka-overlord',
  'scenarios/1517-peleliu-landings-overlord',
  'scenarios/13-omaha-beach-overlord',
  'editor-files/site-13-omaha-beach-overlord',
];

test.skipIf(!existsSync(PUBLISHED)).each(FILES)(
  '%s plays to the end',
  (name) => {
    const { scenario } = memoir44.importM44(readFileSync(`${PUBLISHED}/${name}.m44`));
    expect(scenario.specialRules?.overlord).toBe(true);
    for (const rules of [[], ALL])
      expect(playOut(scenario, rules, 1, 300_000).outcome).not.toBeNull();
  },
  60_000,
);

test('random scenarios keep their cards and can be saved', () => {
  const scenarios = Array.from({ length: 150 }, (_, seed) => randomScenario(seed)).filter(
    ({ specialRules }) => specialRules.overlord,
  );
  expect(scenarios.length).toBeGreaterThan(10);
  scenarios.forEach((scenario, seed) => playOut(scenario, seed % 2 ? ALL : [], seed, 400));
}, 60_000);

test('the heuristic beats random play, and all of it has words', () => {
  const row = (side, line) => [...'BEHKNQTWY'].map((column) => [column + line, `${side} infantry`]);
  const units = Object.fromEntries([...row('allies', 3), ...row('axis', 7)]);
  const bot = heuristicBot(memoir44);
  for (const [seed, more] of [
    {},
    { commissar: 'allies' },
    { airRules: {} },
    { blitz: true },
  ].entries()) {
    const rng = createRng(seed);
    const specialRules = { overlord: true, ...more };
    const scenario = scenarioOf({
      board: 'overlord',
      units,
      medals: 6,
      cards: { allies: 8, axis: 8 },
      specialRules,
    });
    let state = memoir44.createGame(scenario, {}, rng);
    while (!state.outcome) {
      const [legal, view] = [memoir44.legalActions(state), memoir44.playerView(state, 'allies')];
      const action =
        memoir44.toAct(state) === 'allies'
          ? bot.choose(view, legal, rng)
          : legal[rng.int(legal.length)];
      for (const words of [memoir44Words('en'), memoir44Words('fr')]) {
        const lines = [
          words.prompt(state),
          words.action(state, action),
          ...state.events.map((event) => words.event(state, event)),
        ];
        expect(lines.join()).not.toMatch(/undefined|NaN/);
      }
      state = memoir44.applyAction(state, action, rng);
    }
    expect(state.outcome.winner).toBe('allies');
  }
}, 60_000);
