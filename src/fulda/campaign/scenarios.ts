import data from '../../../data/fulda/campaign.json';
import { deepFreeze } from '../../core/commit.js';
import type { Side } from '../side.js';

/** A scenario's place in the booklet. */
export type ScenarioNumber = 1 | 2 | 3 | 4 | 5 | 6;

export const SCENARIO_NUMBERS: readonly ScenarioNumber[] = Object.freeze([1, 2, 3, 4, 5, 6]);

/** What the booklet prints at the head of a scenario. */
export interface BookletEntry {
  readonly title: string;
  readonly town: string;
  /** The local date and time, such as `1985-02-15 08:00`. */
  readonly date: string;
  readonly turns: number;
  readonly night: boolean;
  readonly firstInitiative: Side;
  /** The highest D10 on which the initiative stays with its holder. */
  readonly staysOn: number;
}

/** The six scenarios, by number. */
export const BOOKLET = deepFreeze(data.scenarios) as Readonly<Record<ScenarioNumber, BookletEntry>>;
