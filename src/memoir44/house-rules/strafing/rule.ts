import table from '../../../../data/memoir44/house-rules/strafing.json';
import { groundAt } from '../../board/landscape.js';
import { TERRAIN_KINDS, type TerrainKind } from '../../board/terrain-kinds.js';
import { mayFly } from '../../expansions/air/aircraft.js';
import type { CamouflageTerms } from '../../expansions/special/camouflage/rule.js';
import { isCamouflaged } from '../../expansions/special/camouflage/tokens.js';
import { refusal } from '../../refusals.js';
import { makeRule } from '../../rules/rule.js';
import type { Attack } from '../../turn/attack.js';

const CAMOUFLAGED = refusal<CamouflageTerms>('camouflaged', 'A camouflaged unit cannot be strafed');
const SHELTERED = refusal<StrafingTerms>(
  'sheltered',
  'A unit in a cave or a building cannot be strafed',
);

const isStrafedIn = ({ kind, field, to }: Attack, kinds: readonly string[]): boolean =>
  kind === 'strafing' && groundAt(field, to).kinds.some((own) => kinds.includes(own));

export interface StrafingTerms {
  id: 'strafing';
  settings: {
    /** Where a unit cannot be strafed. */
    shelters: readonly TerrainKind[];
    /** Where stars miss. */
    woods: readonly TerrainKind[];
  };
  refusal: 'sheltered';
}

/** House rule 19: Strafing. */
export const strafing = makeRule<StrafingTerms>({
  id: 'strafing',
  number: 19,
  title: 'Strafing',
  summary: 'Camouflage, caves and buildings stop strafing, and in woods its stars miss.',
  settings: table as StrafingTerms['settings'],
  limits: { shelters: TERRAIN_KINDS, woods: TERRAIN_KINDS },
  matters: (scenario) => mayFly(scenario, 'strafing'),
  amend: (below, { shelters, woods }) => ({
    attackBan(attack) {
      if (attack.kind === 'strafing' && isCamouflaged(attack.target.unit)) return CAMOUFLAGED;
      return isStrafedIn(attack, shelters) ? SHELTERED : below.attackBan(attack);
    },

    hitFaces(attack) {
      const faces = below.hitFaces(attack);
      return isStrafedIn(attack, woods) ? faces.filter((face) => face !== 'star') : faces;
    },
  }),
});
