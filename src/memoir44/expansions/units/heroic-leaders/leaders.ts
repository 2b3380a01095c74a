import { defineMark } from '../../../rules/mark.js';
import type { Unit } from '../../../state.js';

export const MOST_LEADERS = 99;

/** On a unit: its leaders, once that is no longer what the scenario says. */
export const leaders = defineMark('leaders', (is) => is.between(0, MOST_LEADERS));

export const leadersWith = (unit: Unit): number =>
  leaders.get(unit) ?? (unit.traits.leader ? 1 : 0);
