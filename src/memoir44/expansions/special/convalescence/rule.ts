import numbers from '../../../../../data/memoir44/expansions/special-rules.json';
import { hasTerrain } from '../../../board/landscape.js';
import { countFaces } from '../../../dice.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { isNextToEnemy, orderedBy, roll, type Actor, type Ordered } from '../../../rules/field.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { handSize, type UnitId } from '../../../state.js';
import { closeOtherMoves } from '../../../turn/moves.js';
import { findOrder, spendOrder } from '../../../turn/orders.js';
import { orderedUnit } from '../../../turn/take-ground.js';
import { credit } from '../../credit.js';
import { isOnFoot } from '../../units/vehicles/kinds.js';

export type RecoveryAction = {
  /** Rolls to restore figures in a hospital or an oasis, in place of moving and battling. */
  type: 'recover';
  /** Ordered infantry that has lost figures. */
  unit: UnitId;
};

export interface RecoverySeams {
  /** The dice that a unit rolls to recover where it stands. */
  recoveryDice: (patient: Actor) => number;
}

const isInHospital = ({ field, unit }: Actor): boolean => hasTerrain(field, unit.hex, 'hospital');

const isAtOasis = ({ field: { state, plan }, unit }: Actor): boolean =>
  state.scenario.specialRules?.oasisRecovery?.some((name) => plan.hexOf(name) === unit.hex) ??
  false;

export const recoverySeams = openSeams<RecoverySeams>({
  recoveryDice: (patient) =>
    isInHospital(patient)
      ? numbers.recovery.hospitalDice
      : handSize(patient.field.state, patient.unit.side),
});

const id = 'convalescence';
const NO_CARE = refusal<ConvalescenceTerms>(
  'no-recovery-here',
  'That unit is not on a hex where it can recover',
);
const NOT_INFANTRY = refusal<ConvalescenceTerms>('not-infantry', 'Only infantry recovers');
const UNHURT = refusal<ConvalescenceTerms>('not-damaged', 'That unit has no figure to get back');
const IN_CONTACT = refusal<ConvalescenceTerms>(
  'enemy-adjacent',
  'A unit next to an enemy cannot recover',
);
const ORDER_USED = refusal<ConvalescenceTerms>(
  'order-used',
  'Recovery takes the place of both moving and battling',
);

function recoveryBan(patient: Ordered): Refusal | null {
  const { field, unit, order } = patient;
  if (!isInHospital(patient) && !isAtOasis(patient)) return NO_CARE;
  if (!isOnFoot(patient)) return NOT_INFANTRY;
  if (order.spent > 0 || order.start !== unit.hex || !order.mayBattle) return ORDER_USED;
  if (field.rules.missingFigures(field, unit) <= 0) return UNHURT;
  return isNextToEnemy(field, unit.hex, unit.side) ? IN_CONTACT : null;
}

function recover(patient: Ordered): void {
  const { field, unit, order } = patient;
  closeOtherMoves(field, order);
  spendOrder(order);
  // The card's benefits go too, or Behind Enemy Lines would still give its second move.
  order.card = null;
  if (field.state.outcome) return;
  const rule = credit(field, id, (under) =>
    recoverySeams.of(under).recoveryDice(orderedBy(under, order)),
  );
  const why = { side: unit.side, purpose: 'recovery', rule, unit } as const;
  const faces = roll<ConvalescenceTerms>(field, recoverySeams.of(field).recoveryDice(patient), why);
  field.rules.heal(field, unit, countFaces(faces, ['infantry', 'star']), rule);
}

export interface ConvalescenceTerms {
  action: RecoveryAction;
  refusal: 'enemy-adjacent' | 'no-recovery-here' | 'not-damaged' | 'not-infantry' | 'order-used';
  purpose: 'recovery';
  notes: { recovery: true };
}

/** Ordered infantry in a hospital or at an oasis may roll to get figures back. */
export const convalescence = makeRule<ConvalescenceTerms>({
  id,
  asks: [recoverySeams],
  actions: { recover: { unit: 'unit' } },
  describe: {
    hex: (field, hex) => ({
      recovery:
        hasTerrain(field, hex, 'hospital') ||
        field.state.scenario.specialRules?.oasisRecovery?.map(field.plan.hexOf).includes(hex),
    }),
  },
  amend: (below) => ({
    otherMoves(mover, out) {
      below.otherMoves(mover, out);
      if (!recoveryBan(mover)) out.push({ type: 'recover', unit: mover.unit.id });
    },

    perform(field, action) {
      if (action.type === 'recover') recover(orderedUnit(field, action.unit)!);
      else below.perform(field, action);
    },

    refuse(field, action) {
      if (action.type !== 'recover') return below.refuse(field, action);
      const order = findOrder(field, action.unit);
      return 'code' in order ? order : recoveryBan(orderedBy(field, order));
    },
  }),
});
