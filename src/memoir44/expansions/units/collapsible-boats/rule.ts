import table from '../../../../../data/memoir44/expansions/units.json';
import type { Hex } from '../../../../core/hex.js';
import { stricter } from '../../../board/ground.js';
import type { TerrainKind } from '../../../board/terrain-kinds.js';
import { emit, type Actor, type Field } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { makeRule } from '../../../rules/rule.js';
import { checkTraits } from '../../../scenario/terms-checks.js';
import { isOnBoard, type Unit } from '../../../state.js';
import { LANDING_ON_BRIDGES } from '../../../superseded/collapsible-boats.js';
import { slipsThrough } from '../../../turn/movement.js';
import { entryBesides, isAnyOf, isBridge } from '../ground.js';

const id = 'collapsible-boats';
const RIVERS = table.boats.rivers as readonly TerrainKind[];

/** On a unit: it has used its boats. */
const spent = defineMark('boats-spent', (is) => is.boolean);
/** On an order: the unit has come ashore in a move that no river stops. */
const crossed = defineMark('crossed-river', (is) => is.boolean);

const isRiver = (field: Field, hex: Hex): boolean => isAnyOf(field, hex, RIVERS);

export const hasBoats = (unit: Unit): boolean => unit.traits.boats === true && !spent.get(unit);

const isAfloat = (field: Field, unit: Unit): boolean =>
  hasBoats(unit) && isOnBoard(unit) && isRiver(field, unit.hex);

function spendBoats({ field, unit }: Actor): void {
  spent.set(unit, true);
  emit<CollapsibleBoatsTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect: 'boats-spent',
    unit: unit.id,
  });
}

export interface CollapsibleBoatsTerms {
  effect: 'boats-spent';
  notes: { boats: true };
}

/** Infantry with boats may take to a river once. Afloat, it fights badly and cannot retreat. */
export const collapsibleBoats = makeRule<CollapsibleBoatsTerms>({
  id,
  checkTerms: checkTraits,
  changesStepsOf: ({ unit }) => hasBoats(unit),
  marks: [spent, crossed],
  superseded: [LANDING_ON_BRIDGES],
  describe: { unit: ({ unit }) => ({ boats: hasBoats(unit) }) },
  amend: (below) => ({
    entry(mover, from, to) {
      const { field, unit } = mover;
      if (!hasBoats(unit)) return below.entry(mover, from, to);
      if (isRiver(field, from) && isBridge(field, to)) return 'no';
      if (!isRiver(field, to)) return below.entry(mover, from, to);
      if (!isRiver(field, from)) {
        const hasLanded = isAfloat(field, unit) && !slipsThrough(mover, 'move');
        // A hexside that bars the way up from the river bars the way down to it.
        if (hasLanded || below.entry(mover, to, from) === 'no') return 'no';
      }
      return stricter('stop', entryBesides(mover, to, RIVERS));
    },

    enter(mover, from, how) {
      const { field, unit } = mover;
      if (hasBoats(unit) && isRiver(field, from) && !isRiver(field, unit.hex)) {
        // A route is planned whole, and one that no river stops may cross two.
        if (mover.order && slipsThrough(mover, how)) crossed.set(mover.order, true);
        else spendBoats(mover);
      }
      below.enter(mover, from, how);
    },

    endMove(mover) {
      const { field, unit, order } = mover;
      if (crossed.get(order) && hasBoats(unit) && !isAfloat(field, unit)) spendBoats(mover);
      below.endMove(mover);
    },

    penalty(attack) {
      const { field, attacker } = attack;
      const afloat = attacker !== null && isAfloat(field, attacker.unit);
      return Math.max(below.penalty(attack), afloat ? table.boats.penalty : 0);
    },

    mayRetreat: (actor, from, to) =>
      !(hasBoats(actor.unit) && isRiver(actor.field, from)) && below.mayRetreat(actor, from, to),

    fitsQuota: (field, unit, quota) =>
      !(quota.needs === 'firm-ground' && isAfloat(field, unit)) &&
      below.fitsQuota(field, unit, quota),
  }),
});
