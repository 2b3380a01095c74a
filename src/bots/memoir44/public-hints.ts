import { refuseRule } from '../../core/rules/definition.js';
import { quote } from '../../core/suggest.js';
import type { HintTools, RuleHint } from '../../memoir44/custom/hint.js';
import { attacksOf } from '../../memoir44/queries/explain-action.js';
import { actorOf, actorWith } from '../../memoir44/rules/field.js';
import type { AnyAction } from '../../memoir44/rules/terms.js';
import { isOnBoard, orderOf, type Unit, type UnitId, type View } from '../../memoir44/state.js';
import type { Attack } from '../../memoir44/turn/attack.js';
import { attackWorth } from './harm.js';
import { LAST_RESORT } from './hints.js';
import { bestAttack, danger, outlookOf, type Outlook } from './outlook.js';

/** Scores an action of a rule. A view costs a copy in a rollout, so it is made only on demand. */
export type Score = (action: AnyAction, outlook: Outlook, view: () => View) => number;

const worthOfAttacks = ({ side }: Outlook, attacks: readonly Attack[]): number =>
  attacks.reduce(
    (sum, attack) => sum + (attack.target.unit.side === side ? -1 : 1) * attackWorth(attack),
    0,
  );

export const scoreWithoutHint: Score = (action, outlook) => {
  const attacks = attacksOf(outlook.field, action);
  return attacks.length > 0 ? worthOfAttacks(outlook, attacks) : LAST_RESORT;
};

function hintTools(rule: string, action: AnyAction, outlook: Outlook, view: () => View): HintTools {
  const { field, side, advice } = outlook;

  /** A measure of either side's unit, as that side would take it. */
  const ofUnit = (measure: (own: Outlook, unit: Unit) => number) => (id: UnitId) => {
    const unit = Number.isInteger(id) ? field.state.units[id] : undefined;
    if (!unit) return refuseRule(rule, `Its hint asked about ${quote(id)}, which is no unit's id`);
    if (!isOnBoard(unit)) return 0;
    return measure(
      unit.side === side ? outlook : outlookOf(field, unit.side, advice, outlook.isThorough),
      unit,
    );
  };

  return {
    get view() {
      return view();
    },
    settings: field.stack.settings.get(rule) ?? {},
    danger: ofUnit((own, unit) => danger(own, actorOf(field, unit))),
    bestAttack: ofUnit((own, unit) => {
      const order = orderOf(field.state, unit) ?? field.rules.makeOrder(field, unit, null);
      return bestAttack(own, actorWith(field, unit, order));
    }),
    ownAttacks: () => worthOfAttacks(outlook, attacksOf(field, action)),
  };
}

export const scoreByPublicHint =
  (rule: string, hint: RuleHint): Score =>
  (action, outlook, view) => {
    const worth = hint(action, hintTools(rule, action, outlook, view));
    if (Number.isFinite(worth)) return worth;
    const cause = `Its hint gave ${quote(worth)} for ${quote(action.type)}, not a finite number`;
    return refuseRule(rule, cause);
  };
