import type { CarryOver } from '../../campaign/carry-over.js';
import { COUNTER_ATTACK } from '../../campaign/initiative.js';
import { BOOKLET } from '../../campaign/scenarios.js';
import { SIDES, type Side } from '../../side.js';
import { isCarried } from '../briefing.js';
import type { Field } from '../rules/field.js';
import { isNight } from '../rules/vision.js';
import { SUPPORT_KINDS, type SupportKind } from '../scenario/values.js';
import { campOf } from '../state.js';
import { namedForce, type NamedForce } from './names.js';

/** Something that sets a battle apart from the others. */
export type SpecialRule =
  | {
      /** Who holds the initiative, and how it passes. */
      readonly type: 'initiative';
      /** Its holder in turn 1. */
      readonly side: Side;
      /** The highest D10 on which it stays with its holder. */
      readonly staysOn: number;
    }
  | {
      /** The battle is fought in the dark. */
      readonly type: 'night';
      /** The EP to which a block sees an unlit place without night vision. */
      readonly unaided: number;
      /** The same with it. */
      readonly nightVision: number;
    }
  | {
      /** A force comes on during the battle. A `counter-attack` is declared once, and takes the initiative. */
      readonly type: 'entry' | 'counter-attack';
      /** Its owner. */
      readonly side: Side;
      /** The force. */
      readonly force: NamedForce;
      /** The first turn in which it may. */
      readonly fromTurn: number;
    }
  | {
      /** A side knows the real ways underground, may get away by them, or may bring dummies out of them. */
      readonly type: 'knows-exits' | 'exfiltration' | 'tunnel-dummies';
      /** That side. */
      readonly side: Side;
    }
  | {
      /** A side has 3D actions of one kind. */
      readonly type: 'support';
      /** That side. */
      readonly side: Side;
      /** The kind. */
      readonly support: SupportKind;
      /** How many in the whole battle. */
      readonly uses: number;
      /** How many it may request in one turn. */
      readonly perTurn: number;
      /** How many have neither landed nor been requested. */
      readonly left: number;
    }
  | {
      /** An earlier battle has changed a force. */
      readonly type: 'carry-over';
      /** The change. */
      readonly carryOver: CarryOver;
    }
  | {
      /** A rule of the players' own is in force. */
      readonly type: 'house-rule';
      /** Its id. */
      readonly rule: string;
    };

function supportOf({ state, plan }: Field, side: Side): SpecialRule[] {
  const { requests, supportUsed } = campOf(state, side);
  const spent = [...supportUsed, ...requests.map(({ kind }) => kind)];
  return SUPPORT_KINDS.flatMap((support) => {
    const { uses = 0, perTurn = 0 } = plan.support[side][support] ?? {};
    const left = uses - spent.filter((kind) => kind === support).length;
    return uses > 0 ? { type: 'support', side, support, uses, perTurn, left } : [];
  });
}

const entriesOf = (field: Field): SpecialRule[] =>
  field.plan.forces
    // A delayed force's carry-over tells when it enters.
    .filter(
      ({ id, entry }) =>
        entry.length > 0 && !isCarried(field.plan, field.state.carryOvers, id, 'delayed'),
    )
    .map(({ id, side, fromTurn, counterAttacks }) => ({
      type: counterAttacks ? 'counter-attack' : 'entry',
      side,
      force: namedForce(field, id),
      fromTurn: counterAttacks ? Math.max(fromTurn, COUNTER_ATTACK.fromTurn) : fromTurn,
    }));

function undergroundRules({ plan }: Field): SpecialRule[] {
  const { real, knownTo, exfiltration } = plan.undergrounds;
  const withDummies = SIDES.filter(
    (side) =>
      plan.dummyArea[side].length === 0 &&
      plan.roster.some((entry) => entry.side === side && entry.role === 'dummy'),
  );
  return [
    ...(real > 0 ? knownTo : []).map((side) => ({ type: 'knows-exits', side }) as const),
    ...(exfiltration ? [{ type: 'exfiltration', side: 'nato' } as const] : []),
    ...withDummies.map((side) => ({ type: 'tunnel-dummies', side }) as const),
  ];
}

export function specialRulesOf(field: Field): SpecialRule[] {
  const { state, plan, values } = field;
  const { firstInitiative, staysOn } = BOOKLET[plan.number];
  return [
    { type: 'initiative', side: firstInitiative, staysOn },
    ...(isNight(field) ? [{ type: 'night', ...values.nightSight } as const] : []),
    ...entriesOf(field),
    ...undergroundRules(field),
    ...SIDES.flatMap((side) => supportOf(field, side)),
    ...state.carryOvers.map(
      (carried) => ({ type: 'carry-over', carryOver: { ...carried } }) as const,
    ),
    ...(state.houseRules ?? []).map((rule) => ({ type: 'house-rule', rule }) as const),
  ];
}
