import table from '../../../../data/memoir44/house-rules/strafing.json';
import { groundAt } from '../../board/landscape.js';
import { mayFly } from '../../expansions/air/aircraft.js';
import { isCamouflaged, type CamouflageTerms } from '../../expansions/special/camouflage/rule.js';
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
  refusal: 'sheltered';
}

export const strafing = makeRule<StrafingTerms>({
  id: 'strafing',
  number: 19,
  title: 'Strafing',
  summary: 'Camouflage, caves and buildings stop strafing, and in woods its stars miss.',
  matters: (scenario) => mayFly(scenario, 'strafing'),
  amend: (below) => ({
    attackBan(attack) {
      if (attack.kind === 'strafing' && isCamouflaged(attack.target.unit)) return CAMOUFLAGED;
      return isStrafedIn(attack, table.shelters) ? SHELTERED : below.attackBan(attack);
    },

    hitFaces(attack) {
      const faces = below.hitFaces(attack);
      return isStrafedIn(attack, table.woods) ? faces.filter((face) => face !== 'star') : faces;
    },
  }),
});
