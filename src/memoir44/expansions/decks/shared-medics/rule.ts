import table from '../../../../../data/memoir44/expansions/breakthrough-deck.json';
import { DECLINE } from '../../../actions.js';
import { FACES, type Face } from '../../../dice.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { roll, schedule, type Field } from '../../../rules/field.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule } from '../../../rules/rule.js';
import { findUnit, isOnBoard, orderOf, type Unit, type UnitId } from '../../../state.js';
import { beginOrders } from '../../../turn/cards.js';
import { addOrder, NO_SUCH_UNIT, NOT_YOURS } from '../../../turn/orders.js';
import { symbolOf } from '../../../unit-types.js';

export type TreatAction = {
  /** Spends one die of Breakthrough's Medics & Mechanics on a figure for a unit. */
  type: 'treat';
  /** A friendly unit that has lost figures. */
  unit: UnitId;
};

interface ShareDice {
  readonly type: 'share-dice';
  /** The dice not yet spent. */
  readonly faces: readonly Face[];
}

const id = 'shared-medics';
const NOTHING_TO_RESTORE = refusal<SharedMedicsTerms>(
  'nothing-to-restore',
  'That unit can get no figure back',
);
const NO_DIE = refusal<SharedMedicsTerms>(
  'no-matching-die',
  "No die left shows a star or that unit's symbol",
);

function patientBan(field: Field, unit: Unit): Refusal | null {
  if (!isOnBoard(unit)) return NO_SUCH_UNIT;
  if (unit.side !== field.state.active) return NOT_YOURS;
  if (field.rules.missingFigures(field, unit) <= 0) return NOTHING_TO_RESTORE;
  return field.rules.orderBan(field, unit);
}

/** The index of the die to spend, or -1. A star serves any unit, so it is kept while it can be. */
function dieFor(field: Field, unit: Unit, faces: readonly Face[]): number {
  const symbol = symbolOf(field.rules.profile(field, unit).class);
  return faces.indexOf(symbol && faces.includes(symbol) ? symbol : 'star');
}

const treatBan = (field: Field, unit: Unit, faces: readonly Face[]): Refusal | null =>
  patientBan(field, unit) ?? (dieFor(field, unit, faces) === -1 ? NO_DIE : null);

const shareHandler = defineHandler<ShareDice, SharedMedicsTerms>({
  type: 'share-dice',
  fields: (is) => ({ faces: is.listOf(is.oneOf(FACES)) }),
  pass: DECLINE,
  options(field, { faces }, out) {
    for (const unit of field.state.units) {
      if (!treatBan(field, unit, faces)) out.push({ type: 'treat', unit: unit.id });
    }
  },
  perform(field, { type, faces }, action) {
    if (action.type !== 'treat') return;
    const unit = field.state.units[action.unit]!;
    schedule<ShareDice>(field, { type, faces: faces.toSpliced(dieFor(field, unit, faces), 1) });
    field.rules.heal(field, unit, 1, id);
    if (!orderOf(field.state, unit)) addOrder(field, unit, null);
  },
  refuse(field, { faces }, action) {
    if (action.type !== 'treat') return null;
    const unit = findUnit(field.state, action.unit);
    return unit ? treatBan(field, unit, faces) : NO_SUCH_UNIT;
  },
});

export interface SharedMedicsTerms {
  action: TreatAction;
  decision: 'share-dice';
  refusal: 'no-matching-die' | 'nothing-to-restore';
  notes: { 'shared-dice': number };
  question: ShareDice;
}

/** Breakthrough's Medics & Mechanics rolls first. Each unit that gets a figure back is ordered. */
export const sharedMedics = makeRule<SharedMedicsTerms>({
  id,
  actions: { treat: { unit: 'unit' } },
  handlers: [shareHandler],
  describe: {
    card: (_, as) => ({ 'shared-dice': as === 'medics-and-mechanics' && table.medicsDice }),
  },
  amend: (below) => ({
    sortLists(field) {
      below.sortLists(field);
      field.state.pending = field.state.pending.map((entry) =>
        entry.type === 'share-dice'
          ? { ...entry, faces: (entry as ShareDice).faces.toSorted() }
          : entry,
      );
    },

    resolveCard(field, command) {
      if (command.as !== 'medics-and-mechanics') return below.resolveCard(field, command);
      const { units, active: side } = field.state;
      beginOrders(field, command, []);
      if (units.every((unit) => patientBan(field, unit))) return;
      const faces = roll(field, table.medicsDice, { side, purpose: command.as, rule: id });
      schedule<ShareDice>(field, { type: 'share-dice', faces });
    },
  }),
});
