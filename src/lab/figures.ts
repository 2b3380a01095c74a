import type { RuleUse } from './use.js';

/** A measurement. */
export interface Estimate {
  /** What was seen. */
  readonly value: number;
  /** Its 95% interval, which covers chance only. A mean of fewer than 30 games has none. */
  readonly interval: readonly [low: number, high: number] | null;
}

/** How one side did. */
export interface SideResult {
  /** Its name. */
  readonly side: string;
  /** The games that it won. */
  readonly wins: number;
  /** Its wins over the finished games. */
  readonly winRate: Estimate | null;
  /** Its medals, or in Fulda its blocks lost. */
  readonly score: Estimate | null;
}

/** What a variant changes, over the seeds on which both it and the first variant finished. */
export interface Effect {
  /** The number of those seeds. */
  readonly pairs: number;
  /** The pairs that the first side won only in this variant. */
  readonly gained: number;
  /** Those that it won only in the first. */
  readonly lost: number;
  /** The change in the first side's win rate. */
  readonly winRate: Estimate;
  /** Its interval, widened so that those of all the comparisons hold together. */
  readonly jointInterval: readonly [low: number, high: number];
  /** `not-exercised` if the rule changed no game, and else what `jointInterval` says of the win rate. */
  readonly verdict: 'not-exercised' | 'noise' | 'raises' | 'lowers';
  /** The change in the length. */
  readonly turns: Estimate;
  /** The change in the first side's score less the second's. */
  readonly margin: Estimate;
  /** How much the rule that makes the difference came into play, or `null` if that was not recorded. */
  readonly use: RuleUse | null;
}

/** The games under one choice of rules. Rates and means are over those that finished, and `null` if none did. */
export interface VariantResult {
  /** Its house rules, with commas between, or `none`. */
  readonly rules: string;
  /** The rule of the first variant that it lacks, if rules are left out in turn. */
  readonly leftOut?: string;
  /** All its games. */
  readonly played: number;
  /** Those that came to a result. */
  readonly finished: number;
  /** Those that finished with no winner. */
  readonly draws: number;
  /** Those that were given up. */
  readonly endless: number;
  /** Those in which a bot, a rule or the engine threw. */
  readonly threw: number;
  /** In the game's order. */
  readonly sides: readonly SideResult[];
  /** The length of a game. */
  readonly turns: Estimate | null;
  /** How much each rule that was measured in it came into play. */
  readonly uses: readonly RuleUse[];
  /** `null` for the first variant, and for one that has no pair. */
  readonly effect: Effect | null;
}

/** The figures of one scenario. */
export interface ScenarioResult {
  /** As for the whole run. */
  readonly variants: readonly VariantResult[];
}

/** The figures of a run. */
export interface Summary {
  /** What a side's `score` counts: `medals` or `blocks lost`. */
  readonly score: string;
  /** Over all the scenarios. Any after the first are compared with it. */
  readonly variants: readonly VariantResult[];
  /** The same for each scenario, if there are several. */
  readonly byScenario: readonly ScenarioResult[];
}
