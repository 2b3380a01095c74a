import { DEFAULT_MAX_TURNS } from '../../bots/arena.js';
import { jobCount, placeOf } from '../../lab/design.js';
import type { Summary } from '../../lab/figures.js';
import { summarise } from '../../lab/summary.js';
import type { PlacedUse } from '../../lab/use.js';
import { ruleTexts } from '../rule-text.js';
import { shellWord } from '../shell-word.js';
import { descriptionOf, settingsOfJob, type Plan, type Played } from './plan.js';

/** How many of the games that threw, and of the endless ones, a report lists. */
export const MOST_LISTED = 10;

export interface Trouble {
  readonly seed: number;
  readonly error?: string;
  /** The command that plays this game alone. */
  readonly repeat: string;
}

export interface Report extends Summary {
  readonly plan: Plan;
  readonly planned: number;
  readonly played: number;
  readonly threw: readonly Trouble[];
  readonly endless: readonly Trouble[];
}

const listWord = (items: readonly string[]): string => items.map(shellWord).join(',');

/** A merge has not loaded the user's rules, so a variant's text is passed on unread. */
function ruleFlags(plan: Plan, job: number): string[] {
  const text = plan.variants[placeOf(plan, job).variant]!;
  const rules = text === 'random' ? ruleTexts(settingsOfJob(plan, job)).join(',') || 'none' : text;
  const paths = plan.ruleModules?.map(({ path }) => path) ?? [];
  const { ownOptions } = descriptionOf(plan);
  return [
    ...(paths.length > 0 ? [`--load ${listWord(paths)}`] : []),
    ...(paths.length > 0 || ownOptions.includes('rules') ? [`--rules ${rules}`] : []),
    ...(ownOptions.includes('set-up') ? [`--set-up ${plan.setUp}`] : []),
  ];
}

function troubleOf(plan: Plan, { job, error }: Played): Trouble {
  const { seed, scenario } = placeOf(plan, job);
  const { source } = plan.scenarios?.[scenario] ?? plan;
  const repeat = [
    `hexfront simulate ${shellWord(source)} --games 1 --seed ${seed}`,
    `--bots ${listWord(plan.bots)}`,
    ...ruleFlags(plan, job),
    ...(plan.maxTurns === DEFAULT_MAX_TURNS ? [] : [`--max-turns ${plan.maxTurns}`]),
  ];
  return { seed, error, repeat: repeat.join(' ') };
}

export const inOrder = (games: readonly Played[]): Played[] =>
  games.toSorted((a, b) => a.job - b.job);

/** The same games give the same report, in whatever order they were played. */
export function makeReport(
  plan: Plan,
  played: readonly Played[],
  uses: readonly PlacedUse[] = [],
): Report {
  const games = inOrder(played);
  const rows = games.map((game) => ({ ...game, ...placeOf(plan, game.job) }));
  const troubles = (kind: Played['ending']): Trouble[] =>
    games
      .filter(({ ending }) => ending === kind)
      .slice(0, MOST_LISTED)
      .map((game) => troubleOf(plan, game));
  return {
    plan,
    planned: jobCount(plan),
    played: games.length,
    ...summarise(descriptionOf(plan).game, plan, rows, uses),
    threw: troubles('threw'),
    endless: troubles('endless'),
  };
}

export const totalOf = ({ variants }: Report, kind: 'endless' | 'threw'): number =>
  variants.reduce((total, variant) => total + variant[kind], 0);
