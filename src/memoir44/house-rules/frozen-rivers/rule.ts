import table from '../../../../data/memoir44/house-rules/frozen-rivers.json';
import type { IceSeams } from '../../expansions/terrain/ice/rule.js';
import type { Actor } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { usesTerrain } from '../../scenario/uses.js';
import { weightSeams } from '../armour-classes/seams.js';

const INFANTRY: Readonly<Record<number, number>> = table.infantryByFigures;
const MOST_FIGURES = Math.max(...Object.keys(INFANTRY).map(Number));

/** The row of a unit that rolls a die fewer for each missing figure, if it has one. */
function weightOf(actor: Actor): keyof typeof table.atFullStrength | null {
  const { field, unit, profile } = actor;
  if (profile.class !== 'armour') return profile.class === 'artillery' ? 'artillery' : null;
  return weightSeams.of(field).armourClass(unit);
}

export interface FrozenRiversTerms {
  seams: IceSeams;
}

export const frozenRivers = makeRule<FrozenRiversTerms>({
  id: 'frozen-rivers',
  number: 15,
  title: 'Frozen rivers',
  summary: 'The dice of the ice test depend on the weight of the unit, and ski troops roll none.',
  matters: (scenario) => usesTerrain(scenario, 'frozen-river'),
  asks: [weightSeams],
  amend: (below) => ({
    iceDice(actor) {
      const { unit, profile } = actor;
      if (unit.type === 'ski-troops') return table.skiTroops;
      if (profile.class === 'infantry') return INFANTRY[Math.min(unit.figures, MOST_FIGURES)] ?? 0;
      const weight = weightOf(actor);
      if (!weight) return below.iceDice(actor);
      const missing = Math.max(0, profile.figures - unit.figures);
      return Math.max(0, table.atFullStrength[weight] - missing);
    },
  }),
});
