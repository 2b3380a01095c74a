import type { RuleId } from '../../events.js';
import { emit, type Ordered } from '../../rules/field.js';
import type { Rules } from '../../rules/rule.js';
import { isOnBoard } from '../../state.js';
import type { BaseTerms } from '../../vocabulary.js';

export type Allowances = Pick<Rules, 'moveAllowance' | 'battleAllowance'>;

/** Reports a finished move that a rule's lower allowances cut short, or left without a battle. */
export function reportCuts(mover: Ordered, rule: RuleId, own: Allowances, below: Allowances): void {
  const { field, unit, order } = mover;
  if (!isOnBoard(unit) || field.state.outcome) return;
  const { spent } = order;
  const report = (effect: BaseTerms['effect']): void =>
    emit(field, { type: 'rule-applied', rule, effect, unit: unit.id, hex: unit.hex });
  const allowance = own.moveAllowance(mover);
  if (spent >= allowance && allowance < below.moveAllowance(mover)) report('move-shortened');
  const tooFar = spent > own.battleAllowance(mover) && spent <= below.battleAllowance(mover);
  if (tooFar && order.mayBattle) report('battle-forfeited');
}
