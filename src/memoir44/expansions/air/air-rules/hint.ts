import table from '../../../../../data/memoir44/expansions/air-rules.json';
import { attackWorth } from '../../../../bots/memoir44/harm.js';
import { needsAPlan, type Hint } from '../../../../bots/memoir44/hints.js';
import type { Outlook } from '../../../../bots/memoir44/outlook.js';
import { distance, type Hex } from '../../../../core/hex.js';
import { remembered } from '../../../../core/remembered.js';
import { questionIn } from '../../../queries/decision.js';
import { enemyOf } from '../../../side.js';
import { NOBODY, unitAt, type Unit } from '../../../state.js';
import { makeAttack } from '../../../turn/attack.js';
import { targetBan } from '../../../turn/fire.js';
import { flies, groundUnitsAround, isAirborne, isAircraft, modelOf } from '../aircraft.js';
import type { AirRulesTerms } from './rule.js';

/** What each enemy next to an aircraft costs it, at its next air check. */
const FLAK = 0.015;

/** What strafing the unit on a hex is worth. */
export function strafingWorth({ field, side }: Outlook, hex: Hex): number {
  const unit = unitAt(field.state, hex);
  if (!unit || unit.side === side) return 0;
  const attack = makeAttack(field, 'strafing', null, unit);
  return targetBan(attack) ? 0 : attackWorth(attack);
}

const flakAt = ({ field, side }: Outlook, hex: Hex): number =>
  FLAK * groundUnitsAround(field, hex, enemyOf(side)).length;

/** What the best flight that begins with a path is worth, by the units that it passes over. */
function makeFlightJudge(outlook: Outlook): (path: readonly Hex[]) => number {
  const { board, state } = outlook.field;
  const worths = board.row.map((_, hex) => strafingWorth(outlook, hex));

  function best(path: readonly Hex[], gained: number): number {
    const hex = path.at(-1)!;
    let most = state.occupants[hex] === NOBODY ? gained : 0;
    if (path.length >= table.flightHexes) return most;
    for (const next of board.neighbours[hex]!) {
      if (!path.includes(next))
        most = Math.max(most, best([...path, next], gained + worths[next]!));
    }
    return most;
  }

  // Each hex costs a little, so that a flight with nothing more to gain ends.
  return (path) =>
    best(
      path,
      path.reduce((sum, hex) => sum + worths[hex]!, 0),
    ) - 0.001;
}

/** One judge serves all the actions of a decision, and goes with its outlook. */
export const flightJudge = remembered(makeFlightJudge);

/** The hexes of the flight that is being decided. */
export function pathFlown({ field }: Outlook): readonly Hex[] {
  const asked = questionIn<AirRulesTerms>(field.state);
  return asked?.type === 'flight' ? asked.path : [];
}

/** What ordering an aircraft that is on the board is worth. */
export function aircraftWorth(outlook: Outlook, aircraft: Unit): number {
  const { field, enemies } = outlook;
  if (!flies(modelOf(field.state, aircraft), 'strafing')) return -0.1;
  const worths = enemies
    .filter(({ actor }) => distance(field.board, actor.unit.hex, aircraft.hex) < table.flightHexes)
    .map(({ actor }) => strafingWorth(outlook, actor.unit.hex));
  const risk = isAirborne(aircraft) ? 3 * flakAt(outlook, aircraft.hex) : 0;
  return Math.max(0, ...worths) * (worths.length > 1 ? 1.5 : 1) - risk;
}

export const hint: Hint<AirRulesTerms> = {
  actions: {
    'start-flight': () => 0.05,
    fly: ({ to }, outlook) => flightJudge(outlook)([...pathFlown(outlook), to]),
    'end-flight': () => 0,
    land: needsAPlan,
  },
  unsearched: ['fly'],
  orderWorth: (outlook, unit) => (isAircraft(unit) ? aircraftWorth(outlook, unit) : null),
};
