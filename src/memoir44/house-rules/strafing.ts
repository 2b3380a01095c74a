import table from '../../../data/memoir44/house-rules/strafing.json';
import { refusal } from '../../core/errors.js';
import { groundAt } from '../board/landscape.js';
import { mayFly } from '../expansions/air/aircraft.js';
import { isCamouflaged } from '../expansions/special/camouflage.js';
import { defineRule } from '../rules/house-rule.js';
import type { Attack } from '../turn/attack.js';

const CAMOUFLAGED = refusal('camouflaged', 'A camouflaged unit cannot be strafed');
const SHELTERED = refusal('sheltered', 'A unit in a cave or a building cannot be strafed');

const isStrafedIn = ({ kind, field, to }: Attack, kinds: readonly string[]): boolean =>
  kind === 'strafing' && groundAt(field, to).kinds.some((own) => kinds.includes(own));

export const strafing = defineRule({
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
