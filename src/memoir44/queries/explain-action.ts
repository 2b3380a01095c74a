import { isFlatAction } from '../../core/actions.js';
import { IllegalActionError } from '../../core/errors.js';
import type { Action } from '../actions.js';
import { flightOf, type Flying } from '../expansions/air/flight.js';
import { targetsOf } from '../expansions/air/missions.js';
import type { BattleBack } from '../expansions/nations/commonwealth.js';
import { readField } from '../field.js';
import { checkAction } from '../play.js';
import { actorOf, actorWith, type Field } from '../rules/field.js';
import type { Position } from '../state.js';
import type { Ambush } from '../turn/ambush.js';
import { makeAttack, type Attack } from '../turn/attack.js';
import { explain, type AttackExplanation } from './explain-attack.js';

const ATTACKING = ['attack', 'target', 'strike', 'ambush', 'battle-back', 'strafe', 'kamikaze'];

function attacksOf(field: Field, action: Action): Attack[] {
  const { units, pending, command } = field.state;
  const decision = pending.at(-1)!;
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
    case 'ambush':
    case 'battle-back': {
      const { defender, attacker } = decision as Ambush | BattleBack;
      const answering = actorWith(field, units[defender]!, null);
      return [makeAttack(field, action.type, answering, units[attacker]!)];
    }
    case 'strafe':
    case 'kamikaze': {
      const kind = action.type === 'strafe' ? 'strafing' : 'kamikaze';
      const targets = targetsOf(flightOf(field, decision as Flying)!, action);
      return targets.map((target) => makeAttack(field, kind, null, units[target]!));
    }
    default:
      return [];
  }
}

/**
 * The attacks that an action would make, as things stand: none for most, and one for each target
 * of a strafing run.
 *
 * @throws `IllegalActionError` for an attack that is not legal, and for a malformed action.
 */
export function explainAction(state: Position, action: Action): AttackExplanation[] {
  if (isFlatAction(action) && !ATTACKING.includes(action.type)) return [];
  const refusal = checkAction(state, action);
  if (refusal) throw new IllegalActionError(refusal);
  return attacksOf(readField(state), action).map(explain);
}
