import { NOWHERE, type Hex } from '../../../../core/hex.js';
import type { MoveKind } from '../../../events.js';
import { refusal } from '../../../refusals.js';
import { emit, type Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { isOnBoard, orderOf, type Unit } from '../../../state.js';
import { relocate } from '../../../turn/units.js';
import { flightSeams } from '../../air/air-rules/flight.js';
import type { FlightSeams } from '../../air/air-rules/rule.js';
import { hasDeckFor, isCarrier, isOnDeck, parkedOn } from './deck.js';

const id = 'carriers';
const ON_DECK = refusal<CarriersTerms>(
  'target-on-deck',
  'An aircraft on a carrier cannot be attacked, but the carrier can',
);

function carry(field: Field, aircraft: Unit, to: Hex, how: MoveKind): void {
  emit(field, { type: 'moved', unit: aircraft.id, from: aircraft.hex, to, how, rule: id });
  aircraft.hex = to;
  const order = orderOf(field.state, aircraft);
  if (order?.mayMove) order.start = to;
}

/** The aircraft goes the way of its carrier, and scores nothing of its own. */
function takeAlong(field: Field, carrier: Unit, aircraft: Unit): void {
  const place = { unit: aircraft.id, hex: aircraft.hex };
  if (carrier.figures > 0) emit(field, { type: 'left-board', ...place, rule: id });
  else {
    const { figures } = aircraft;
    emit<CarriersTerms>(field, {
      type: 'figures-lost',
      ...place,
      figures,
      cause: 'sunk',
      rule: id,
    });
    emit(field, { type: 'eliminated', ...place });
    aircraft.figures = 0;
  }
  relocate(field, aircraft, NOWHERE);
}

export interface CarriersTerms {
  refusal: 'target-on-deck';
  cause: 'sunk';
  /** @internal */
  seams: FlightSeams;
}

/** A Corsair or a Zero may land on a carrier, which holds one. It then moves and sinks with it. */
export const carriers = makeRule<CarriersTerms>({
  id,
  asks: [flightSeams],
  amend: (below) => ({
    flightEndings(flight, out) {
      below.flightEndings(flight, out);
      const { field, aircraft, path } = flight;
      if (hasDeckFor(field.state, aircraft, path.at(-1)!)) out.push({ type: 'land' });
    },

    attackBan: (attack) =>
      isOnDeck(attack.field.state, attack.target.unit) ? ON_DECK : below.attackBan(attack),

    enter(mover, from, how) {
      const { field, unit } = mover;
      const aircraft = isCarrier(unit) && parkedOn(field.state, from);
      if (aircraft) carry(field, aircraft, unit.hex, how);
      below.enter(mover, from, how);
    },

    vacate(field, unit, hex) {
      below.vacate(field, unit, hex);
      const aircraft = isCarrier(unit) && !isOnBoard(unit) && parkedOn(field.state, hex);
      if (aircraft) takeAlong(field, unit, aircraft);
    },
  }),
});
