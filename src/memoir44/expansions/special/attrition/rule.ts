import { countFace } from '../../../dice.js';
import { roll, schedule, type Field } from '../../../rules/field.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule } from '../../../rules/rule.js';
import { findUnit, isOnBoard, type Unit, type UnitId } from '../../../state.js';
import { NO_SUCH_UNIT, NOT_YOURS } from '../../../turn/orders.js';
import { removeFigures } from '../../../turn/units.js';

export type AttritionAction = {
  /** Chooses the unit that loses a figure to attrition. */
  type: 'wear-down';
  /** One of the side's own. */
  unit: UnitId;
};

const id = 'attrition';
const ROLL = Object.freeze({ type: 'attrition-roll' } as const);
const LOSS = Object.freeze({ type: 'attrition' } as const);

const maySuffer = (field: Field, unit: Unit): boolean =>
  unit.side === field.state.active && isOnBoard(unit) && field.rules.holdsGround(field, unit);

const rollHandler = defineHandler<typeof ROLL>({
  ...ROLL,
  run(field) {
    const { side, dice } = field.state.scenario.specialRules!.attrition!;
    const faces = roll<AttritionTerms>(field, dice, { side, purpose: 'attrition', rule: id });
    for (let i = countFace(faces, 'grenade'); i > 0; i--) schedule(field, LOSS);
  },
});

const lossHandler = defineHandler<typeof LOSS, AttritionTerms>({
  ...LOSS,
  options(field, _, out) {
    for (const unit of field.state.units)
      if (maySuffer(field, unit)) out.push({ type: 'wear-down', unit: unit.id });
  },
  perform(field, _, action) {
    if (action.type !== 'wear-down') return;
    const unit = field.rules.bearer(field, field.state.units[action.unit]!);
    removeFigures(field, unit, 1, { cause: 'attrition', rule: id });
  },
  refuse({ state }, _, action) {
    if (action.type !== 'wear-down') return null;
    const unit = findUnit(state, action.unit);
    if (!unit) return NO_SUCH_UNIT;
    return unit.side === state.active ? null : NOT_YOURS;
  },
});

export interface AttritionTerms {
  action: AttritionAction;
  decision: 'attrition';
  purpose: 'attrition';
  cause: 'attrition';
}

/** A side rolls at the start of each of its turns, and loses a figure of its choice for each grenade. */
export const attrition = makeRule<AttritionTerms>({
  id,
  actions: { 'wear-down': { unit: 'unit' } },
  handlers: [rollHandler, lossHandler],
  amend: (below) => ({
    startTurn(field) {
      below.startTurn(field);
      const { scenario, active } = field.state;
      if (scenario.specialRules?.attrition?.side === active) schedule(field, ROLL);
    },
  }),
});
