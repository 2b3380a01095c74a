import table from '../../../../data/memoir44/house-rules/russian-seasons.json';
import { distance } from '../../../core/hex.js';
import { countFace } from '../../dice.js';
import { roadBonus } from '../../expansions/terrain/roads/rule.js';
import { wasOrderedAboard } from '../../expansions/units/barges/rule.js';
import { refusal, type Refusal } from '../../refusals.js';
import { emit, roll, schedule, type Field, type Ordered } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import { makeRule, type Rules } from '../../rules/rule.js';
import type { Scenario, Traits } from '../../scenario/scenario.js';
import { allUnits } from '../../scenario/uses.js';
import { findUnit, isOnBoard, NOBODY, type Unit, type UnitId } from '../../state.js';
import type { Tables } from '../../tables.js';
import type { Aftermath } from '../../turn/battle.js';
import { NO_SUCH_UNIT, NOT_YOURS } from '../../turn/orders.js';
import { orderedUnit } from '../../turn/take-ground.js';
import { removeFigures, type Harm } from '../../turn/units.js';
import type { UnitType } from '../../unit-types.js';
import { crewSeams } from '../artillery-crews/seams.js';
import { reportCuts, type Allowances } from '../shared/allowances.js';
import { nationality, unitsWithNations } from '../../scenario/nationality.js';

export type FrostAction = {
  /** Gives up one infantry or crew figure of a unit to the frost. */
  type: 'freeze';
  /** The unit that loses it. */
  unit: UnitId;
};

/** The figures that the active side has still to give up. */
interface Frost {
  readonly type: 'frost';
  readonly figures: number;
}

const id = 'russian-seasons';
const FROST: Harm<RussianSeasonsTerms> = { cause: 'frost', rule: id };
const HARDY = {
  ...refusal<RussianSeasonsTerms>('used-to-frost', "That unit's nation is used to the frost"),
  rule: id,
};
const NO_MEN = {
  ...refusal<RussianSeasonsTerms>('no-infantry-figure', 'Frost takes only infantry or crew'),
  rule: id,
};

const isSeason = ({ front, date }: Scenario, season: 'mud' | 'frost'): boolean =>
  front === 'eastern' && table.months[season].includes(Number(date?.slice(5, 7)));

const bogsDown = ({ units }: Tables, type: UnitType, { motorised }: Traits): boolean =>
  units[type].class === 'armour' || motorised === true || table.mud.guns.includes(type);

const isInMud = ({ field, unit, order }: Ordered): boolean =>
  bogsDown(field.tables, unit.type, unit.traits) &&
  isSeason(field.state.scenario, 'mud') &&
  !wasOrderedAboard(order);

const mudAllowances = (below: Rules): Allowances => ({
  moveAllowance(mover) {
    const usual = below.moveAllowance(mover);
    const { hexesLost, shortestMove } = table.mud;
    return usual > shortestMove && isInMud(mover) ? usual - hexesLost : usual;
  },

  battleAllowance(mover) {
    const usual = below.battleAllowance(mover);
    if (!isInMud(mover)) return usual;
    // A road does not help a unit that must now choose between moving and battling.
    const left = usual - table.mud.hexesLost;
    return left > roadBonus(mover) ? left : 0;
  },
});

function reportGroundLost(field: Field, { attacker, from, to }: Aftermath, below: Rules): void {
  if (field.state.occupants[to] !== NOBODY || distance(field.board, from, to) !== 1) return;
  const winner = orderedUnit(field, attacker);
  if (!winner || !isInMud(winner) || !below.mayTakeGround(winner, to, true)) return;
  const { hex } = winner.unit;
  emit<RussianSeasonsTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect: 'ground-forfeited',
    unit: attacker,
    hex,
  });
}

const isHardy = (nation = ''): boolean => table.frost.hardyNations.includes(nation);

const isInfantry = (field: Field, unit: Unit): boolean =>
  field.rules.profile(field, unit).class === 'infantry';

function frostBan(field: Field, unit: Unit): Refusal | null {
  const { active, scenario } = field.state;
  if (unit.side !== active) return NOT_YOURS;
  if (!isOnBoard(unit) || !field.rules.holdsGround(field, unit)) return NO_SUCH_UNIT;
  if (isHardy(nationality(scenario, unit.side, unit.traits))) return HARDY;
  return isInfantry(field, unit) || crewSeams.of(field).crewOf(field, unit) > 0 ? null : NO_MEN;
}

const exposedUnits = (field: Field): Unit[] =>
  field.state.units.filter((unit) => !frostBan(field, unit));

function scheduleFrost(field: Field, figures: number): void {
  if (figures > 0) schedule<Frost>(field, { type: 'frost', figures });
}

function freeze(field: Field, { figures }: Frost, unit: Unit): void {
  scheduleFrost(field, figures - 1);
  if (isInfantry(field, unit)) removeFigures(field, unit, 1, FROST);
  else crewSeams.of(field).loseCrew(field, unit, 1, id);
}

function rollFrost(field: Field): void {
  if (field.state.outcome || exposedUnits(field).length === 0) return;
  const why = { side: field.state.active, purpose: 'frost', rule: id } as const;
  scheduleFrost(field, countFace(roll<RussianSeasonsTerms>(field, table.frost.dice, why), 'star'));
}

const frostHandler = defineHandler<Frost, RussianSeasonsTerms>({
  type: 'frost',
  fields: (is) => ({ figures: is.between(1, table.frost.dice) }),
  options(field, _, out) {
    const units = exposedUnits(field);
    if (units.length > 1) for (const unit of units) out.push({ type: 'freeze', unit: unit.id });
  },
  perform(field, frost, action) {
    if (action.type === 'freeze') freeze(field, frost, field.state.units[action.unit]!);
  },
  run(field, frost) {
    const [only] = exposedUnits(field);
    if (only) freeze(field, frost, only);
  },
  refuse(field, _, action) {
    if (action.type !== 'freeze') return null;
    const unit = findUnit(field.state, action.unit);
    return unit ? frostBan(field, unit) : NO_SUCH_UNIT;
  },
});

function matters(scenario: Scenario, tables: Tables): boolean {
  if (isSeason(scenario, 'mud')) return allUnits(scenario).some((u) => bogsDown(tables, u.type, u));
  return (
    isSeason(scenario, 'frost') &&
    unitsWithNations(scenario).some(
      ({ type, nation }) =>
        !isHardy(nation) && ['infantry', 'artillery'].includes(tables.units[type].class),
    )
  );
}

export interface RussianSeasonsTerms {
  action: FrostAction;
  decision: 'frost';
  refusal: 'no-infantry-figure' | 'used-to-frost';
  effect: 'ground-forfeited';
  purpose: 'frost';
  cause: 'frost';
}

export const russianSeasons = makeRule<RussianSeasonsTerms>({
  id,
  number: 23,
  title: 'Seasons on the Russian front',
  summary: 'In the east, mud slows vehicles and guns, and frost kills troops not used to it.',
  matters,
  asks: [crewSeams],
  actions: { freeze: { unit: 'unit' } },
  handlers: [frostHandler],
  amend(below) {
    const allowances = mudAllowances(below);
    return {
      ...allowances,

      endMove(mover) {
        if (isInMud(mover)) reportCuts(mover, id, allowances, below);
        below.endMove(mover);
      },

      mayTakeGround: (attacker, to, overran) =>
        !(overran && isInMud(attacker)) && below.mayTakeGround(attacker, to, overran),

      afterAttack(field, aftermath) {
        if (aftermath.kind === 'overrun') reportGroundLost(field, aftermath, below);
        below.afterAttack(field, aftermath);
      },

      startTurn(field) {
        below.startTurn(field);
        if (isSeason(field.state.scenario, 'frost')) rollFrost(field);
      },
    };
  },
});
