import { rollD10 } from '../../campaign/dice.js';
import { eventFor, EVENTS, type EventId } from '../../campaign/events.js';
import { chooseForce, chooseVehicle } from '../../campaign/subjects.js';
import type { Side } from '../../side.js';
import { distanceToCommander } from '../rules/command.js';
import { surfaceEp } from '../rules/conditions.js';
import {
  emit,
  isFoot,
  isOnMap,
  locatedEnemies,
  tell,
  whereIs,
  type Field,
} from '../rules/field.js';
import { campOf, NONE } from '../state.js';
import { NO_PLACE } from '../town/town.js';
import { drawCard } from './cards.js';
import { cancelRequest } from './fire-support.js';
import { forcesOf } from './impulse.js';

/** Farther than any two places of a map. */
const OUT_OF_REACH = 9999;

function pickForce(field: Field, side: Side): number | null {
  const onMap = forcesOf(field, side).filter((force) =>
    field.state.blocks.some((block) => block.force === force && whereIs(field, block) !== NO_PLACE),
  );
  return chooseForce(
    onMap.map((id) => ({ id, distance: distanceToCommander(field, side, id) })),
    field.rng,
  );
}

function pickVehicle(field: Field, side: Side): number | null {
  const enemies = locatedEnemies(field, side);
  const vehicles = field.state.blocks.filter(
    (block) => block.side === side && isOnMap(block) && !isFoot(field, block),
  );
  const candidates = vehicles.map(({ id, place }) => ({
    id,
    distance: Math.min(
      OUT_OF_REACH,
      ...enemies.map((enemy) => surfaceEp(field, place, enemy.place)),
    ),
  }));
  return chooseVehicle(candidates, field.rng);
}

/** Puts an event in force for a side. Its subject is that side's secret. */
export function applyEvent(field: Field, side: Side, event: EventId): void {
  const camp = campOf(field.state, side);
  const terms = EVENTS[event];
  const subject =
    terms.subject &&
    (terms.subject === 'force' ? pickForce(field, side) : pickVehicle(field, side));
  camp.conditions = [...camp.conditions, { event, subject: subject ?? NONE }];
  if (subject !== null) tell(field, side, { type: 'event-subject', side, event, subject });
  if (terms.bans.includes('requests'))
    for (const request of camp.requests) cancelRequest(field, side, request);
}

export function rollEvent(field: Field, side: Side): void {
  const roll = rollD10(field.rng);
  const rolled = eventFor(field.plan.number, side, roll);
  emit(field, { type: 'event', side, roll, event: rolled });
  const event = rolled === 'draw-card' ? drawCard(field, side) : rolled;
  if (event) applyEvent(field, side, event);
}
