import { DEFAULT_MAX_TURNS } from '../../bots/arena.js';
import {
  changeInterval,
  criticalValue,
  mean,
  meanInterval,
  rateInterval,
  type Interval,
} from '../../bots/statistics.js';
import { shellWord } from '../shell-word.js';
import {
  descriptionOf,
  jobCount,
  seedOfJob,
  settingsOfJob,
  variantOf,
  type Plan,
  type Played,
} from './plan.js';
import { SCORES } from './scores.js';

/** How many of the games that threw, and of the endless ones, a report lists. */
export const MOST_LISTED = 10;

/** A measurement, with its 95% interval if there were games enough for one. */
export interface Estimate {
  readonly value: number;
  readonly interval: Interval | null;
}

export interface SideResult {
  readonly side: string;
  readonly wins: number;
  readonly winRate: Estimate | null;
  readonly score: Estimate | null;
}

/** What a variant changes, over the seeds on which both it and the official game finished. */
export interface Effect {
  readonly pairs: number;
  /** The pairs that the first side won only with the variant, and only without it. */
  readonly gained: number;
  readonly lost: number;
  /** The change in the first side's win rate. */
  readonly winRate: Estimate;
  /** Its interval, widened so that those of all the variants hold together. */
  readonly jointInterval: Interval;
  readonly verdict: 'noise' | 'raises' | 'lowers';
  readonly turns: Estimate;
}

/** Rates and means are over the games that finished, and `null` if none did. */
export interface VariantResult {
  readonly rules: string;
  readonly played: number;
  readonly finished: number;
  readonly draws: number;
  readonly endless: number;
  readonly threw: number;
  readonly sides: readonly SideResult[];
  readonly turns: Estimate | null;
  readonly effect: Effect | null;
}

export interface Trouble {
  readonly seed: number;
  readonly error?: string;
  /** The command that plays this game alone. */
  readonly repeat: string;
}

export interface Report {
  readonly plan: Plan;
  readonly planned: number;
  readonly played: number;
  /** What a side's `score` counts. */
  readonly score: string;
  readonly variants: readonly VariantResult[];
  readonly threw: readonly Trouble[];
  readonly endless: readonly Trouble[];
}

const count = (games: readonly Played[], ending: Played['ending']): number =>
  games.filter((game) => game.ending === ending).length;

const isFinished = ({ ending }: Played): boolean => ending !== 'endless' && ending !== 'threw';

const average = (values: readonly number[]): Estimate | null =>
  values.length === 0 ? null : { value: mean(values), interval: meanInterval(values) };

const rate = (wins: number, games: number): Estimate | null =>
  games === 0 ? null : { value: wins / games, interval: rateInterval(wins / games, games) };

function effectOf(
  plan: Plan,
  official: readonly Played[],
  games: readonly Played[],
): Effect | null {
  const bySeed = new Map(official.filter(isFinished).map((one) => [seedOfJob(plan, one.job), one]));
  const pairs = games.filter(isFinished).flatMap((after) => {
    const before = bySeed.get(seedOfJob(plan, after.job));
    if (!before) return [];
    const win = Number(after.ending === 'first') - Number(before.ending === 'first');
    return [{ win, turns: after.turns - before.turns }];
  });
  if (pairs.length === 0) return null;
  const changes = {
    pairs: pairs.length,
    gained: pairs.filter(({ win }) => win > 0).length,
    lost: pairs.filter(({ win }) => win < 0).length,
  };
  const jointInterval = changeInterval(changes, criticalValue(plan.variants.length - 1));
  return {
    ...changes,
    winRate: { value: mean(pairs.map(({ win }) => win)), interval: changeInterval(changes) },
    jointInterval,
    verdict: jointInterval[0] > 0 ? 'raises' : jointInterval[1] < 0 ? 'lowers' : 'noise',
    turns: average(pairs.map(({ turns }) => turns))!,
  };
}

function measure(plan: Plan, games: readonly Played[]): Omit<VariantResult, 'rules' | 'effect'> {
  const finished = games.filter(isFinished);
  return {
    played: games.length,
    finished: finished.length,
    draws: count(games, 'drawn'),
    endless: count(games, 'endless'),
    threw: count(games, 'threw'),
    sides: descriptionOf(plan).game.sides.map((side, i) => {
      const wins = count(games, i === 0 ? 'first' : 'second');
      const score = average(finished.map(({ scores }) => scores[i]!));
      return { side, wins, winRate: rate(wins, finished.length), score };
    }),
    turns: average(finished.map(({ turns }) => turns)),
  };
}

function troubleOf(plan: Plan, { job, error }: Played): Trouble {
  const seed = seedOfJob(plan, job);
  const repeat = [
    `hexfront simulate ${shellWord(plan.source)} --games 1 --seed ${seed}`,
    `--bots ${plan.bots.join(',')}`,
    descriptionOf(plan).flagsText(settingsOfJob(plan, job)),
    ...(plan.maxTurns === DEFAULT_MAX_TURNS ? [] : [`--max-turns ${plan.maxTurns}`]),
  ];
  return { seed, error, repeat: repeat.join(' ') };
}

export const inOrder = (games: readonly Played[]): Played[] =>
  games.toSorted((a, b) => a.job - b.job);

/** The same games give the same report, in whatever order they were played. */
export function makeReport(plan: Plan, played: readonly Played[]): Report {
  const games = inOrder(played);
  const byVariant = plan.variants.map((): Played[] => []);
  for (const game of games) byVariant[variantOf(plan, game.job)]!.push(game);
  const troubles = (kind: Played['ending']): Trouble[] =>
    games
      .filter(({ ending }) => ending === kind)
      .slice(0, MOST_LISTED)
      .map((game) => troubleOf(plan, game));
  return {
    plan,
    planned: jobCount(plan),
    played: games.length,
    score: SCORES[plan.game]!.name,
    variants: byVariant.map((own, i) => ({
      rules: plan.variants[i]!,
      ...measure(plan, own),
      effect: i === 0 ? null : effectOf(plan, byVariant[0]!, own),
    })),
    threw: troubles('threw'),
    endless: troubles('endless'),
  };
}

export const totalOf = ({ variants }: Report, kind: 'endless' | 'threw'): number =>
  variants.reduce((total, variant) => total + variant[kind], 0);
