import type { RuleHint, UnitId } from '../../engine.js';

interface Transfer {
  readonly type: 'transfer';
  readonly unit: UnitId;
  readonly other: UnitId;
  readonly figures: number;
}

/** The share of a last figure's danger that one more figure takes away, and two or more. */
const SAVED = [0.35, 0.45];
/** The share that each figure given adds to the giver's own danger. */
const EXPOSED = 0.1;
/** The move that the giver forgoes. */
const MOVE = 0.03;

/** A transfer keeps a medal from the enemy, at the cost of the giver's turn. */
export const hint: RuleHint = (action, { danger, bestAttack }) => {
  const { unit, other, figures } = action as Transfer;
  const saved = SAVED[Math.min(figures, SAVED.length) - 1]! * danger(other);
  return saved - EXPOSED * figures * danger(unit) - bestAttack(unit) - MOVE;
};
