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

function gainsLess(unit: UnitSpec, { units }: Tables, extraHexes: number): boolean {
  const profile = units[unit.type];
  if (profile.class !== 'infantry') return false;
  const move = Math.min(profile.move, unit.longestMove ?? Infinity);
  return (
    move + extraHexes < CARD.move ||
    (unit.type !== 'infantry' && profile.moveAndBattle < CARD.moveAndBattle)
  );
}

export interface InfantryAssaultTerms {
  id: 'infantry-assault';
  settings: {
    /** What the card adds to a unit's move, up to its printed 3 hexes. */
    extraHexes: number;
  };
}

/** House rule 30: Infantry Assault. */
export const infantryAssault = makeRule<InfantryAssaultTerms>({
  id,
  number: 30,
  title: 'Infantry Assault',
  summary: ({ extraHexes }) =>
    `The card moves ${['no infantry', 'all infantry a hex'][extraHexes] ?? `all infantry up to ${extraHexes} hexes`} further, but only standard infantry may battle after a longer move.`,
  settings: table,
  limits: { extraHexes: [0, 2] },
  matters: (scenario, tables, { extraHexes }) =>
    allUnits(scenario).some((unit) => gainsLess(unit, tables, extraHexes)),
  amend(below, { extraHexes }) {
    const allowances: Allowances = {
      moveAllowance(mover) {
        const printed = below.moveAllowance(mover);
        if (!hasCard(mover)) return printed;
        return Math.min(printed, below.moveAllowance(withoutCard(mover)) + extraHexes);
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
