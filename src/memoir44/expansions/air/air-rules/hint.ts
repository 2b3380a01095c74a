import table from '../../../../../data/memoir44/expansions/air-rules.json';
import { attackWorth } from '../../../../bots/memoir44/harm.js';
import { LAST_RESORT, type Hint } from '../../../../bots/memoir44/hints.js';
import type { Outlook } from '../../../../bots/memoir44/outlook.js';
import { distance, type Hex } from '../../../../core/hex.js';
import { remembered } from '../../../../core/remembered.js';
import { questionIn } from '../../../queries/decision.js';
import { enemyOf } from '../../../side.js';
import { NOBODY, orderOf, unitAt, type Unit } from '../../../state.js';
import { makeAttack } from '../../../turn/attack.js';
import { targetBan } from '../../../turn/fire.js';
import type { AircraftModel } from '../../../unit-types.js';
import { flies, groundUnitsAround, isAirborne, isAircraft, modelOf } from '../aircraft.js';
import type { AirRulesTerms } from './rule.js';

/** What each enemy next to an aircraft costs it, at its next air check. */
const FLAK = 0.015;
/** An order for an aircraft that has nothing to do. */
const IDLE = -0.1;

/** What strafing the unit on a hex is worth. */
export function strafingWorth({ field, side }: Outlook, hex: Hex): number {
  const unit = unitAt(field.state, hex);
  if (!unit || unit.side === side) return 0;
  const attack = makeAttack(field, 'strafing', null, unit);
  return targetBan(attack) ? 0 : attackWorth(attack);
}

const flakAt = ({ field, side }: Outlook, hex: Hex): number =>
  FLAK * groundUnitsAround(field, hex, enemyOf(side)).length;

/** What a flight is worth that begins with a path, if it goes on in the best way. */
type FlightJudge = (path: readonly Hex[]) => number;

/** What the rules in force make of a flight that ends on a hex, strafing aside. */
const worthOfEnd = (
  outlook: Outlook,
  model: AircraftModel,
  aircraft: Unit | null,
  hex: Hex,
): number =>
  outlook.advice.reduce(
    (most, rule) => Math.max(most, rule.flightEnd?.(outlook, model, aircraft, hex) ?? 0),
    0,
  );

function makeFlightJudge(
  outlook: Outlook,
  model: AircraftModel,
  aircraft: Unit | null,
): FlightJudge {
  const { board, state } = outlook.field;
  const strafes = flies(model, 'strafing');
  const worths = board.row.map((_, hex) => (strafes ? strafingWorth(outlook, hex) : 0));
  const ends: number[] = [];
  const start = aircraft && (orderOf(state, aircraft)?.start ?? aircraft.hex);

  function best(path: Hex[], gained: number): number {
    const hex = path.at(-1)!;
    const end = (ends[hex] ??= worthOfEnd(outlook, model, aircraft, hex));
    let most = Math.max(end, state.occupants[hex] === NOBODY ? gained : 0);
    if (path.length >= table.flightHexes) return most;
    for (const next of board.neighbours[hex]!) {
      if (next === start || path.includes(next)) continue;
      path.push(next);
      most = Math.max(most, best(path, gained + worths[next]!));
      path.pop();
    }
    return most;
  }

  // Each hex costs a little, so that a flight with nothing more to gain ends.
  return (path) =>
    best(
      [...path],
      path.reduce((sum, hex) => sum + worths[hex]!, 0),
    ) - 0.001;
}

/** One judge of an aircraft serves all the actions of a decision, and goes with its outlook. */
const judgesOf = remembered<Outlook, Map<Unit | AircraftModel, FlightJudge>>(() => new Map());

/** The judge of an aircraft's flights. One that is yet to come is given by its model. */
export function flightJudge(outlook: Outlook, flier: Unit | AircraftModel): FlightJudge {
  const judges = judgesOf(outlook);
  if (!judges.has(flier)) {
    const judge =
      typeof flier === 'string'
        ? makeFlightJudge(outlook, flier, null)
        : makeFlightJudge(outlook, modelOf(outlook.field.state, flier), flier);
    judges.set(flier, judge);
  }
  return judges.get(flier)!;
}

/** The hexes of the flight that is being decided. */
export function pathFlown({ field }: Outlook): readonly Hex[] {
  const asked = questionIn<AirRulesTerms>(field.state);
  return asked?.type === 'flight' ? asked.path : [];
}

/** The aircraft whose flight is being decided. */
export function aircraftFlying({ field }: Outlook): Unit | null {
  const asked = questionIn<AirRulesTerms>(field.state);
  return asked?.type === 'flight' ? field.state.units[asked.unit]! : null;
}

/** What it is worth to end the flight that is being decided where it is, strafing aside. */
export function endingWorth(outlook: Outlook): number {
  const aircraft = aircraftFlying(outlook)!;
  return worthOfEnd(outlook, modelOf(outlook.field.state, aircraft), aircraft, aircraft.hex);
}

export const isUnloading = (outlook: Outlook): boolean =>
  outlook.advice.some((rule) => rule.landsToUnload?.(outlook));

/** What ordering an aircraft that is on the board is worth. */
export function aircraftWorth(outlook: Outlook, aircraft: Unit): number {
  const { field, enemies } = outlook;
  const risk = isAirborne(aircraft) ? 3 * flakAt(outlook, aircraft.hex) : 0;
  if (outlook.isThorough) {
    const judge = flightJudge(outlook, aircraft);
    const best = Math.max(...field.board.neighbours[aircraft.hex]!.map((hex) => judge([hex])));
    return best > 0 ? best - risk : IDLE;
  }
  if (!flies(modelOf(field.state, aircraft), 'strafing')) return IDLE;
  const worths = enemies
    .filter(({ actor }) => distance(field.board, actor.unit.hex, aircraft.hex) < table.flightHexes)
    .map(({ actor }) => strafingWorth(outlook, actor.unit.hex));
  return Math.max(0, ...worths) * (worths.length > 1 ? 1.5 : 1) - risk;
}

export const hint: Hint<AirRulesTerms> = {
  actions: {
    'start-flight': () => 0.05,
    fly: ({ to }, outlook) =>
      flightJudge(outlook, aircraftFlying(outlook)!)([...pathFlown(outlook), to]),
    'end-flight': () => 0,
    land: (_, outlook) => (isUnloading(outlook) ? endingWorth(outlook) : LAST_RESORT),
  },
  unsearched: ['fly'],
  neverWins: ['start-flight'],
  orderWorth: (outlook, unit) => (isAircraft(unit) ? aircraftWorth(outlook, unit) : null),
};
