import { expect, test } from 'vitest';
import { heuristicBot } from '../../src/bots/index.js';
import { createRng, fulda } from '../../src/index.js';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);
const SEED = Number(process.env.PROPERTY_SEED ?? 0);
const DUELS = ['fire', 'assault', 'opportunity-fire'];

const atLeast = (odds, n) => Math.round(100 * odds.slice(n).reduce((sum, p) => sum + p, 0));

function expectToHold(told, truth) {
  if (told.refusal?.code === 'hidden-block' || told.refusal?.code === 'no-target') return;
  // Where there are two reasons for no duel, a state may give the secret one.
  if (told.refusal) return expect(truth.refusal).not.toBeNull();
  if (told.assumed.length === 0) return expect(told).toEqual(truth);
  if (truth.refusal) return expect(told.assumed).toContain('assaults');
  for (const [key, low, high] of [
    ['odds', told.worst, told.best],
    ['attackerOdds', told.best, told.worst],
  ]) {
    truth[key].forEach((_, n) => {
      expect(atLeast(truth[key], n)).toBeGreaterThanOrEqual(atLeast(low[key], n));
      expect(atLeast(truth[key], n)).toBeLessThanOrEqual(atLeast(high[key], n));
    });
  }
  for (const side of ['attack', 'defence']) {
    expect(truth[side]).toEqual(expect.arrayContaining(told[side].filter((t) => !t.assumed)));
    expect(told[side].map((t) => t.kind)).toEqual(
      expect.arrayContaining(truth[side].map((t) => t.kind)),
    );
  }
}

/** An action that starts a duel, and each attack between two revealed blocks that is picked. */
function questionsAt(state, action, rng) {
  const shown = state.blocks.filter(({ revealed }) => revealed);
  const pick = () => shown[rng.int(shown.length)].place;
  const pairs = shown.length < 2 ? [] : Array.from({ length: 4 }, () => [pick(), pick()]);
  return [
    (position) => fulda.explainAction(position, action)[0],
    ...pairs.flatMap(([from, to]) =>
      ['light', 'heavy', 'assault'].map((mode) => (at) => fulda.explainAttack(at, from, to, mode)),
    ),
  ];
}

test.each(fulda.scenarios)(
  'a view bounds the true odds, and leaks nothing: $number',
  (scenario) => {
    const bot = heuristicBot(fulda);
    let duels = 0;
    for (let seed = SEED; seed < SEED + RUNS; seed++) {
      const rng = createRng(seed);
      const state = fulda.clone(fulda.createGame(scenario, { setUp: 'ready-made' }, rng));
      while (fulda.outcome(state) === null) {
        const view = fulda.playerView(state, fulda.toAct(state));
        const legal = fulda.legalActions(view);
        // The bot never changes a block's force, which is one of the secrets.
        const action =
          legal[0].type === 'transfer'
            ? legal[rng.int(legal.length)]
            : bot.choose(view, legal, rng);
        if (DUELS.includes(action.type)) {
          duels++;
          const other = fulda.sampleState(view, rng);
          const otherView = fulda.playerView(other, view.viewer);
          for (const ask of questionsAt(state, action, rng)) {
            const told = ask(view);
            expectToHold(told, ask(state));
            expect(ask(otherView)).toEqual(told);
          }
        }
        fulda.step(state, action, rng);
      }
    }
    expect(duels).toBeGreaterThan(0);
  },
  RUNS * 60_000,
);
