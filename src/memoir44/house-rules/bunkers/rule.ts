import table from '../../../../data/memoir44/house-rules/bunkers.json';
import { hasTerrain } from '../../board/landscape.js';
import type { CrossHairSeams } from '../../expansions/units/cross-hairs/rule.js';
import { firesWeapon } from '../../expansions/units/weapon-teams/rule.js';
import { makeRule } from '../../rules/rule.js';
import { usesTerrain, usesUnits } from '../../scenario/uses.js';
import type { Attack } from '../../turn/attack.js';
import type { UnitType } from '../../unit-types.js';

const LIGHT_GUNS = table.lightGuns as readonly UnitType[];

const isAtBunker = ({ field, to }: Attack): boolean => hasTerrain(field, to, 'bunker');

const isLightFire = ({ attacker }: Attack): boolean =>
  attacker !== null &&
  (LIGHT_GUNS.includes(attacker.unit.type) || firesWeapon(attacker, 'mortar-team'));

export interface BunkersTerms {
  seams: CrossHairSeams;
}

export const bunkers = makeRule<BunkersTerms>({
  id: 'bunkers',
  number: 11,
  title: 'Bunkers',
  summary:
    'Field and mobile artillery, mortars and rockets roll 1 die at a bunker, and big guns get no cross-hair die.',
  matters: (scenario) =>
    usesTerrain(scenario, 'bunker') && usesUnits(scenario, ...LIGHT_GUNS, 'mortar-team', 'big-gun'),
  amend: (below) => ({
    dice(attack) {
      const dice = below.dice(attack);
      return dice > table.dice && isAtBunker(attack) && isLightFire(attack) ? table.dice : dice;
    },

    crossHairDice: (attack) =>
      attack.attacker?.unit.type === 'big-gun' && isAtBunker(attack)
        ? 0
        : below.crossHairDice(attack),
  }),
});
