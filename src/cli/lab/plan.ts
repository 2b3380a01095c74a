import { settingsOf } from '../game-options.js';
import type { GameDescription, Settings } from '../games/description.js';
import { GAMES } from '../games/index.js';

/** The results are held in memory. */
export const MOST_GAMES = 2_000_000;

/** An experiment. Its results depend on this and on nothing else. */
export interface Plan {
  /** The version of the library. */
  readonly hexfront: string;
  /** The id of the game. */
  readonly game: string;
  /** The revision of its rules. */
  readonly revision: number;
  /** What the command line called the scenario. */
  readonly source: string;
  readonly name: string;
  /** A hash of the scenario, which tells whether two machines had the same. */
  readonly digest: string;
  /** The bot of each side, in the game's order. */
  readonly bots: readonly string[];
  /** The `--rules` of each variant. Any after the first are compared with it. */
  readonly variants: readonly string[];
  /** The rules that were left out of a comparison, as they cannot come into play. */
  readonly idleRules: readonly string[];
  readonly setUp: Settings['setUp'];
  readonly maxTurns: number;
  /** The first seed. Every variant is played once on each of `games` seeds. */
  readonly seed: number;
  readonly games: number;
}

/** One of several equal parts of a plan, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };

/** How a game can end. The first two are wins for the sides, in the game's order. */
export const ENDINGS = ['first', 'second', 'drawn', 'endless', 'threw'] as const;

/** What is kept of one game. */
export interface Played {
  /** Its place in the plan: seed by seed, and within a seed variant by variant. */
  readonly job: number;
  readonly ending: (typeof ENDINGS)[number];
  readonly turns: number;
  readonly scores: readonly [number, number];
  /** What it threw. */
  readonly error?: string;
}

export const descriptionOf = (plan: Plan): GameDescription =>
  GAMES.find(({ id }) => id === plan.game)!;

export const jobCount = (plan: Plan): number => plan.games * plan.variants.length;

export const variantOf = (plan: Plan, job: number): number => job % plan.variants.length;

export const seedOfJob = (plan: Plan, job: number): number =>
  plan.seed + Math.floor(job / plan.variants.length);

/** The seeds are dealt round the shards, so each has its share of every variant. */
export function jobsOf(plan: Plan, { index, count }: Shard): number[] {
  const jobs: number[] = [];
  const width = plan.variants.length;
  for (let round = index - 1; round < plan.games; round += count)
    for (let variant = 0; variant < width; variant++) jobs.push(round * width + variant);
  return jobs;
}

export function settingsOfJob(plan: Plan, job: number): Settings {
  const options = new Map([
    ['rules', plan.variants[variantOf(plan, job)]!],
    ['set-up', plan.setUp],
  ]);
  return settingsOf({ operands: [], options })(seedOfJob(plan, job));
}
