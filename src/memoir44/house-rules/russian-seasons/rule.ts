import table from '../../../../data/memoir44/house-rules/russian-seasons.json';
import { distance } from '../../../core/hex.js';
import { quote } from '../../../core/suggest.js';
import { countFace } from '../../dice.js';
import { roadBonus } from '../../expansions/terrain/roads/on-road.js';
import { wasOrderedAboard } from '../../expansions/units/barges/aboard.js';
import { isOnFoot, isWheeled } from '../../expansions/units/vehicles/kinds.js';
import { refusal, type Refusal } from '../../refusals.js';
import { actorWith, emit, roll, schedule, type Field, type Ordered } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import { makeRule, settingsIn, type Rules } from '../../rules/rule.js';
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
import { GUNS, type Gun } from '../shared/limits.js';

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

type Settings = RussianSeasonsTerms['settings'];
type Season = keyof Settings['months'];

const id = 'russian-seasons';
const DEFAULTS = table as Settings;
const settingsOf = settingsIn(id, DEFAULTS);
const MOST_FROST_DICE = 9;
const FROST: Harm<RussianSeasonsTerms> = { cause: 'frost', rule: id };
const HARDY = {
  ...refusal<RussianSeasonsTerms>('used-to-frost', "That unit's nation is used to the frost"),
  rule: id,
};
const NO_MEN = {
  ...refusal<RussianSeasonsTerms>('no-infantry-figure', 'Frost takes only infantry or crew'),
  rule: id,
};

const isSeason = ({ front, date }: Scenario, season: Season, { months }: Settings): boolean =>
  front === 'eastern' && months[season].includes(Number(date?.slice(5, 7)));

const bogsDown = ({ units }: Tables, type: UnitType, traits: Traits, { mud }: Settings): boolean =>
  units[type].class === 'armour' ||
  isWheeled({ type }) ||
  traits.motorised === true ||
  mud.guns.includes(type as Gun);

const isInMud = ({ field, unit, order }: Ordered, settings: Settings): boolean =>
  bogsDown(field.tables, unit.type, unit.traits, settings) &&
  isSeason(field.state.scenario, 'mud', settings) &&
  !wasOrderedAboard(order);

const mudAllowances = (below: Rules, settings: Settings): Allowances => ({
  moveAllowance(mover) {
    const usual = below.moveAllowance(mover);
    const { hexesLost, shortestMove } = settings.mud;
    return usual > shortestMove && isInMud(mover, settings)
      ? Math.max(shortestMove, usual - hexesLost)
      : usual;
  },

  battleAllowance(mover) {
    const usual = below.battleAllowance(mover);
    if (!isInMud(mover, settings)) return usual;
    // A road does not help a unit that must now choose between moving and battling.
    const left = usual - settings.mud.hexesLost;
    return left > roadBonus(mover) ? left : 0;
  },
});

function reportGroundLost(field: Field, { attacker, from, to }: Aftermath, below: Rules): void {
  if (field.state.occupants[to] !== NOBODY || distance(field.board, from, to) !== 1) return;
  const winner = orderedUnit(field, attacker);
  if (!winner || !isInMud(winner, settingsOf(field)) || !below.mayTakeGround(winner, to, true))
    return;
  const { hex } = winner.unit;
  emit<RussianSeasonsTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect: 'ground-forfeited',
    unit: attacker,
    hex,
  });
}

const isHardy = ({ frost }: Settings, nation = ''): boolean => frost.hardyNations.includes(nation);

const isInfantry = (field: Field, unit: Unit): boolean => isOnFoot(actorWith(field, unit, null));

function frostBan(field: Field, unit: Unit): Refusal | null {
  const { active, scenario } = field.state;
  if (unit.side !== active) return NOT_YOURS;
  if (!isOnBoard(unit) || !field.rules.holdsGround(field, unit)) return NO_SUCH_UNIT;
  if (isHardy(settingsOf(field), nationality(scenario, unit.side, unit.traits))) return HARDY;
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

function rollFrost(field: Field, dice: number): void {
  if (field.state.outcome || exposedUnits(field).length === 0) return;
  const why = { side: field.state.active, purpose: 'frost', rule: id } as const;
  scheduleFrost(field, countFace(roll<RussianSeasonsTerms>(field, dice, why), 'star'));
}

const frostHandler = defineHandler<Frost, RussianSeasonsTerms>({
  type: 'frost',
  fields: (is) => ({ figures: is.between(1, MOST_FROST_DICE) }),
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

function matters(scenario: Scenario, tables: Tables, settings: Settings): boolean {
  if (isSeason(scenario, 'mud', settings))
    return allUnits(scenario).some((u) => bogsDown(tables, u.type, u, settings));
  return (
    isSeason(scenario, 'frost', settings) &&
    unitsWithNations(scenario).some(
      ({ type, nation }) =>
        !isHardy(settings, nation) &&
        !isWheeled({ type }) &&
        ['infantry', 'artillery'].includes(tables.units[type].class),
    )
  );
}

export interface RussianSeasonsTerms {
  id: 'russian-seasons';
  settings: {
    /** From 1 to 12. The other months have no effect. */
    months: Readonly<Record<'mud' | 'frost', readonly number[]>>;
    mud: {
      hexesLost: number;
      /** Mud takes no move below this. */
      shortestMove: number;
      /** The types that it slows, besides armour and motorised units. */
      guns: readonly Gun[];
    };
    frost: {
      dice: number;
      /** The nations that it spares, as `ru`. */
      hardyNations: readonly string[];
    };
  };
  action: FrostAction;
  decision: 'frost';
  refusal: 'no-infantry-figure' | 'used-to-frost';
  effect: 'ground-forfeited';
  purpose: 'frost';
  cause: 'frost';
  question: Frost;
}

/** House rule 23: Seasons on the Russian front. */
export const russianSeasons = makeRule<RussianSeasonsTerms>({
  id,
  number: 23,
  title: 'Seasons on the Russian front',
  summary: 'In the east, mud slows vehicles and guns, and frost kills troops not used to it.',
  settings: DEFAULTS,
  limits: {
    months: [1, 12],
    'mud.hexesLost': [1, 3],
    'mud.shortestMove': [1, 3],
    'mud.guns': GUNS,
    'frost.dice': [1, MOST_FROST_DICE],
  },
  checkSettings({ months, frost }, demand) {
    for (const month of months.mud)
      demand(!months.frost.includes(month), `Month ${month} has both mud and frost`, 'months');
    for (const nation of frost.hardyNations) {
      const fault = `Expected two small letters, as "ru", but found ${quote(nation)}`;
      demand(/^[a-z]{2}$/.test(nation), fault, 'frost.hardyNations');
    }
  },
  matters,
  asks: [crewSeams],
  actions: { freeze: { unit: 'unit' } },
  handlers: [frostHandler],
  amend(below, settings) {
    const allowances = mudAllowances(below, settings);
    return {
      ...allowances,

      endMove(mover) {
        if (isInMud(mover, settings)) reportCuts(mover, id, allowances, below);
        below.endMove(mover);
      },

      mayTakeGround: (attacker, to, overran) =>
        !(overran && isInMud(attacker, settings)) && below.mayTakeGround(attacker, to, overran),

      afterAttack(field, aftermath) {
        if (aftermath.kind === 'overrun') reportGroundLost(field, aftermath, below);
        below.afterAttack(field, aftermath);
      },

      startTurn(field) {
        below.startTurn(field);
        if (isSeason(field.state.scenario, 'frost', settings))
          rollFrost(field, settings.frost.dice);
      },

      checkSave(field, demand) {
        below.checkSave(field, demand);
        for (const [i, entry] of field.state.pending.entries()) {
          const fits = entry.type !== 'frost' || (entry as Frost).figures <= settings.frost.dice;
          demand(fits, 'The frost takes at most a figure for each die', `pending[${i}].figures`);
        }
      },
    };
  },
});
