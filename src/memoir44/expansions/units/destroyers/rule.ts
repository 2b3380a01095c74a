import type { Hex } from '../../../../core/hex.js';
import { hasTerrain } from '../../../board/landscape.js';
import type { TerrainKind } from '../../../board/terrain-kinds.js';
import type { Actor, Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { entryBesides, isAnyOf, SEA } from '../ground.js';

const BEACHES: readonly TerrainKind[] = ['beach', 'coastline'];

const isShip = ({ profile }: Actor): boolean => profile.class === 'ship';

const isDeepWater = (field: Field, hex: Hex): boolean =>
  hasTerrain(field, hex, 'ocean') &&
  !field.board.neighbours[hex]!.some((next) => isAnyOf(field, next, BEACHES));

/** A destroyer moves, battles and retreats in the ocean, and keeps clear of the beach. */
export const destroyers = makeRule<{ notes: { 'deep-water': true } }>({
  id: 'destroyers',
  changesStepsOf: isShip,
  describe: { unit: (actor) => ({ 'deep-water': isShip(actor) }) },
  amend: (below) => ({
    entry(mover, from, to) {
      if (!isShip(mover)) return below.entry(mover, from, to);
      return isDeepWater(mover.field, to) ? entryBesides(mover, to, SEA) : 'no';
    },

    battlesFromHex: (attacker) => isShip(attacker) || below.battlesFromHex(attacker),

    mayRetreat: (unit, from, to) =>
      isShip(unit)
        ? unit.field.rules.entry(unit, from, to) !== 'no'
        : below.mayRetreat(unit, from, to),
  }),
});
