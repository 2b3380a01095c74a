import {
  changeInterval,
  criticalValue,
  mean,
  meanInterval,
  rateInterval,
} from '../bots/statistics.js';
import type { Game } from '../core/game.js';
import { scenarioCount, type Design, type Place } from './design.js';
import type { Effect, Estimate, Summary, VariantResult } from './figures.js';
import { SCORES } from './scores.js';
import type { Trial } from './trial.js';
import { addUse, inKeyOrder, type PlacedUse, type RuleUse } from './use.js';

type Row = Place & Omit<Trial, 'uses'>;

const count = (games: readonly Row[], ending: Row['ending']): number =>
  games.filter((game) => game.ending === ending).length;

const isFinished = ({ ending }: Row): boolean => ending !== 'endless' && ending !== 'threw';

const marginOf = ({ scores }: Row): number => scores[0] - scores[1];

const average = (values: readonly number[]): Estimate | null =>
  values.length === 0 ? null : { value: mean(values), interval: meanInterval(values) };

const rate = (wins: number, games: number): Estimate | null =>
  games === 0 ? null : { value: wins / games, interval: rateInterval(wins / games, games) };

function effectOf(
  first: readonly Row[],
  games: readonly Row[],
  use: RuleUse | null,
  comparisons: number,
): Effect | null {
  const bySeed = new Map(first.filter(isFinished).map((game) => [game.seed, game]));
  const pairs = games.filter(isFinished).flatMap((after) => {
    const before = bySeed.get(after.seed);
    if (!before) return [];
    const win = Number(after.ending === 'first') - Number(before.ending === 'first');
    return [{ win, turns: after.turns - before.turns, margin: marginOf(after) - marginOf(before) }];
  });
  if (pairs.length === 0) return null;
  const changes = {
    pairs: pairs.length,
    gained: pairs.filter(({ win }) => win > 0).length,
    lost: pairs.filter(({ win }) => win < 0).length,
  };
  const jointInterval = changeInterval(changes, criticalValue(comparisons));
  const direction = jointInterval[0] > 0 ? 'raises' : jointInterval[1] < 0 ? 'lowers' : 'noise';
  return {
    ...changes,
    winRate: { value: mean(pairs.map(({ win }) => win)), interval: changeInterval(changes) },
    jointInterval,
    verdict: use?.changed === 0 ? 'not-exercised' : direction,
    turns: average(pairs.map(({ turns }) => turns))!,
    margin: average(pairs.map(({ margin }) => margin))!,
    use,
  };
}

function measure({ sides }: Game, games: readonly Row[]) {
  const finished = games.filter(isFinished);
  return {
    played: games.length,
    finished: finished.length,
    draws: count(games, 'drawn'),
    endless: count(games, 'endless'),
    threw: count(games, 'threw'),
    sides: sides.map((side, i) => {
      const wins = count(games, i === 0 ? 'first' : 'second');
      const score = average(finished.map(({ scores }) => scores[i]!));
      return { side, wins, winRate: rate(wins, finished.length), score };
    }),
    turns: average(finished.map(({ turns }) => turns)),
  };
}

function variantResults(
  game: Game,
  design: Design,
  games: readonly Row[],
  placed: readonly PlacedUse[],
  comparisons: number,
): VariantResult[] {
  const byVariant = design.variants.map((): Row[] => []);
  for (const one of games) byVariant[one.variant]!.push(one);
  const totals = design.variants.map(() => new Map<string, RuleUse>());
  for (const { variant, rule, games, changed, offered, taken } of placed)
    addUse(totals[variant]!, rule, { rule, games, changed, offered, taken });
  return byVariant.map((own, i) => {
    const [uses, leftOut] = [inKeyOrder(totals[i]!), design.leftOut?.[i - 1]];
    const use = (leftOut === undefined ? uses[0] : totals[0]!.get(leftOut)) ?? null;
    return {
      rules: design.variants[i]!,
      ...(leftOut !== undefined && { leftOut }),
      ...measure(game, own),
      uses,
      effect: i === 0 ? null : effectOf(byVariant[0]!, own, use, comparisons),
    };
  });
}

/** The figures of some games of a run, which come in the order of their jobs. */
export function summarise(
  game: Game,
  design: Design,
  games: readonly Row[],
  uses: readonly PlacedUse[],
): Summary {
  const [scenarios, comparisons] = [scenarioCount(design), design.variants.length - 1];
  return {
    score: SCORES[game.id]!.name,
    variants: variantResults(game, design, games, uses, comparisons),
    byScenario: Array.from({ length: scenarios > 1 ? scenarios : 0 }, (_, index) => {
      const isHere = ({ scenario }: { scenario: number }): boolean => scenario === index;
      const [own, ownUses] = [games.filter(isHere), uses.filter(isHere)];
      return { variants: variantResults(game, design, own, ownUses, comparisons * scenarios) };
    }),
  };
}
