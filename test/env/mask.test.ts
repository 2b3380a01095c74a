import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Game } from '../../src/core/game.js';
import { createEnv } from '../../src/env/index.js';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import * as library from '../../src/memoir44/all-rules.js';
import { createMemoir44 } from '../../src/memoir44/engine.js';
import { game as clubFulda } from '../fulda/club-rules.js';
import { CLUB_RULES, withClubPieces } from '../memoir44/club/club.js';
import { setups } from '../properties/memoir44-setups.js';
import { randomScenario } from '../properties/random-scenario.js';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);
const SEED = Number(process.env.PROPERTY_SEED ?? 16);
const TIME = 120_000 * RUNS;

const equalNumbers = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  a.length === b.length && Array.prototype.every.call(a, (value, i) => value === b[i]);

/** Plays at random through the environment, beside the same game played without it. */
function playBeside(game: Game, scenario, options, seed: number, steps: number): Set<string> {
  const env = createEnv(game, { scenario, options });
  env.reset(seed);
  const dice = createRng(seed);
  const picks = createRng(`picks ${seed}`);
  const state = game.clone(game.createGame(scenario, options, dice));
  const offered = new Set<string>();
  for (let step = 0; step < steps && game.toAct(state) !== null; step++) {
    const legal = game.legalActions(state);
    const indices = env.legalIndices();
    const mask = env.mask();
    let ones = 0;
    for (let i = 0; i < mask.length; i++) ones += mask[i]!;
    const fits =
      env.toAct() === game.toAct(state) &&
      mask.length === env.actionCount &&
      ones === legal.length &&
      indices.every((index) => mask[index] === 1) &&
      JSON.stringify(indices.map(env.actionAt)) === JSON.stringify(legal);
    if (!fits) expect.fail(`The mask differs from legalActions at step ${step}`);

    if (step % 40 === 0) {
      for (const side of game.sides) {
        const seen = env.observe(side);
        const other = game.playerView(game.sampleState(env.view(side), picks), side);
        expect(seen.length).toBe(env.observationSize);
        expect(seen.every((value) => value >= 0 && value <= 1)).toBe(true);
        expect(equalNumbers(env.observeView(other), seen)).toBe(true);
        expect(env.indicesIn(other)).toEqual(side === env.toAct() ? indices : []);
      }
    }

    // By type first, so that rare actions are taken as often as moves.
    const types = [...new Set(legal.map(({ type }) => type))];
    const type = types[picks.int(types.length)];
    const ofType = legal.filter((action) => action.type === type);
    const action = (
      picks.int(2) ? ofType[picks.int(ofType.length)] : legal[picks.int(legal.length)]
    )!;
    types.forEach((name) => offered.add(name));
    env.step(env.indexOf(action));
    game.step(state, action, dice);
  }
  expect(env.state()).toEqual(state);
  return offered;
}

describe('the mask equals legalActions, and an observation keeps every secret', () => {
  const check = (game: Game, arbitrary, runs: number) =>
    fc.assert(
      fc.property(arbitrary, fc.nat(), ({ scenario, options }, seed) => {
        playBeside(game, scenario, options, seed, 400);
      }),
      { seed: SEED, numRuns: runs * RUNS, endOnFailure: true },
    );

  test('with any house rules and add-ons', () => check(memoir44, setups, 12), TIME);

  test(
    'with all house rules',
    () =>
      check(
        memoir44,
        setups.map((setup) => ({ ...setup, options: { houseRules: 'all' } })),
        8,
      ),
    TIME,
  );

  test('in Overlord', { timeout: TIME }, () => {
    let seed = SEED;
    while (!randomScenario(seed).specialRules?.overlord) seed++;
    const offered = playBeside(memoir44, randomScenario(seed), { houseRules: 'all' }, seed, 500);
    expect([...offered]).toEqual(expect.arrayContaining(['deal-card', 'use-card']));
  });

  test("with a club's rules", { timeout: TIME }, () => {
    const game = createMemoir44({ rules: [...Object.values(library), ...CLUB_RULES] });
    const options = { houseRules: CLUB_RULES.map(({ id }) => id) };
    const offered = playBeside(game, withClubPieces(memoir44.scenarios[0]), options, SEED, 1500);
    expect([...offered]).toEqual(expect.arrayContaining(['entrench', 'hit-back']));
  });

  const battles = fulda.scenarios.flatMap((scenario) =>
    ['printed', 'ready-made'].map((setUp) => [scenario.name, setUp, scenario] as const),
  );
  test.each(battles)(
    'in %s, set up as %s',
    (_, setUp, scenario) => {
      for (let run = 0; run < RUNS; run++) playBeside(fulda, scenario, { setUp }, SEED + run, 400);
    },
    TIME,
  );

  test("in Fulda with a club's rules", { timeout: TIME }, () => {
    const options = { setUp: 'ready-made', houseRules: 'all' };
    expect(playBeside(clubFulda, clubFulda.scenarios[3], options, SEED, 1500)).toContain('move');
  });
});
