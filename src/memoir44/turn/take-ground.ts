import { distance, NOWHERE, type Hex } from '../../core/hex.js';
import { DECLINE } from '../actions.js';
import { groundAt } from '../board/landscape.js';
import type { RuleId } from '../events.js';
import { refusal } from '../refusals.js';
import { orderedBy, schedule, type Field, type Ordered } from '../rules/field.js';
import { defineHandler } from '../rules/handler.js';
import { isOnBoard, NOBODY, orderOf, type UnitId } from '../state.js';
import { addAttacks, declareAttack, refuseTarget, type Aftermath } from './battle.js';
import { enterHex, isLockedIn } from './movement.js';

/** The seams of taking ground and overrun. `overran` tells that the attack was itself an overrun. */
export interface GroundRules {
  /** Whether the winner of a close assault may step into the empty hex. */
  mayTakeGround: (attacker: Ordered, to: Hex, overran: boolean) => boolean;
  /** Runs just before it steps in. What this schedules is resolved once it is there. */
  followUp: (attacker: Ordered, overran: boolean) => void;
}

interface TakeGround {
  readonly type: 'take-ground';
  readonly unit: UnitId;
  readonly to: Hex;
  readonly overran: boolean;
}

interface Overrun {
  readonly type: 'overrun';
  readonly unit: UnitId;
}

export const groundRules: GroundRules = {
  mayTakeGround(attacker, to) {
    const { field, unit, profile, order } = attacker;
    if (!profile.takesGround || !order.mayTakeGround || order.halt === 'stop') return false;
    if (
      groundAt(field, to).firstStepOnly &&
      order.previous !== NOWHERE &&
      !field.rules.ignoresTerrain(attacker)
    ) {
      return false;
    }
    return (
      !isLockedIn(attacker) &&
      field.rules.entry(attacker, unit.hex, to) !== 'no' &&
      field.rules.mayStop(attacker, to)
    );
  },

  followUp({ field, unit, profile }, overran) {
    if (profile.overruns && !overran) schedule<Overrun>(field, { type: 'overrun', unit: unit.id });
  },
};

/** The unit with that id, if it is on the board and has an order. */
export function orderedUnit(field: Field, id: UnitId): Ordered | null {
  const unit = field.state.units[id]!;
  const order = isOnBoard(unit) ? orderOf(field.state, unit) : null;
  return order && orderedBy(field, order);
}

export function offerGround(field: Field, { kind, attacker, from, to }: Aftermath): void {
  if (kind !== 'battle' && kind !== 'overrun') return;
  if (field.state.occupants[to] !== NOBODY || distance(field.board, from, to) !== 1) return;
  schedule<TakeGround>(field, {
    type: 'take-ground',
    unit: attacker,
    to,
    overran: kind === 'overrun',
  });
}

/** Steps into an adjacent hex at no cost in movement. Its terrain applies as for a move. */
export function advance(attacker: Ordered, to: Hex, rule?: RuleId): void {
  const { field, unit, order } = attacker;
  order.halt = field.rules.entry(attacker, unit.hex, to);
  enterHex(attacker, to, 'take-ground', rule);
}

export const groundHandlers = [
  defineHandler<TakeGround>({
    type: 'take-ground',
    fields: (is) => ({ unit: is.unit, to: is.hex, overran: is.boolean }),
    pass: DECLINE,
    options(field, { unit, to, overran }, out) {
      const attacker = orderedUnit(field, unit);
      if (
        attacker &&
        field.state.occupants[to] === NOBODY &&
        field.rules.mayTakeGround(attacker, to, overran)
      ) {
        out.push({ type: 'take-ground' });
      }
    },
    perform(field, { unit, to, overran }) {
      const attacker = orderedUnit(field, unit)!;
      field.rules.followUp(attacker, overran);
      advance(attacker, to);
    },
  }),

  defineHandler<Overrun>({
    type: 'overrun',
    fields: (is) => ({ unit: is.unit }),
    pass: DECLINE,
    options(field, { unit }, out) {
      const attacker = orderedUnit(field, unit);
      if (attacker && !field.rules.battleBan(attacker)) addAttacks(attacker, 'overrun', out);
    },
    perform(field, { unit }, action) {
      if (action.type === 'attack')
        declareAttack(field, orderedUnit(field, unit)!.order, action.target, 'overrun');
    },
    refuse(field, { unit }, action) {
      if (action.type !== 'attack') return null;
      return action.unit === unit
        ? refuseTarget(orderedUnit(field, unit)!, action.target, 'overrun')
        : refusal('overrun-first', 'The overrun must be made or declined first');
    },
  }),
];
