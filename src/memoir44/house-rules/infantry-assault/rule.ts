import table from '../../../../data/memoir44/house-rules/infantry-assault.json';
import { CARDS } from '../../cards.js';
import { roadBonus } from '../../expansions/terrain/roads/on-road.js';
import { emit, type Actor, type Ordered } from '../../rules/field.js';
import { makeRule, settingsIn, type Rules } from '../../rules/rule.js';
import type { UnitSpec } from '../../scenario/scenario.js';
import { allUnits, usesClass, usesTerrain } from '../../scenario/uses.js';
import { ROAD_PASSES_CAP } from '../../superseded/infantry-assault.js';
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

/** Reports a move along a road that has ended at the card's 3 hexes, for want of the road's hex. */
function reportLostRoad(mover: Ordered, below: Pick<Rules, 'stepBonus'>): void {
  const { field, unit, order } = mover;
  if (order.spent < CARD.move || roadBonus(mover) === 0) return;
  const { id: unitId, hex } = unit;
  const { previous } = order;
  if (field.rules.stepBonus(mover, previous, hex) < below.stepBonus(mover, previous, hex))
    emit(field, { type: 'rule-applied', rule: id, effect: 'move-shortened', unit: unitId, hex });
}

export interface InfantryAssaultTerms {
  id: 'infantry-assault';
  settings: {
    /** What the card adds to a unit's move, up to its printed 3 hexes. */
    extraHexes: number;
  };
  notes: { 'extra-hexes': number };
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
    allUnits(scenario).some((unit) => gainsLess(unit, tables, extraHexes)) ||
    (usesTerrain(scenario, 'road', 'hill-road') && usesClass(scenario, tables, 'infantry')),
  changesStepsOf: hasCard,
  superseded: [ROAD_PASSES_CAP],
  describe: {
    card: (field, as) => ({ 'extra-hexes': as === id && settingsIn(id, table)(field).extraHexes }),
  },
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

      // The card and a road together stop at 3 hexes. A unit that needs no card for more keeps that.
      stepBonus(mover, from, to) {
        const bonus = below.stepBonus(mover, from, to);
        if (bonus === 0 || !hasCard(mover)) return bonus;
        const most = Math.max(CARD.move, below.moveAllowance(withoutCard(mover)) + bonus);
        return Math.min(bonus, most - allowances.moveAllowance(mover));
      },

      endMove(mover) {
        if (hasCard(mover)) {
          reportCuts(mover, id, allowances, below);
          reportLostRoad(mover, below);
        }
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
