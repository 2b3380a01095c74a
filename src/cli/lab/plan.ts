import type { Choosable, Offer } from '../../core/rules/choice.js';
import { placeOf, seedCount, type Design } from '../../lab/design.js';
import type { Trial } from '../../lab/trial.js';
import { settingsOf } from '../game-options.js';
import type { GameDescription, Settings } from '../games/description.js';
import { GAMES } from '../games/index.js';
import type { Module } from './modules.js';

export interface PlannedScenario {
  /** What the command line called it. */
  readonly source: string;
  readonly name: string;
  readonly digest: string;
  /** What was lost or assumed when its file was read. */
  readonly warnings: readonly Warning[];
}

export interface Warning {
  readonly code: string;
  readonly message: string;
  readonly hex?: string;
}

/** An experiment. Its results depend on this and on nothing else. */
export interface Plan extends Design {
  /** The version of the library. */
  readonly hexfront: string;
  /** The id of the game. */
  readonly game: string;
  /** The revision of its rules. */
  readonly revision: number;
  /** What the command line called the first scenario. */
  readonly source: string;
  readonly name: string;
  /** A hash of the scenarios, which tells whether two machines had the same. */
  readonly digest: string;
  /** It is absent from a shard of version 1, which has one scenario and no record of its rules' use. */
  readonly scenarios?: readonly PlannedScenario[];
  /** The files of `--load`. */
  readonly ruleModules?: readonly Module[];
  /** The files among `bots`. */
  readonly botModules?: readonly Module[];
  /** The bot of each side, in the game's order. */
  readonly bots: readonly string[];
  /** The `--rules` of each variant. Any after the first are compared with it. */
  readonly variants: readonly string[];
  /** The rules that were left out of a comparison, as they cannot come into play. */
  readonly idleRules: readonly string[];
  readonly setUp: Settings['setUp'];
  readonly maxTurns: number;
}

/** One of several equal parts of a plan, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };

/** What is kept of one game. The uses of its rules are only added up. */
export interface Played extends Omit<Trial, 'uses'> {
  /** Its number in the plan. */
  readonly job: number;
}

export const descriptionOf = (plan: Plan): GameDescription =>
  GAMES.find(({ id }) => id === plan.game)!;

/** The seeds are dealt round the shards, so each has its share of every variant. */
export function jobsOf(plan: Plan, { index, count }: Shard): number[] {
  const jobs: number[] = [];
  const width = plan.variants.length;
  for (let round = index - 1; round < seedCount(plan); round += count)
    for (let variant = 0; variant < width; variant++) jobs.push(round * width + variant);
  return jobs;
}

export function settingsOfJob(plan: Plan, job: number, offer?: Offer<Choosable>): Settings {
  const { variant, seed } = placeOf(plan, job);
  const options = new Map([
    ['rules', plan.variants[variant]!],
    ['set-up', plan.setUp],
  ]);
  return settingsOf({ operands: [], options }, offer)(seed);
}

/** Shards of version 1 hold too little for a later report, so they merge into one of their own version. */
export const isOfVersion1 = ({ scenarios }: Plan): boolean => scenarios === undefined;
