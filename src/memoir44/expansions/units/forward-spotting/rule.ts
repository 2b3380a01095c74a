import { actorWith, type Actor } from '../../../rules/field.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { hexesHeld } from '../../../turn/medals.js';
import { PROFILES } from '../../../unit-types.js';
import { crossHairSeams, recallCrossHairs, type CrossHairSeams } from '../cross-hairs/rule.js';

export interface SpottingSeams {
  /** Whether a gun that has a spotter reaches as far as a big gun. */
  spotterAddsRange: (gun: Actor) => boolean;
}

export const spottingSeams = openSeams<SpottingSeams>({ spotterAddsRange: () => true });

const BIG_GUN_DICE = PROFILES['big-gun'].dice;

/** A gun that must see its target itself has no use for a spotter. */
function hasSpotter({ field, unit, profile }: Actor): boolean {
  if (profile.needsSight || !field.rules.countsAs(field, unit, 'artillery')) return false;
  return (field.state.scenario.specialRules?.spotting ?? []).some(
    ({ side, hexes }) =>
      side === unit.side && hexesHeld(field, hexes.map(field.plan.hexOf), side) > 0,
  );
}

export interface ForwardSpottingTerms {
  /** @internal */
  seams: CrossHairSeams;
}

/** While a side occupies an observation post, its artillery works as big guns. */
export const forwardSpotting = makeRule<ForwardSpottingTerms>({
  id: 'forward-spotting',
  asks: [spottingSeams, crossHairSeams],
  amend: (below) => ({
    marksTargets: (gun) => below.marksTargets(gun) || hasSpotter(gun),

    diceByRange(gun) {
      const own = below.diceByRange(gun);
      return hasSpotter(gun) && spottingSeams.of(gun.field).spotterAddsRange(gun)
        ? [...own, ...BIG_GUN_DICE.slice(own.length)]
        : own;
    },

    vacate(field, unit, hex) {
      below.vacate(field, unit, hex);
      for (const other of field.state.units) {
        if (other.side !== unit.side || !field.rules.countsAs(field, other, 'artillery')) continue;
        if (!crossHairSeams.of(field).marksTargets(actorWith(field, other, null)))
          recallCrossHairs(field, other);
      }
    },
  }),
});
