import type { Hint } from '../../../../bots/memoir44/hints.js';
import { exitUnder, type ExitsTerms } from './rule.js';

/** Standing on an exit. Leaving by it must be worth more. */
const AT_EXIT = 0.55;
/** An order for a unit that can leave at once. */
const READY_TO_LEAVE = 0.6;

export const hint: Hint<ExitsTerms> = {
  actions: { exit: () => 1 },
  goals: ({ plan }, side) =>
    plan.objectives.flatMap(({ terms, hexes }) =>
      terms.kind === 'exit' && terms.side === side
        ? hexes.map((hex) => ({ hex, worth: AT_EXIT, keeper: null }))
        : [],
    ),
  prizes: ({ plan }, side) =>
    plan.objectives.flatMap(({ terms, hexes }) =>
      terms.kind === 'exit' && terms.side === side
        ? [{ hexes, medals: Math.max(1, terms.infantryMedals ?? 1) }]
        : [],
    ),
  moveWorth: (_, mover) => (exitUnder(mover) ? READY_TO_LEAVE : null),
};
