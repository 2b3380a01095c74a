import data from '../../../data/fulda/campaign.json';
import { deepFreeze } from '../../core/commit.js';
import type { Side } from '../side.js';

/** A scenario's place in the booklet. */
export type ScenarioNumber = 1 | 2 | 3 | 4 | 5 | 6;

export const SCENARIO_NUMBERS: readonly ScenarioNumber[] = Object.freeze([1, 2, 3, 4, 5, 6]);

/** What the booklet prints at the head of a scenario. */
export interface BookletEntry {
  /** The scenario's name, as printed. */
  readonly title: string;
  /** Where it is fought. */
  readonly town: string;
  /** The local date and time, such as `1985-02-15 08:00`. */
  readonly date: string;
  /** How many it lasts. Victory is judged after the last. */
  readonly turns: number;
  /** Whether the rules for the dark apply. */
  readonly night: boolean;
  /** Who holds the initiative in turn 1. */
  readonly firstInitiative: Side;
  /** The highest D10 on which the initiative stays with its holder. */
  readonly staysOn: number;
}

/** The six scenarios, by number. */
export const BOOKLET = deepFreeze(data.scenarios) as Readonly<Record<ScenarioNumber, BookletEntry>>;
