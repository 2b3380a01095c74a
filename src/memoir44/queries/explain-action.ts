import { isFlatAction } from '../../core/actions.js';
import { IllegalActionError } from '../../core/errors.js';
import type { BaseAction } from '../actions.js';
import type { Catalogue } from '../game/catalogue.js';
import { readField } from '../game/fields.js';
import { checkAction } from '../game/play.js';
import { actorOf, type Field } from '../rules/field.js';
import type { RuleParts } from '../rules/rule.js';
import type { AnyAction } from '../rules/terms.js';
import type { Pending, Position } from '../state.js';
import { answerOf, type Ambush } from '../turn/ambush.js';
import { makeAttack, type Attack } from '../turn/attack.js';
import { explain, type AttackExplanation } from './explain-attack.js';

type Attacks = (field: Field, pending: Pending, action: AnyAction) => Attack[];

function baseAttacks(field: Field, decision: Pending, action: BaseAction): Attack[] {
  const { units, command } = field.state;
  switch (action.type) {
    case 'attack': {
      const kind = decision.type === 'overrun' ? 'overrun' : 'battle';
      return [makeAttack(field, kind, actorOf(field, units[action.unit]!), units[action.target]!)];
    }
    case 'target':
    case 'strike': {
      const kind = command?.as === 'barrage' ? 'barrage' : 'air-power';
      return [makeAttack(field, kind, null, units[action.target]!)];
    }
    default:
      return [answerOf(field, 'ambush', decision as Ambush)];
  }
}

const BASE_ATTACKS = ['attack', 'target', 'strike', 'ambush'];

const attacksIn = ({ attacks = {} }: RuleParts, type: string): Attacks | undefined =>
  Object.hasOwn(attacks, type) ? (attacks as Record<string, Attacks>)[type] : undefined;

/** The attacks that a legal action would make. */
export function attacksOf(field: Field, action: AnyAction): Attack[] {
  const decision = field.state.pending.at(-1)!;
  if (BASE_ATTACKS.includes(action.type)) return baseAttacks(field, decision, action as BaseAction);
  return field.stack.layers.flatMap(
    ({ rule }) => (rule && attacksIn(rule, action.type)?.(field, decision, action)) ?? [],
  );
}

export function explainAction(
  catalogue: Catalogue,
  state: Position,
  action: AnyAction,
): AttackExplanation[] {
  if (isFlatAction(action) && !BASE_ATTACKS.includes(action.type)) {
    const owner = [...catalogue.contents.rules.values()].find((rule) =>
      attacksIn(rule, action.type),
    );
    // Whether an action of `defineRule` attacks shows only when it is tried.
    if (!owner || (owner.definition && checkAction(catalogue, state, action))) return [];
  }
  const refusal = checkAction(catalogue, state, action);
  if (refusal) throw new IllegalActionError(refusal);
  return attacksOf(readField(catalogue, state), action).map(explain);
}
