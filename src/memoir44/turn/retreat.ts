import type { Hex } from '../../core/hex.js';
import type { Action } from '../actions.js';
import { groundAt } from '../board/landscape.js';
import { shelters } from '../board/terrain.js';
import { refusal } from '../refusals.js';
import { blame } from '../rules/blame.js';
import { actorWith, emit, schedule, type Actor, type Field } from '../rules/field.js';
import { defineHandler } from '../rules/handler.js';
import type { Side } from '../side.js';
import { isOnBoard, NOBODY, type Unit, type UnitId } from '../state.js';
import { attackUnder, type Attack } from './attack.js';
import { enterHex, isLockedIn } from './movement.js';
import type { RuleId } from '../events.js';

/** The seams of retreat. `source` is the attacker's hex, or -1 if the attack came from none. */
export interface RetreatRules {
  /** The flags that the target's owner may ignore. Several sources do not add up. */
  ignorableFlags: (attack: Attack) => number;
  /** The flags that the target must ignore. */
  voidFlags: (attack: Attack) => number;
  /** The most hexes that a unit may retreat for each flag. */
  hexesPerFlag: (unit: Actor) => number;
  /** The unit that goes first: the one that retreats, unless it covers several hexes. */
  leadsRetreat: (field: Field, unit: Unit, source: Hex) => Unit;
  /** Whether a step leads the way that a retreat must go. */
  leadsAway: (unit: Actor, from: Hex, to: Hex, source: Hex) => boolean;
  /** Whether a retreat may take a step into an empty hex, its direction aside. */
  mayRetreat: (unit: Actor, from: Hex, to: Hex) => boolean;
}

/** A retreat in progress. Its owner takes it one hex at a time. */
export interface Retreat {
  readonly type: 'retreat';
  readonly side: Side;
  readonly unit: UnitId;
  readonly source: Hex;
  /** The flags rolled. */
  readonly flags: number;
  /** The fewest hexes that cost no figure, and the most that it may go. */
  readonly least: number;
  readonly most: number;
  readonly taken: number;
  /** The rule that lets it ignore flags. */
  readonly rule: RuleId;
}

/** The flags of an attack that comes from no hex, such as Barrage, move a unit whatever its cover. */
export const isIrresistible = ({ attacker }: Attack): boolean => attacker === null;

export const retreatRules: RetreatRules = {
  ignorableFlags({ field, target: { unit, profile, arm }, to }) {
    let most = Math.max(profile.flags, unit.traits.flags ?? 0);
    for (const feature of groundAt(field, to).features) {
      const row = field.tables.terrain[feature.kind];
      if (shelters(feature, row, unit.side)) most = Math.max(most, row.flags[arm]);
    }
    return most;
  },

  voidFlags: () => 0,

  hexesPerFlag: ({ profile }) => profile.hexesPerFlag,

  leadsRetreat: (_, unit) => unit,

  leadsAway: ({ field: { board, plan }, unit }, from, to) =>
    board.row[to]! - board.row[from]! === (unit.side === plan.top ? -1 : 1),

  mayRetreat: (unit, from, to) =>
    groundAt(unit.field, to).retreatInto &&
    !isLockedIn(unit) &&
    unit.field.rules.entry(unit, from, to) !== 'no',
};

/** The flags that the target must carry out, and those that it may. */
export function flagsInForce(attack: Attack, flags: number): { must: number; may: number } {
  if (isIrresistible(attack)) return { must: flags, may: flags };
  const { rules } = attack.field;
  const may = Math.max(0, flags - rules.voidFlags(attack));
  return { must: Math.min(may, Math.max(0, flags - rules.ignorableFlags(attack))), may };
}

export function scheduleRetreat(attack: Attack, flags: number): void {
  if (flags === 0) return;
  const { field, target, from } = attack;
  const { must, may } = flagsInForce(attack, flags);
  schedule<Retreat>(field, {
    type: 'retreat',
    side: target.unit.side,
    unit: field.rules.bearer(field, target.unit).id,
    source: from,
    flags,
    least: must,
    most: may * field.rules.hexesPerFlag(target),
    taken: 0,
    rule: blame(field, (under) => flagsInForce(attackUnder(under, attack), flags).must),
  });
}

function isStepOpen(unit: Actor, from: Hex, to: Hex, source: Hex): boolean {
  const { rules, state } = unit.field;
  const occupant = state.occupants[to];
  return (
    (occupant === NOBODY || occupant === unit.unit.id) &&
    rules.leadsAway(unit, from, to, source) &&
    rules.mayRetreat(unit, from, to)
  );
}

type Extent = Pick<Retreat, 'source' | 'least' | 'most'>;

/** The paths double with each hex. Up to this many, following them all is quicker than notes. */
const SHORT_RETREAT = 6;

/** The fewest figures lost by going on from a hex; `Infinity` if the retreat can end nowhere. */
function fewestLosses(
  unit: Actor,
  retreat: Extent,
  hex: Hex,
  taken: number,
  notes = retreat.most > SHORT_RETREAT ? new Map<number, number>() : null,
): number {
  const { rules, board } = unit.field;
  const key = taken * board.size + hex;
  const noted = notes?.get(key);
  if (noted !== undefined) return noted;
  let fewest = rules.mayStop(unit, hex) ? Math.max(0, retreat.least - taken) : Infinity;
  if (taken >= retreat.most) return fewest;
  for (const next of board.neighbours[hex]!) {
    if (fewest === 0) break;
    if (!isStepOpen(unit, hex, next, retreat.source)) continue;
    fewest = Math.min(fewest, fewestLosses(unit, retreat, next, taken + 1, notes));
  }
  notes?.set(key, fewest);
  return fewest;
}

const retreating = (field: Field, { unit, source }: Pick<Retreat, 'unit' | 'source'>): Actor =>
  actorWith(field, field.rules.leadsRetreat(field, field.state.units[unit]!, source), null);

/** The figures that so many flags would cost the target, for want of room to retreat. */
export function blockedFlags(attack: Attack, flags: number): number {
  const { field, target, from } = attack;
  const { must, may } = flagsInForce(attack, flags);
  const extent = { source: from, least: must, most: may * field.rules.hexesPerFlag(target) };
  const first = retreating(field, {
    unit: field.rules.bearer(field, target.unit).id,
    source: from,
  });
  return Math.min(must, fewestLosses(first, extent, first.unit.hex, 0));
}

/** The choices that keep the losses as low as they can be. */
function choices(field: Field, retreat: Retreat): Action[] {
  const unit = retreating(field, retreat);
  const { hex } = unit.unit;
  const { source, least, most, taken } = retreat;
  const fewest = fewestLosses(unit, retreat, hex, taken);
  const out: Action[] = [];
  if (fewest !== Infinity && taken < most) {
    for (const to of field.board.neighbours[hex]!) {
      if (
        isStepOpen(unit, hex, to, source) &&
        fewestLosses(unit, retreat, to, taken + 1) === fewest
      ) {
        out.push({ type: 'retreat', to });
      }
    }
  }
  const mayHold = field.rules.mayStop(unit, hex) && Math.max(0, least - taken) === fewest;
  if (mayHold || out.length === 0) out.push({ type: 'hold' });
  return out;
}

function hold(field: Field, retreat: Retreat): void {
  const unit = field.state.units[retreat.unit]!;
  const { flags, least, taken, rule } = retreat;
  const ignored = flags - Math.max(least, taken);
  if (ignored > 0)
    emit(field, { type: 'flags-ignored', unit: unit.id, hex: unit.hex, flags: ignored, rule });
  if (taken >= least) return;
  const blocker = blame(field, (under) => {
    const first = retreating(under, retreat);
    return fewestLosses(first, retreat, first.unit.hex, taken);
  });
  field.rules.wound(field, unit, least - taken, { cause: 'retreat', rule: blocker });
}

function choose(field: Field, retreat: Retreat, action: Action): void {
  if (action.type !== 'retreat') return hold(field, retreat);
  const unit = retreating(field, retreat);
  const { side, source, flags, least, most, taken } = retreat;
  const rule = blame(field, (under) => {
    const same = retreating(under, retreat);
    return (
      taken < flags * under.rules.hexesPerFlag(same) &&
      isStepOpen(same, unit.unit.hex, action.to, source)
    );
  });
  schedule<Retreat>(field, {
    type: 'retreat',
    side,
    unit: retreat.unit,
    source,
    flags,
    least,
    most,
    taken: taken + 1,
    rule: retreat.rule,
  });
  enterHex(unit, action.to, 'retreat', rule);
}

const survives = ({ state }: Field, { unit }: Retreat): boolean => isOnBoard(state.units[unit]!);

export const retreatHandler = defineHandler<Retreat>({
  type: 'retreat',
  fields: (is) => ({
    side: is.side,
    unit: is.unit,
    source: is.hexOrNowhere,
    flags: is.between(0, 12),
    least: is.between(0, 12),
    most: is.count,
    taken: is.count,
    rule: is.word,
  }),
  waits: (field, retreat) => survives(field, retreat) && choices(field, retreat).length > 1,
  options(field, retreat, out) {
    for (const choice of choices(field, retreat)) out.push(choice);
  },
  perform: choose,
  run(field, retreat) {
    if (survives(field, retreat)) choose(field, retreat, choices(field, retreat)[0]!);
  },
  refuse(field, retreat, action) {
    if (action.type === 'hold') return refusal('must-retreat', 'The unit must retreat further');
    if (action.type !== 'retreat') return null;
    const unit = retreating(field, retreat);
    const from = unit.unit.hex;
    if (!field.board.neighbours[from]!.includes(action.to)) {
      return refusal('not-adjacent', 'A retreat goes one hex at a time');
    }
    if (!field.rules.leadsAway(unit, from, action.to, retreat.source)) {
      return refusal('wrong-direction', 'A retreat cannot go that way');
    }
    return isStepOpen(unit, from, action.to, retreat.source)
      ? refusal('needless-losses', 'The unit must take a path with the fewest losses')
      : refusal('retreat-barred', 'The unit cannot retreat into that hex');
  },
});
