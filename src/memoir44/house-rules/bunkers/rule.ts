import table from '../../../../data/memoir44/house-rules/bunkers.json';
import { sameJson } from '../../../core/commit.js';
import { hasTerrain } from '../../board/landscape.js';
import type { CrossHairSeams } from '../../expansions/units/cross-hairs/rule.js';
import { firesWeapon } from '../../expansions/units/weapon-teams/weapon.js';
import { makeRule, settingsIn } from '../../rules/rule.js';
import { usesTerrain, usesUnits } from '../../scenario/uses.js';
import type { Attack } from '../../turn/attack.js';
import { diceText } from '../shared/amounts.js';
import { GUNS, type Gun } from '../shared/limits.js';

const isAtBunker = ({ field, to }: Attack): boolean => hasTerrain(field, to, 'bunker');

const isLightFire = ({ attacker }: Attack, lightGuns: readonly string[]): boolean =>
  attacker !== null &&
  (lightGuns.includes(attacker.unit.type) || firesWeapon(attacker, 'mortar-team'));

export interface BunkersTerms {
  id: 'bunkers';
  settings: {
    /** With mortars, the types whose dice a bunker limits. */
    lightGuns: readonly Gun[];
    /** The most that they roll. */
    dice: number;
  };
  notes: { 'light-gun-dice': number };
  /** @internal */
  seams: CrossHairSeams;
}

/** House rule 11: Bunkers. */
export const bunkers = makeRule<BunkersTerms>({
  id: 'bunkers',
  number: 11,
  title: 'Bunkers',
  summary({ lightGuns, dice }) {
    const guns = sameJson(lightGuns, table.lightGuns)
      ? 'Field and mobile artillery, mortars and rockets'
      : 'Light guns and mortars';
    return `${guns} roll ${dice > 1 ? 'at most ' : ''}${diceText(dice)} at a bunker, and big guns get no cross-hair die.`;
  },
  settings: table as BunkersTerms['settings'],
  limits: { lightGuns: GUNS, dice: [0, 9] },
  matters: (scenario, _, { lightGuns }) =>
    usesTerrain(scenario, 'bunker') && usesUnits(scenario, ...lightGuns, 'mortar-team', 'big-gun'),
  describe: {
    hex: (field, hex) => ({
      'light-gun-dice':
        hasTerrain(field, hex, 'bunker') && settingsIn('bunkers', table)(field).dice,
    }),
  },
  amend: (below, { lightGuns, dice: most }) => ({
    dice(attack) {
      const dice = below.dice(attack);
      return dice > most && isAtBunker(attack) && isLightFire(attack, lightGuns) ? most : dice;
    },

    crossHairDice: (attack) =>
      attack.attacker?.unit.type === 'big-gun' && isAtBunker(attack)
        ? 0
        : below.crossHairDice(attack),
  }),
});
