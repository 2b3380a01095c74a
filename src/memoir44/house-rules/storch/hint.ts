import table from '../../../../data/memoir44/expansions/air-rules.json';
import { LAST_RESORT, type Hint } from '../../../bots/memoir44/hints.js';
import { attackWorth } from '../../../bots/memoir44/harm.js';
import { ownUnits, placeWorth, type Outlook } from '../../../bots/memoir44/outlook.js';
import { distance, type Hex } from '../../../core/hex.js';
import { remembered } from '../../../core/remembered.js';
import { groundAt } from '../../board/landscape.js';
import { aircraftFlying, endingWorth } from '../../expansions/air/air-rules/hint.js';
import { groundUnitsAround, isAirborne } from '../../expansions/air/aircraft.js';
import { hasCrossHair } from '../../expansions/units/cross-hairs/rule.js';
import { isOnFoot } from '../../expansions/units/vehicles/kinds.js';
import { questionIn } from '../../queries/decision.js';
import { actorWith, type Field } from '../../rules/field.js';
import { enemyOf } from '../../side.js';
import { NOBODY, unitAt, type Unit } from '../../state.js';
import { makeAttack } from '../../turn/attack.js';
import { isStorch, storchOn } from './aircraft.js';
import type { StorchTerms } from './rule.js';
import { settingsOf } from './settings.js';
import { carries } from './transport.js';

/** A cross-hair stays until its unit moves, so it serves for more than one shot. */
const SHOTS = 1.5;
/** Getting a passenger safely down, which is lost with an aircraft that is left in the air. */
const LANDED = 0.5;
/** Waiting under the aircraft, to leave with it. */
const BOARDING = 0.3;
/** What a lift must gain over walking, for the risk of it. */
const RISK = 0.05;
/** The hexes that infantry walks in the two turns of a lift. */
const WALK = 4;

/** What a cross-hair on a unit is worth: a die for each gun that has it in range. */
function spottingWorth(outlook: Outlook, target: Unit): number {
  const { field } = outlook;
  if (hasCrossHair(target)) return 0;
  return ownUnits(outlook).reduce((sum, unit) => {
    const gun = actorWith(field, unit, null);
    if (gun.profile.class !== 'artillery') return sum;
    const attack = makeAttack(field, 'battle', gun, target);
    if (attack.range > field.rules.diceByRange(gun).length) return sum;
    const dice = field.rules.dice(attack);
    return sum + SHOTS * (attackWorth(attack, dice + 1) - attackWorth(attack, dice));
  }, 0);
}

const isLandingGround = (field: Field, hex: Hex): boolean =>
  groundAt(field, hex).kinds.every((kind) => settingsOf(field).landsOn.includes(kind));

const worthOn = (outlook: Outlook, unit: Unit, hex: Hex): number =>
  placeWorth(outlook, actorWith(outlook.field, { ...unit, hex }, null));

/** The worth of the best place next to a hex for a passenger; `-Infinity` if none can be set down. */
function bestDrop(outlook: Outlook, passenger: Unit, hex: Hex): number {
  const { field } = outlook;
  const { board, rules, state } = field;
  if (state.occupants[hex] !== NOBODY || !isLandingGround(field, hex)) return -Infinity;
  const actor = actorWith(field, { ...passenger, hex }, null);
  const places = board.neighbours[hex]!.filter(
    (to) => state.occupants[to] === NOBODY && rules.entry(actor, hex, to) !== 'no',
  );
  return Math.max(...places.map((to) => worthOn(outlook, passenger, to)));
}

/** What a unit gains by a lift, over walking. */
function liftWorth(outlook: Outlook, unit: Unit): number {
  const { field, wayTo } = outlook;
  const actor = actorWith(field, unit, null);
  if (!isOnFoot(actor) || !isLandingGround(field, unit.hex)) return 0;
  if (groundUnitsAround(field, unit.hex, enemyOf(unit.side)).length > 0) return 0;
  const near = [...field.board.row.keys()].filter(
    (hex) => distance(field.board, hex, unit.hex) <= table.flightHexes,
  );
  const walks = near.filter((hex) => wayTo(actor.arm, unit.hex)[hex]! <= WALK);
  const byAir = Math.max(...near.map((hex) => bestDrop(outlook, unit, hex)));
  return byAir - Math.max(...walks.map((hex) => worthOn(outlook, unit, hex))) - RISK;
}

/** The unit that is aboard, or will be once the aircraft takes off. */
function passengerOf({ state }: Field, aircraft: Unit | null): Unit | null {
  if (!aircraft) return null;
  const unit =
    state.units[carries.get(aircraft) ?? NOBODY] ??
    (isAirborne(aircraft) ? null : unitAt(state, aircraft.hex));
  return unit && unit !== aircraft && unit.figures > 0 ? unit : null;
}

const liftsOf = remembered<Outlook, number[]>(() => []);

export const hint: Hint<StorchTerms> = {
  actions: {
    // It is driven off, and is safest where the fewest enemies are.
    rise: ({ to }, { field, side }) => -0.02 * groundUnitsAround(field, to, enemyOf(side)).length,
    'pick-up': (_, outlook) => endingWorth(outlook) || LAST_RESORT,
    'set-down'({ to }, outlook) {
      const { field } = outlook;
      const asked = questionIn<StorchTerms>(field.state);
      const aircraft = asked?.type === 'set-down' ? field.state.units[asked.unit]! : null;
      const passenger = passengerOf(field, aircraft);
      return passenger ? worthOn(outlook, passenger, to) : 0;
    },
    // The guns do most good against a unit that is nearly gone.
    spot({ target }, outlook) {
      const unit = outlook.field.state.units[target]!;
      return spottingWorth(outlook, unit) + 0.1 / unit.figures;
    },
  },

  flightEnd(outlook, model, aircraft, hex) {
    const { field, side } = outlook;
    if (model !== 'storch') return 0;
    const passenger = passengerOf(field, aircraft);
    if (passenger) {
      const gain = bestDrop(outlook, passenger, hex);
      // Any landing beats none, however poor the place.
      return gain === -Infinity ? 0 : Math.max(LANDED / 10, LANDED + gain);
    }
    const unit = unitAt(field.state, hex);
    if (unit && unit !== aircraft) {
      if (unit.side !== side || !outlook.isThorough) return 0;
      return Math.max(0, (liftsOf(outlook)[unit.id] ??= liftWorth(outlook, unit)));
    }
    const seen = groundUnitsAround(field, hex, enemyOf(side));
    return Math.max(0, ...seen.map((target) => spottingWorth(outlook, target)));
  },

  // Infantry that is boarding must not walk away from its lift.
  placeWorth: ({ field: { state } }, { unit }) =>
    state.occupants[unit.hex] === unit.id && !isStorch(state, unit) && storchOn(state, unit.hex)
      ? BOARDING
      : 0,

  landsToUnload: (outlook) => passengerOf(outlook.field, aircraftFlying(outlook)) !== null,
};
