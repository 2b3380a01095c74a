import type { Hex } from '../../../core/hex.js';
import { hasTerrain } from '../../board/landscape.js';
import type { BargeSeams } from '../../expansions/units/barges/rule.js';
import { wasOrderedAboard } from '../../expansions/units/barges/aboard.js';
import { isSea } from '../../expansions/units/ground.js';
import { emit, type Actor } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { usesLandingCraft } from '../../scenario/add-ons.js';

const id = 'landing-craft';

/** Whether a step is the second of a craft's move, and one that only its unit can take. */
function goesOnFoot({ field, order }: Actor, from: Hex, to: Hex): boolean {
  if (!wasOrderedAboard(order) || from === order!.start) return false;
  if (!isSea(field, from)) return true;
  return hasTerrain(field, from, 'shore') && hasTerrain(field, to, 'hedgehog');
}

export interface LandingCraftTerms {
  effect: 'went-on-foot';
  /** @internal */
  seams: BargeSeams;
}

/** House rule 8: Landing craft. */
export const landingCraft = makeRule<LandingCraftTerms>({
  id,
  number: 8,
  title: 'Landing craft',
  summary: 'A unit whose craft reaches the shore with its first hex may go one more on foot.',
  matters: usesLandingCraft,
  amend: (below) => ({
    // The craft's allowance and its ban on battle still hold.
    landingEntry: () => 'free',

    goesByCraft: (mover, from, to) =>
      !goesOnFoot(mover, from, to) && below.goesByCraft(mover, from, to),

    enter(mover, from, how) {
      const { field, unit } = mover;
      const { hex } = unit;
      if (how === 'move' && goesOnFoot(mover, from, hex)) {
        emit<LandingCraftTerms>(field, {
          type: 'rule-applied',
          rule: id,
          effect: 'went-on-foot',
          unit: unit.id,
          hex,
        });
      }
      below.enter(mover, from, how);
    },
  }),
});
