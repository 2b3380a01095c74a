import table from '../../../../data/memoir44/house-rules/frozen-rivers.json';
import type { IceSeams } from '../../expansions/terrain/ice/rule.js';
import { isOnFoot, isWheeled } from '../../expansions/units/vehicles/kinds.js';
import type { Actor } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { usesTerrain } from '../../scenario/uses.js';
import type { ArmourClass } from '../../unit-types.js';
import { weightSeams } from '../armour-classes/seams.js';

/** A unit with more uses the fullest row. */
const MOST_FIGURES = 4;

/** The row of a unit that rolls a die fewer for each missing figure, if it has one. */
function weightOf(actor: Actor): ArmourClass | 'artillery' | null {
  const { field, unit, profile } = actor;
  if (isWheeled(unit)) return 'light';
  if (profile.class !== 'armour') return profile.class === 'artillery' ? 'artillery' : null;
  return weightSeams.of(field).armourClass(unit);
}

export interface FrozenRiversTerms {
  id: 'frozen-rivers';
  settings: {
    /** The dice of ski troops. */
    skiTroops: number;
    infantryByFigures: Readonly<Record<1 | 2 | 3 | 4, number>>;
    /** Each missing figure or gun takes a die from these. */
    atFullStrength: Readonly<Record<ArmourClass | 'artillery', number>>;
  };
  /** @internal */
  seams: IceSeams;
}

/** House rule 15: Frozen rivers. */
export const frozenRivers = makeRule<FrozenRiversTerms>({
  id: 'frozen-rivers',
  number: 15,
  title: 'Frozen rivers',
  summary: ({ skiTroops }) =>
    `The dice of the ice test depend on the weight of the unit, and ski troops roll ${skiTroops === 0 ? 'none' : skiTroops}.`,
  settings: table,
  limits: { skiTroops: [0, 9], infantryByFigures: [0, 9], atFullStrength: [0, 9] },
  matters: (scenario) => usesTerrain(scenario, 'frozen-river'),
  asks: [weightSeams],
  amend: (below, { skiTroops, infantryByFigures, atFullStrength }) => ({
    iceDice(actor) {
      const { unit, profile } = actor;
      if (unit.type === 'ski-troops') return skiTroops;
      if (isOnFoot(actor))
        return infantryByFigures[Math.min(unit.figures, MOST_FIGURES) as 1 | 2 | 3 | 4] ?? 0;
      const weight = weightOf(actor);
      if (!weight) return below.iceDice(actor);
      const missing = Math.max(0, profile.figures - unit.figures);
      return Math.max(0, atFullStrength[weight] - missing);
    },
  }),
});
