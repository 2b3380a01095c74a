import type { RuleId } from '../../events.js';
import { emit, orderedBy, type Field, type Ordered } from '../../rules/field.js';
import type { Rules } from '../../rules/rule.js';
import { isOnBoard, type Unit } from '../../state.js';
import { makeAttack, type Attack } from '../../turn/attack.js';
import { attackRefusal, hasMoved, isDecidedBy, OUT_OF_RANGE } from '../../turn/fire.js';

// Whether an attack can be made at all shows in no modifier, so the rules that decide it say so.

/** Reports an attack after a move, if only this rule allows it. */
export function reportFireOnTheMove(attack: Attack, rule: RuleId): void {
  const { field, attacker, from } = attack;
  if (!attacker || !hasMoved(attacker) || !isDecidedBy(attack, rule)) return;
  const unit = attacker.unit.id;
  emit(field, { type: 'rule-applied', rule, effect: 'fired-after-moving', unit, hex: from });
}

function reportLostTargets(attacker: Ordered, rule: RuleId): void {
  const { field, unit, order } = attacker;
  if (!order.mayBattle || !isOnBoard(unit)) return;
  for (const target of field.state.units) {
    if (target.side === unit.side || !isOnBoard(target)) continue;
    const attack = makeAttack(field, 'battle', attacker, target);
    if (attackRefusal(attack) !== OUT_OF_RANGE || !isDecidedBy(attack, rule)) continue;
    const effect = 'target-out-of-range';
    emit(field, { type: 'rule-applied', rule, effect, unit: unit.id, hex: target.hex });
  }
}

/** For a rule that shortens a range: reports each target that it costs a unit, once ordered and once moved. */
export const reportingLostTargets = (
  below: Rules,
  rule: RuleId,
  isShortened: (unit: Unit, field: Field) => boolean,
): Pick<Rules, 'afterOrders' | 'endMove'> => ({
  afterOrders(field) {
    below.afterOrders(field);
    for (const order of field.state.orders) {
      if (isShortened(field.state.units[order.unit]!, field))
        reportLostTargets(orderedBy(field, order), rule);
    }
  },

  endMove(mover) {
    below.endMove(mover);
    if (isShortened(mover.unit, mover.field) && !mover.field.state.outcome)
      reportLostTargets(mover, rule);
  },
});
