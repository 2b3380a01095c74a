import table from '../../../../data/memoir44/house-rules/katyusha.json';
import { makeRule } from '../../rules/rule.js';
import { usesUnits } from '../../scenario/uses.js';
import type { Unit } from '../../state.js';
import { armOf, makeProfile, PROFILES } from '../../unit-types.js';
import { cappedBy, rowFor } from '../shared/by-figures.js';
import { reportFireOnTheMove } from '../shared/fire-reports.js';

const id = 'katyusha';
const { figures, move, hexesPerFlag } = table;

const AS_ARTILLERY = makeProfile({
  ...PROFILES.rockets,
  figures,
  move,
  moveAndBattle: move,
  hexesPerFlag,
});
const AS_ARMOUR = makeProfile({ ...AS_ARTILLERY, class: 'armour', hitBy: PROFILES.armour.hitBy });

const isRockets = ({ type }: Unit): boolean => type === 'rockets';

export const katyusha = makeRule({
  id,
  number: 4,
  title: 'Katyusha',
  summary: 'Rockets have 3 figures, move and are hit as armour, and fire as artillery.',
  matters: (scenario) => usesUnits(scenario, 'rockets'),
  amend: (below) => ({
    profile: (field, unit) => (isRockets(unit) ? AS_ARMOUR : below.profile(field, unit)),

    firingAs: (attacker) =>
      isRockets(attacker.unit)
        ? { ...attacker, profile: AS_ARTILLERY, arm: armOf('artillery') }
        : below.firingAs(attacker),

    countsAs: (field, unit, unitClass) =>
      (unitClass === 'artillery' && isRockets(unit)) || below.countsAs(field, unit, unitClass),

    diceByRange(attacker) {
      const own = below.diceByRange(attacker);
      const { unit } = attacker;
      return isRockets(unit) ? cappedBy(own, rowFor(table.dice, unit.figures)) : own;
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
  }),
});
