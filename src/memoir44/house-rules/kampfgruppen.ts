import table from '../../../data/memoir44/house-rules/kampfgruppen.json';
import { refusal } from '../../core/errors.js';
import { distance } from '../../core/hex.js';
import type { Action } from '../actions.js';
import type { Refusal, RefusalCode } from '../refusals.js';
import { orderedBy, type Field, type Ordered } from '../rules/field.js';
import { defineRule } from '../rules/house-rule.js';
import { defineMark } from '../rules/mark.js';
import { findUnit, orderOf, unitAt, type Unit, type UnitId } from '../state.js';
import { closeOtherMoves } from '../turn/moves.js';
import { findOrder, NO_SUCH_UNIT, NOT_YOURS, spendOrder } from '../turn/orders.js';
import { orderedUnit } from '../turn/take-ground.js';
import { removeFigures } from '../turn/units.js';
import { PROFILES, type UnitType } from '../unit-types.js';
import { isInDesert } from './desert-front.js';
import { nationality, unitsWithNations } from './nationality.js';
import { standStill, standstillSeams } from './standstill.js';

export type KampfgruppeAction = {
  /** Spends a unit's order on handing figures to a neighbour. */
  type: 'transfer';
  /** The ordered unit that gives them. */
  unit: UnitId;
  /** The adjacent unit that receives them. */
  other: UnitId;
  /** How many: 1 or more. */
  figures: number;
};

const id = 'kampfgruppen';
const ban = (code: RefusalCode, reason: string): Refusal => ({
  ...refusal(code, reason),
  rule: id,
});
const NOT_GERMAN = ban('not-german', 'Only German units transfer figures');
const WRONG_CLASS = ban('wrong-class', 'Only infantry and armour transfer figures');
const TOO_WEAK = ban('too-weak', 'That unit has no figure to spare');
const ORDER_USED = ban('order-used', 'A transfer takes the place of both moving and battling');
const NOT_ADJACENT = ban('not-adjacent', 'Figures go only to an adjacent unit');
const OTHER_CATEGORY = ban('other-category', 'Figures go only to a unit of the same category');
const NOT_WEAKENED = ban('not-weakened', 'Figures go only to a unit that is down to its last');
const HAS_MOVED = ban('already-moved', 'A unit that has moved this turn cannot receive figures');
const WRONG_NUMBER = ban('wrong-number', 'That number of figures cannot be transferred');
const REINFORCED = ban('reinforced', 'A unit that has received figures cannot move this turn');

const reinforced = defineMark('reinforced', (is) => is.boolean);

const takesPart = (type: UnitType): boolean =>
  PROFILES[type].class === 'infantry' || PROFILES[type].class === 'armour';

const isGerman = ({ state }: Field, unit: Unit): boolean =>
  nationality(state.scenario, unit.side, unit.traits) === 'de';

const figuresToGive = ({ figures }: Unit): number =>
  Math.min(table.mostGiven, figures - table.giverKeeps);

function giverBan({ field, unit, order }: Ordered): Refusal | null {
  if (!isGerman(field, unit)) return NOT_GERMAN;
  if (!takesPart(unit.type)) return WRONG_CLASS;
  if (figuresToGive(unit) <= 0) return TOO_WEAK;
  return order.spent > 0 || !order.mayBattle || reinforced.get(order) ? ORDER_USED : null;
}

/** The profile tells apart the units of one type that other rules put in classes. */
const isSameCategory = ({ field, unit, profile }: Ordered, other: Unit): boolean =>
  other.type === unit.type &&
  (other.traits.motorised ?? false) === (unit.traits.motorised ?? false) &&
  field.rules.profile(field, other) === profile;

function receiverBan(giver: Ordered, other: Unit): Refusal | null {
  const { field, unit } = giver;
  if (other.side !== unit.side) return NOT_YOURS;
  if (distance(field.board, unit.hex, other.hex) !== 1) return NOT_ADJACENT;
  if (!isGerman(field, other)) return NOT_GERMAN;
  if (!isSameCategory(giver, other)) return OTHER_CATEGORY;
  if (other.figures > table.receiverFigures || field.rules.missingFigures(field, other) <= 0) {
    return NOT_WEAKENED;
  }
  return orderOf(field.state, other)?.spent ? HAS_MOVED : null;
}

const mostFigures = ({ field, unit }: Ordered, other: Unit): number =>
  Math.min(figuresToGive(unit), field.rules.missingFigures(field, other));

function addTransfers(giver: Ordered, out: Action[]): void {
  const { field, unit } = giver;
  for (const hex of field.board.neighbours[unit.hex]!) {
    const other = unitAt(field.state, hex);
    if (!other || receiverBan(giver, other)) continue;
    for (let figures = 1; figures <= mostFigures(giver, other); figures++) {
      out.push({ type: 'transfer', unit: unit.id, other: other.id, figures });
    }
  }
}

function transfer(field: Field, action: KampfgruppeAction): void {
  const { unit, order } = orderedUnit(field, action.unit)!;
  const other = field.state.units[action.other]!;
  closeOtherMoves(field, order);
  spendOrder(order);
  // The card's benefits go too, or Behind Enemy Lines would still give its second move.
  order.card = null;
  if (field.state.outcome) return;
  removeFigures(field, unit, action.figures, { cause: 'transfer', rule: id });
  field.rules.heal(field, other, action.figures, id);
  const receiving = orderOf(field.state, other);
  if (receiving) standStill(receiving, reinforced);
}

function refuseTransfer(field: Field, action: KampfgruppeAction): Refusal | null {
  const order = findOrder(field, action.unit);
  if ('code' in order) return order;
  const other = findUnit(field.state, action.other);
  if (!other) return NO_SUCH_UNIT;
  const giver = orderedBy(field, order);
  const { figures } = action;
  const fits = Number.isInteger(figures) && figures >= 1 && figures <= mostFigures(giver, other);
  return giverBan(giver) ?? receiverBan(giver, other) ?? (fits ? null : WRONG_NUMBER);
}

export const kampfgruppen = defineRule({
  id,
  number: 27,
  title: 'Kampfgruppen',
  summary: 'In the desert, a German unit may spend its order to hand figures to a weak neighbour.',
  matters: (scenario) =>
    isInDesert(scenario) &&
    unitsWithNations(scenario).some(({ type, nation }) => nation === 'de' && takesPart(type)),
  marks: [reinforced],
  amend(below) {
    const standstill = standstillSeams(below, reinforced, REINFORCED);
    return {
      ...standstill,

      otherMoves(mover, out) {
        below.otherMoves(mover, out);
        if (!giverBan(mover)) addTransfers(mover, out);
      },

      perform(field, action) {
        if (action.type === 'transfer') transfer(field, action);
        else below.perform(field, action);
      },

      refuse: (field, action) =>
        action.type === 'transfer'
          ? refuseTransfer(field, action)
          : standstill.refuse(field, action),
    };
  },
});
