import table from '../../../../data/memoir44/house-rules/katyusha.json';
import { makeRule } from '../../rules/rule.js';
import { usesUnits } from '../../scenario/uses.js';
import type { Unit } from '../../state.js';
import { armOf, makeProfile, PROFILES } from '../../unit-types.js';
import { cappedBy, rowFor, type DiceFor } from '../shared/by-figures.js';
import { reportFireOnTheMove } from '../shared/fire-reports.js';
import { figuresText } from '../shared/amounts.js';
import {
  demandRange,
  DICE_IN_A_ROW,
  FIGURES,
  HEXES_PER_FLAG,
  LONGEST_RANGE,
  MOVE,
} from '../shared/limits.js';

const id = 'katyusha';

export interface KatyushaTerms {
  id: 'katyusha';
  settings: {
    figures: number;
    move: number;
    hexesPerFlag: number;
    /** By figures, and then by distance. */
    dice: DiceFor<1 | 2 | 3>;
  };
  notes: { 'orders-rockets': true };
}

/** Rockets as they fire, and as they do all else. */
function profilesOf({ figures, move, hexesPerFlag, dice: rows }: KatyushaTerms['settings']) {
  const dice = rows[3].map((_, i) => Math.max(...Object.values(rows).map((row) => row[i]!)));
  const own = { figures, move, moveAndBattle: move, hexesPerFlag, dice };
  const asArtillery = makeProfile({ ...PROFILES.rockets, ...own });
  const asArmour = makeProfile({ ...asArtillery, class: 'armour', hitBy: PROFILES.armour.hitBy });
  return { asArtillery, asArmour };
}

const isRockets = ({ type }: Unit): boolean => type === 'rockets';

/** House rule 4: Katyusha. */
export const katyusha = makeRule<KatyushaTerms>({
  id,
  number: 4,
  title: 'Katyusha',
  summary: ({ figures }) =>
    `Rockets have ${figuresText(figures)}, move and are hit as armour, and fire as artillery.`,
  settings: table,
  limits: { figures: FIGURES, move: MOVE, hexesPerFlag: HEXES_PER_FLAG, dice: DICE_IN_A_ROW },
  checkSettings({ dice }, demand) {
    const range = dice[3].length;
    demandRange(demand, dice[3], [1, LONGEST_RANGE], 'dice.3');
    for (const figures of [2, 1] as const) {
      const fault = `Expected the dice for ${range} distances, as with 3 figures, but found ${dice[figures].length}`;
      demand(dice[figures].length === range, fault, `dice.${figures}`);
    }
  },
  matters: (scenario) => usesUnits(scenario, 'rockets'),
  describe: { card: (_, as) => ({ 'orders-rockets': as === 'artillery-bombard' }) },
  amend(below, settings) {
    const { asArtillery, asArmour } = profilesOf(settings);
    return {
      profile: (field, unit) => (isRockets(unit) ? asArmour : below.profile(field, unit)),

      firingAs: (attacker) =>
        isRockets(attacker.unit)
          ? { ...attacker, profile: asArtillery, arm: armOf('artillery') }
          : below.firingAs(attacker),

      countsAs: (field, unit, unitClass) =>
        (unitClass === 'artillery' && isRockets(unit)) || below.countsAs(field, unit, unitClass),

      diceByRange(attacker) {
        const own = below.diceByRange(attacker);
        const { unit } = attacker;
        return isRockets(unit) ? cappedBy(own, rowFor(settings.dice, unit.figures)) : own;
      },

      moveAllowance: (mover) =>
        mover.order.card === 'artillery-bombard' && isRockets(mover.unit)
          ? 0
          : below.moveAllowance(mover),

      bonus(attack) {
        const { attacker } = attack;
        const card = attacker && isRockets(attacker.unit) ? attacker.order?.card : null;
        if (!card || !attack.field.tables.cards[card].classes?.includes('armour'))
          return below.bonus(attack);
        const order = { ...attacker!.order!, card: null };
        return below.bonus({ ...attack, attacker: { ...attacker!, order } });
      },

      applyRoll(attack, faces) {
        if (attack.attacker && isRockets(attack.attacker.unit)) reportFireOnTheMove(attack, id);
        below.applyRoll(attack, faces);
      },
    };
  },
});
