import table from '../../../data/memoir44/house-rules/mortars.json';
import { refusal } from '../../core/errors.js';
import type { Refusal } from '../refusals.js';
import { emit, type Field, type Ordered } from '../rules/field.js';
import { defineRule } from '../rules/house-rule.js';
import { defineMark } from '../rules/mark.js';
import { usesUnits } from '../scenario/uses.js';
import { SIDES } from '../side.js';
import { orderOf, type Unit, type UnitId } from '../state.js';
import { BATTLES, findBattler } from '../turn/battle.js';
import { hasMoved } from '../turn/fire.js';
import { armOf, makeProfile, PROFILES } from '../unit-types.js';
import type { Effect } from '../vocabulary.js';
import { rowFor } from './by-figures.js';
import { reportFireOnTheMove } from './fire-reports.js';
import { isRushing } from './soviet-rush/members.js';

export type MortarAction = {
  /** Sets up a team's mortars in the battle phase. It may then fire them at once. */
  type: 'set-up-mortars';
  /** An ordered mortar team. */
  unit: UnitId;
};

const id = 'mortars';
const AS_ARTILLERY = makeProfile({ ...PROFILES.infantry, class: 'artillery', needsSight: false });

const NO_MORTARS = refusal('no-mortars', 'That unit has no mortars');
const ALREADY_SET_UP = refusal('already-set-up', 'Those mortars are already set up');
const HAS_MOVED = refusal('already-moved', 'A unit that has moved cannot set up its mortars');
const IN_RUSH = refusal('in-formation', 'A unit in a rush cannot set up its mortars');
const NOT_RESTED = refusal(
  'not-rested',
  "Mortars are set up only by a unit that has had no order and no retreat since its side's last turn began",
);

const setUp = defineMark('mortars-set-up', (is) => is.boolean);
/** On a team: the last turn in which it had an order or retreated. An order counts once its turn ends. */
const lastBusy = defineMark('mortars-last-busy', (is) => is.turn);

const hasMortars = ({ type }: Unit): boolean => type === 'mortar-team';

export const isSetUp = (unit: Unit): boolean => hasMortars(unit) && setUp.get(unit) === true;

function setUpBan(team: Ordered): Refusal | null {
  const { field, unit } = team;
  if (!hasMortars(unit)) return NO_MORTARS;
  if (isSetUp(unit)) return ALREADY_SET_UP;
  if (isRushing(team.order)) return IN_RUSH;
  if (hasMoved(team)) return HAS_MOVED;
  const ownLastTurn = field.state.turn - SIDES.length;
  return (lastBusy.get(unit) ?? -Infinity) >= ownLastTurn ? NOT_RESTED : null;
}

function report(field: Field, effect: Effect, { id: unit, hex }: Unit): void {
  emit(field, { type: 'rule-applied', rule: id, effect, unit, hex });
}

function packIdleMortars(field: Field): void {
  const { state } = field;
  for (const unit of state.units) {
    if (!hasMortars(unit) || unit.side !== state.active) continue;
    if (orderOf(state, unit)) {
      lastBusy.set(unit, state.turn);
    } else if (isSetUp(unit)) {
      setUp.clear(unit);
      report(field, 'mortars-packed', unit);
    }
  }
}

export const mortars = defineRule({
  id,
  number: 4,
  title: 'Mortars',
  summary:
    'A mortar team is plain infantry until it sets up; it then fires as artillery, and can neither move nor retreat.',
  matters: (scenario) => usesUnits(scenario, 'mortar-team'),
  marks: [setUp, lastBusy],
  amend: (below) => ({
    profile: (field, unit) => (hasMortars(unit) ? PROFILES.infantry : below.profile(field, unit)),

    weaponIsReady: (team) =>
      hasMortars(team.unit) ? isSetUp(team.unit) : below.weaponIsReady(team),

    firingAs: (attacker) =>
      isSetUp(attacker.unit)
        ? { ...attacker, profile: AS_ARTILLERY, arm: armOf('artillery') }
        : below.firingAs(attacker),

    diceByRange: (attacker) =>
      isSetUp(attacker.unit)
        ? rowFor(table.dice, attacker.unit.figures)
        : below.diceByRange(attacker),

    moveAllowance: (mover) => (isSetUp(mover.unit) ? 0 : below.moveAllowance(mover)),

    mayRetreat: (team, from, to) => !isSetUp(team.unit) && below.mayRetreat(team, from, to),

    mayTakeGround: (attacker, to, overran) =>
      !isSetUp(attacker.unit) && below.mayTakeGround(attacker, to, overran),

    battleOptions(attacker, out) {
      below.battleOptions(attacker, out);
      if (!setUpBan(attacker)) out.push({ type: 'set-up-mortars', unit: attacker.unit.id });
    },

    perform(field, action) {
      if (action.type !== 'set-up-mortars') return below.perform(field, action);
      const unit = field.state.units[action.unit]!;
      setUp.set(unit, true);
      report(field, 'mortars-set-up', unit);
    },

    refuse(field, action) {
      if (action.type !== 'set-up-mortars' || field.state.pending.at(-1)?.type !== BATTLES.type) {
        return below.refuse(field, action);
      }
      const team = findBattler(field, action.unit);
      if ('code' in team) return team;
      const why = setUpBan(team);
      return why ? { ...why, rule: id } : field.rules.battleBan(team);
    },

    applyRoll(attack, faces) {
      if (attack.attacker && hasMortars(attack.attacker.unit)) reportFireOnTheMove(attack, id);
      below.applyRoll(attack, faces);
    },

    enter(mover, from, how) {
      const { field, unit } = mover;
      if (hasMortars(unit)) {
        if (how === 'retreat') lastBusy.set(unit, field.state.turn);
        else if (how === 'take-ground') report(field, 'took-ground', unit);
      }
      below.enter(mover, from, how);
    },

    // A team that is lifted out or eliminated leaves nothing set up.
    vacate(field, unit, hex) {
      setUp.clear(unit);
      below.vacate(field, unit, hex);
    },

    endTurn(field) {
      packIdleMortars(field);
      below.endTurn(field);
    },
  }),
});
