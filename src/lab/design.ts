import type { Game } from '../core/game.js';
import type { Chosen } from '../core/rules/choice.js';
import { narrowed, relevantIds } from './rules.js';
import type { Measured } from './use.js';

/** The results are held in memory. */
export const MOST_GAMES = 2_000_000;

/** `alone` sets each rule against the official game, and `leave-out` all but one against all. */
export type Comparison = 'alone' | 'leave-out';

/** The shape of a run. */
export interface Design {
  /** The name of each variant. Any after the first are compared with it. */
  readonly variants: readonly string[];
  /** If the variants after the first each lack one of its rules, the ids of those. */
  readonly leftOut?: readonly string[];
  /** One, if it is absent. */
  readonly scenarios?: readonly unknown[];
  /** The first seed. */
  readonly seed: number;
  /** The games of each variant on each scenario. */
  readonly games: number;
}

/** Where a game stands in its run. */
export interface Place {
  /** The index of its variant. */
  readonly variant: number;
  /** The index of its scenario. */
  readonly scenario: number;
  /** The seed that `playGame` repeats it from. */
  readonly seed: number;
}

export const scenarioCount = ({ scenarios }: Design): number => scenarios?.length ?? 1;

export const seedCount = (design: Design): number => design.games * scenarioCount(design);

export const jobCount = (design: Design): number => seedCount(design) * design.variants.length;

/**
 * A job is a game's number: seed by seed, and within a seed variant by variant. The scenarios take
 * the seeds in turn. If they shared one they would share its deal, and not be independent trials.
 */
export function placeOf(design: Design, job: number): Place {
  const round = Math.floor(job / design.variants.length);
  return {
    variant: job % design.variants.length,
    scenario: round % scenarioCount(design),
    seed: design.seed + round,
  };
}

/** Why a run cannot be played, if it cannot. */
export function faultOf(design: Design): string | undefined {
  if (jobCount(design) > MOST_GAMES)
    return `That makes ${jobCount(design)} games, and a run takes at most ${MOST_GAMES}`;
  const isPastSeeds = seedCount(design) - 1 > Number.MAX_SAFE_INTEGER - design.seed;
  return isPastSeeds ? 'The last seed would pass 2^53 - 1' : undefined;
}

/** A rule that is left out is measured in the first variant, which has it. */
export function measuredIn({ variants, leftOut }: Design, variant: number): Measured {
  if (variant === 0) return variants.length === 1 || leftOut ? 'each' : 'none';
  return leftOut ? 'none' : 'together';
}

export const NOTHING_TO_COMPARE =
  'There is nothing to compare: no chosen rule can come into play in this scenario';

/** The variants that compare the chosen rules, or `null` if none can come into play in any scenario. */
export function variantsToCompare(
  game: Game,
  scenarios: readonly unknown[],
  chosen: Chosen,
  comparison: Comparison,
): { variants: Chosen[]; idle: Chosen; leftOut?: readonly string[] } | null {
  const relevant = new Set(scenarios.flatMap((scenario) => relevantIds(game, scenario, chosen)));
  const all = narrowed(chosen, (id) => relevant.has(id));
  const idle = narrowed(chosen, (id) => !relevant.has(id));
  const ids = all.houseRules;
  if (ids.length === 0) return null;
  if (comparison === 'leave-out') {
    const lacking = ids.map((id) => narrowed(all, (other) => other !== id));
    return { variants: [all, ...lacking], idle, leftOut: ids };
  }
  const alone = ids.map((id) => narrowed(all, (other) => other === id));
  return { variants: [{ houseRules: [] }, ...alone, ...(ids.length > 1 ? [all] : [])], idle };
}
