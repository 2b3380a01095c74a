import table from '../../../../data/memoir44/house-rules/infantry-assault.json';
import { CARDS } from '../../cards.js';
import type { Actor, Ordered } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import type { UnitSpec } from '../../scenario/scenario.js';
import { allUnits } from '../../scenario/uses.js';
import type { Tables } from '../../tables.js';
import { PROFILES } from '../../unit-types.js';
import { reportCuts, type Allowances } from '../shared/allowances.js';

const id = 'infantry-assault';
const CARD = CARDS[id];

const hasCard = (actor: Actor | null): actor is Ordered => actor?.order?.card === id;

/** By profile, since a rule may make another type plain infantry, as `mortars` does. */
const isStandard = ({ profile }: Actor): boolean => profile === PROFILES.infantry;

const withoutCard = (mover: Ordered): Ordered => ({
  ...mover,
  order: { ...mover.order, card: null },
});

const gainsLess = ({ type, longestMove = CARD.move }: UnitSpec, { units }: Tables): boolean =>
  units[type].class === 'infantry' &&
  (longestMove + table.extraHexes < CARD.move ||
    (type !== 'infantry' && units[type].moveAndBattle < CARD.moveAndBattle));

export const infantryAssault = makeRule({
  id,
  number: 30,
  title: 'Infantry Assault',
  summary:
    'The card moves all infantry a hex further, but only standard infantry may battle after a longer move.',
  matters: (scenario, tables) => allUnits(scenario).some((unit) => gainsLess(unit, tables)),
  amend(below) {
    const allowances: Allowances = {
      moveAllowance(mover) {
        const printed = below.moveAllowance(mover);
        if (!hasCard(mover)) return printed;
        return Math.min(printed, below.moveAllowance(withoutCard(mover)) + table.extraHexes);
      },

      battleAllowance: (mover) =>
        below.battleAllowance(hasCard(mover) && !isStandard(mover) ? withoutCard(mover) : mover),
    };
    return {
      ...allowances,

      endMove(mover) {
        if (hasCard(mover)) reportCuts(mover, id, allowances, below);
        below.endMove(mover);
      },

      // A unit that battles by an allowance of its own, as in a charge, has that one's limits.
      attackBan(attack) {
        const { attacker } = attack;
        if (!hasCard(attacker) || isStandard(attacker)) return below.attackBan(attack);
        return below.attackBan({ ...attack, attacker: withoutCard(attacker) });
      },
    };
  },
});
