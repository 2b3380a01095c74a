import { distance } from '../../core/hex.js';
import { SECTIONS, type Section } from '../board/board.js';
import { CARDS } from '../cards.js';
import { refusal, type Refusal } from '../refusals.js';
import { isInSection, schedule, type Field } from '../rules/field.js';
import { defineHandler } from '../rules/handler.js';
import { findUnit, isOnBoard, type Unit, type UnitId } from '../state.js';
import { makeAttack } from './attack.js';
import { NOT_AN_ENEMY, resolveAttack } from './battle.js';
import { targetBan } from './fire.js';
import { NO_SUCH_UNIT } from './orders.js';

const KINDS = ['barrage', 'air-power'] as const;
type Kind = (typeof KINDS)[number];

/** Barrage or Air Power, while its targets are named. */
interface Targets {
  readonly type: 'targets';
  readonly kind: Kind;
  /** If not `null`, the first target must be in this section. */
  readonly section: Section | null;
  readonly targets: readonly UnitId[];
}

/** The targets that are still to be rolled against. */
interface Bombard {
  readonly type: 'bombard';
  readonly kind: Kind;
  readonly targets: readonly UnitId[];
}

export function beginBombardment(field: Field, kind: Kind, section: Section | null = null): void {
  schedule<Targets>(field, { type: 'targets', kind, section, targets: [] });
}

const ALREADY_NAMED = refusal('already-targeted', 'That unit is already a target');
const NOT_IN_GROUP = refusal('not-in-group', 'Each target must be next to one already named');
const WRONG_SECTION = refusal('wrong-section', "The first target must be in the card's section");

function namingBan(field: Field, { kind, section, targets }: Targets, unit: Unit): Refusal | null {
  const { units, active } = field.state;
  if (unit.side === active) return NOT_AN_ENEMY;
  if (targets.includes(unit.id)) return ALREADY_NAMED;
  if (targets.length > 0) {
    if (!targets.some((id) => distance(field.board, units[id]!.hex, unit.hex) === 1))
      return NOT_IN_GROUP;
  } else if (
    section &&
    !(isInSection(field, unit.hex, section, active) && field.rules.cardReaches(field, unit.hex))
  ) {
    return WRONG_SECTION;
  }
  return targetBan(makeAttack(field, kind, null, unit));
}

const hasRoom = ({ kind, targets }: Targets): boolean => targets.length < CARDS[kind].targets;

const mayNameAny = (field: Field, pending: Targets): boolean =>
  field.state.units.some((unit) => isOnBoard(unit) && !namingBan(field, pending, unit));

/** Whether a bombardment tied to a section could name a first target. */
export const hasTarget = (field: Field, kind: Kind, section: Section): boolean =>
  mayNameAny(field, { type: 'targets', kind, section, targets: [] });

function bombard(field: Field, { kind, targets }: Bombard, id: UnitId): void {
  const rest = targets.filter((other) => other !== id);
  if (rest.length > 0) schedule<Bombard>(field, { type: 'bombard', kind, targets: rest });
  const unit = field.state.units[id]!;
  if (isOnBoard(unit)) resolveAttack(makeAttack(field, kind, null, unit));
}

export const bombardmentHandlers = [
  defineHandler<Targets>({
    type: 'targets',
    fields: (is) => ({
      kind: is.oneOf(KINDS),
      section: is.orNull(is.oneOf(SECTIONS)),
      targets: is.listOf(is.unit),
    }),
    pass: { type: 'end-targets' },
    waits: (field, pending) => hasRoom(pending) && mayNameAny(field, pending),
    options(field, pending, out) {
      if (!hasRoom(pending)) return;
      for (const unit of field.state.units) {
        if (isOnBoard(unit) && !namingBan(field, pending, unit))
          out.push({ type: 'target', target: unit.id });
      }
    },
    perform(field, { kind, section, targets }, action) {
      if (action.type !== 'target') return;
      schedule<Targets>(field, {
        type: 'targets',
        kind,
        section,
        targets: [...targets, action.target],
      });
    },
    run(field, { kind, targets }) {
      if (targets.length > 0) schedule<Bombard>(field, { type: 'bombard', kind, targets });
    },
    refuse(field, pending, action) {
      if (action.type !== 'target') return null;
      const unit = findUnit(field.state, action.target);
      return unit ? namingBan(field, pending, unit) : NO_SUCH_UNIT;
    },
  }),

  // The order matters, since one target's retreat can clear or block another's.
  defineHandler<Bombard>({
    type: 'bombard',
    fields: (is) => ({ kind: is.oneOf(KINDS), targets: is.listOf(is.unit) }),
    options(_, { targets }, out) {
      if (targets.length > 1) for (const target of targets) out.push({ type: 'strike', target });
    },
    perform(field, pending, action) {
      if (action.type === 'strike') bombard(field, pending, action.target);
    },
    run(field, pending) {
      if (pending.targets.length > 0) bombard(field, pending, pending.targets[0]!);
    },
    refuse: (_field, _pending, action) =>
      action.type === 'strike'
        ? refusal('not-targeted', 'That unit is not among the targets left')
        : null,
  }),
];
