import { actorWith, type Actor } from '../../rules/field.js';
import type { Rule } from '../../rules/rule.js';
import { hexesHeld } from '../../turn/medals.js';
import { PROFILES } from '../../unit-types.js';
import { recallCrossHairs } from './cross-hairs.js';

export interface SpottingSeams {
  /** Whether a gun that has a spotter reaches as far as a big gun. */
  spotterAddsRange: (gun: Actor) => boolean;
}

export const spottingSeams: SpottingSeams = { spotterAddsRange: () => true };

const BIG_GUN_DICE = PROFILES['big-gun'].dice;

/** A gun that must see its target itself has no use for a spotter. */
function hasSpotter({ field, unit, profile }: Actor): boolean {
  if (profile.needsSight || !field.rules.countsAs(field, unit, 'artillery')) return false;
  return (field.state.scenario.specialRules?.spotting ?? []).some(
    ({ side, hexes }) =>
      side === unit.side && hexesHeld(field, hexes.map(field.plan.hexOf), side) > 0,
  );
}

/** While a side occupies an observation post, its artillery works as big guns. */
export const forwardSpotting: Rule = {
  id: 'forward-spotting',
  matters: (scenario) => scenario.specialRules?.spotting !== undefined,
  amend: (below) => ({
    marksTargets: (gun) => below.marksTargets(gun) || hasSpotter(gun),

    diceByRange(gun) {
      const own = below.diceByRange(gun);
      return hasSpotter(gun) && gun.field.rules.spotterAddsRange(gun)
        ? [...own, ...BIG_GUN_DICE.slice(own.length)]
        : own;
    },

    vacate(field, unit, hex) {
      below.vacate(field, unit, hex);
      for (const other of field.state.units) {
        if (other.side !== unit.side || !field.rules.countsAs(field, other, 'artillery')) continue;
        if (!field.rules.marksTargets(actorWith(field, other, null)))
          recallCrossHairs(field, other);
      }
    },
  }),
};
