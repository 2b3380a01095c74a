import table from '../../../../../data/memoir44/expansions/units.json';
import type { Hex } from '../../../../core/hex.js';
import { stricter } from '../../../board/ground.js';
import { hasTerrain } from '../../../board/landscape.js';
import type { Entry } from '../../../board/terrain.js';
import type { RuleId } from '../../../events.js';
import { refusal } from '../../../refusals.js';
import { emit, type Actor, type Field } from '../../../rules/field.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { checkTraits } from '../../../scenario/terms-checks.js';
import type { Unit } from '../../../state.js';
import { entryBesides, isSea, SEA } from '../ground.js';
import { landed, embarked, hasCraft, isAboard, wasOrderedAboard } from './aboard.js';

export interface BargeSeams {
  /** Whether a unit that is aboard takes a step in its craft, and not on foot. */
  goesByCraft: (mover: Actor, from: Hex, to: Hex) => boolean;
  /** What reaching land does to the move of a landing craft. */
  landingEntry: (mover: Actor, from: Hex, to: Hex) => Entry;
}

export const bargeSeams = openSeams<BargeSeams>({
  goesByCraft: ({ field }, from) => isSea(field, from),
  landingEntry: () => 'stop',
});

const id = 'barges';
const LANDING = refusal<BargesTerms>(
  'landing',
  'A unit cannot battle aboard a landing craft, or as it lands',
);

/** Removes a unit's landing craft for good. */
function disembark(field: Field, unit: Unit, rule: RuleId): void {
  if (!hasCraft(unit)) return;
  landed.set(unit, true);
  emit<BargesTerms>(field, {
    type: 'rule-applied',
    rule,
    effect: 'landed',
    unit: unit.id,
    hex: unit.hex,
  });
}

const sails = (mover: Actor, from: Hex, to: Hex): boolean =>
  isAboard(mover.field, mover.unit) && bargeSeams.of(mover.field).goesByCraft(mover, from, to);

export interface BargesTerms {
  refusal: 'landing';
  effect: 'landed';
  notes: { 'landing-craft': true };
}

/** A landing craft carries its unit over the sea, and is removed when it reaches land. */
export const barges = makeRule<BargesTerms>({
  id,
  checkTerms: checkTraits,
  changesStepsOf: ({ field, unit }) => isAboard(field, unit),
  asks: [bargeSeams],
  marks: [landed, embarked],
  describe: { unit: ({ unit }) => ({ 'landing-craft': hasCraft(unit) }) },
  amend: (below) => ({
    makeOrder(field, unit, card) {
      if (!isAboard(field, unit)) return below.makeOrder(field, unit, card);
      // That card's waivers and second move are for infantry on foot.
      const order = below.makeOrder(field, unit, card === 'behind-enemy-lines' ? null : card);
      embarked.set(order, true);
      return order;
    },

    moveAllowance: (mover) =>
      wasOrderedAboard(mover.order) ? table.landingCraft.move : below.moveAllowance(mover),

    entry(mover, from, to) {
      const { field } = mover;
      const entry = below.entry(mover, from, to);
      if (entry === 'no' || !sails(mover, from, to)) return entry;
      if (hasTerrain(field, to, 'hedgehog')) return 'no';
      return isSea(field, to)
        ? entryBesides(mover, to, SEA)
        : stricter(entry, bargeSeams.of(field).landingEntry(mover, from, to));
    },

    enter(mover, from, how) {
      const { field, unit } = mover;
      if (hasCraft(unit) && !sails(mover, from, unit.hex)) disembark(field, unit, id);
      below.enter(mover, from, how);
    },

    battleBan: (attacker) =>
      wasOrderedAboard(attacker.order) ? LANDING : below.battleBan(attacker),

    mayRetreat: (unit, from, to) =>
      sails(unit, from, to)
        ? unit.field.rules.entry(unit, from, to) !== 'no'
        : below.mayRetreat(unit, from, to),
  }),
});
