import data from '../../../data/fulda/campaign.json';
import { deepFreeze } from '../../core/commit.js';
import type { Side } from '../side.js';
import type { CarryOver } from './carry-over.js';
import type { ScenarioNumber } from './scenarios.js';

export const LINE_IDS = Object.freeze(['north', 'link', 'south'] as const);

/**
 * One of the campaign's three lines.
 *
 * @useDeclaredType
 */
export type LineId = (typeof LINE_IDS)[number];

/** Two scenarios, of which the first changes the second. */
export interface Line {
  /** In the order in which they are fought. */
  readonly scenarios: readonly ScenarioNumber[];
  /** What each side's win in the first carries over. A draw carries nothing. */
  readonly after: Readonly<Record<Side, readonly CarryOver[]>>;
}

/** The three lines. */
export const LINES = deepFreeze(data.lines) as Readonly<Record<LineId, Line>>;

/** How many lines a side must win in the grand campaign. */
export const STRATEGIC_VICTORY = data.strategicVictory;
