import table from '../../../../../data/memoir44/mountains.json';
import { groundAt } from '../../../board/landscape.js';
import { makeRule } from '../../../rules/rule.js';
import { MOUNTAIN_HEIGHT, isMountain } from './height.js';

/** Mountains are reached only by way of hills, and lengthen the range of guns set up on them. */
export const mountainRanges = makeRule<{ notes: { mountain: true } }>({
  id: 'mountain-ranges',
  stepsByTerrain: true,
  describe: { hex: (field, hex) => ({ mountain: isMountain(field, hex) }) },
  amend: (below) => ({
    entry(mover, from, to) {
      const rise = groundAt(mover.field, to).height - groundAt(mover.field, from).height;
      const stranded = mover.profile.class !== 'infantry' && isMountain(mover.field, from);
      return stranded || Math.abs(rise) === MOUNTAIN_HEIGHT ? 'no' : below.entry(mover, from, to);
    },

    cover(attack, feature) {
      const { field, from, to } = attack;
      const sameRange =
        field.tables.terrain[feature.kind].height === MOUNTAIN_HEIGHT &&
        field.land.plateau[from] === field.land.plateau[to];
      return sameRange ? 0 : below.cover(attack, feature);
    },

    diceByRange(attacker) {
      const own = below.diceByRange(attacker);
      const lengthened =
        attacker.profile.class === 'artillery' && own.length === table.artilleryDice.length - 1;
      return lengthened && isMountain(attacker.field, attacker.unit.hex)
        ? table.artilleryDice
        : own;
    },
  }),
});
