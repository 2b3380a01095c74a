import table from '../../../../data/memoir44/expansions/overlord.json';
import { NOWHERE } from '../../../core/hex.js';
import { DECLINE } from '../../actions.js';
import type { Section } from '../../board/board.js';
import { emit, roll, schedule, type Field } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import { isOnBoard, orderOf, type Unit } from '../../state.js';
import { addOrder, findUnordered, WRONG_UNIT } from '../../turn/orders.js';
import { makeQuota } from '../../turn/quotas.js';
import type { Retreat } from '../../turn/retreat.js';
import { removeFigures } from '../../turn/units.js';
import { isAircraft } from '../air/aircraft.js';
import { id, isInFront } from './fronts.js';
import { beginActing, generalsFields, type Generals } from './generals.js';
import { isFinestHour, playsFor, playsOf } from './plays.js';
import type { OverlordTerms } from './terms.js';

interface Orders extends Generals<'initiative-order'> {
  readonly face: 'infantry' | 'armour' | 'star';
}

export interface Loss extends Generals<'initiative-loss'> {
  readonly face: 'flag' | 'grenade';
}

/** The units that answer to a general with no card: one on a line may have his neighbour's order. */
export function unitsOf(field: Field, general: Section): Unit[] {
  const { state } = field;
  return state.units.filter(
    (unit) =>
      unit.side === state.active &&
      isOnBoard(unit) &&
      !orderOf(state, unit) &&
      isInFront(field, unit.hex, general),
  );
}

function mayOrder(field: Field, unit: Unit, face: Orders['face']): boolean {
  const quota = makeQuota(1, { classes: face === 'star' ? null : [face] });
  if (face !== 'star' && isAircraft(unit)) return false;
  return field.rules.fitsQuota(field, unit, quota) && !field.rules.orderBan(field, unit);
}

const victimsOf = (field: Field, { role }: Loss): Unit[] =>
  unitsOf(field, role).filter((unit) => !isAircraft(unit));

function suffer(field: Field, { face }: Loss, victim: Unit): void {
  const { rules } = field;
  const unit = rules.bearer(field, victim);
  if (face === 'flag') {
    const extent = { flags: 1, least: 1, most: 1, taken: 0 };
    return schedule<Retreat>(field, {
      type: 'retreat',
      side: unit.side,
      unit: unit.id,
      source: NOWHERE,
      ...extent,
      rule: id,
    });
  }
  const harm = { cause: 'initiative', rule: id };
  // The figure is lost for certain, even by a unit on which hits must be confirmed.
  if (rules.profile(field, unit).confirmedBy) removeFigures(field, unit, 1, harm);
  else rules.wound(field, victim, 1, harm);
}

export const initiativeHandlers = [
  defineHandler<Generals<'initiative'>, OverlordTerms>({
    type: 'initiative',
    fields: generalsFields,
    pass: DECLINE,
    options(field, { role }, out) {
      const { state } = field;
      if (playsFor(state, role).length > 0 || playsOf(state).some(isFinestHour)) return;
      if (unitsOf(field, role).length > 0) out.push({ type: 'roll-initiative', role });
    },
    perform(field, { role }) {
      const side = field.state.active;
      emit<OverlordTerms>(field, {
        type: 'rule-applied',
        rule: id,
        effect: 'takes-initiative',
        side,
        value: role,
      });
      beginActing(field, { role, half: null });
      for (const face of roll<OverlordTerms>(field, table.initiativeDice, {
        side,
        purpose: 'initiative',
        rule: id,
      })) {
        if (face === 'flag' || face === 'grenade')
          schedule<Loss>(field, { type: 'initiative-loss', role, face });
        else schedule<Orders>(field, { type: 'initiative-order', role, face });
      }
    },
  }),

  defineHandler<Orders, OverlordTerms>({
    type: 'initiative-order',
    fields: (is) => ({ ...generalsFields(is), face: is.oneOf(['infantry', 'armour', 'star']) }),
    pass: DECLINE,
    options(field, { role, face }, out) {
      for (const unit of unitsOf(field, role))
        if (mayOrder(field, unit, face)) out.push({ type: 'order', unit: unit.id });
    },
    perform(field, _, action) {
      if (action.type === 'order') addOrder(field, field.state.units[action.unit]!, null);
    },
    refuse(field, _, action) {
      if (action.type !== 'order') return null;
      const unit = findUnordered(field, action.unit);
      return 'code' in unit ? unit : WRONG_UNIT;
    },
  }),

  defineHandler<Loss, OverlordTerms>({
    type: 'initiative-loss',
    fields: (is) => ({ ...generalsFields(is), face: is.oneOf(['flag', 'grenade']) }),
    waits: (field, loss) => victimsOf(field, loss).length > 1,
    options(field, loss, out) {
      for (const unit of victimsOf(field, loss))
        out.push({ type: 'pick-unit', role: loss.role, unit: unit.id });
    },
    perform(field, loss, action) {
      if (action.type === 'pick-unit') suffer(field, loss, field.state.units[action.unit]!);
    },
    run(field, loss) {
      const [only] = victimsOf(field, loss);
      if (only) suffer(field, loss, only);
    },
  }),
];
