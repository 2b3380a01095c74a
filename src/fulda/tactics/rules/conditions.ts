import { EVENTS, type Ban, type EventTerms } from '../../campaign/events.js';
import type { Side } from '../../side.js';
import type { ForceId } from '../scenario/plan-types.js';
import { campOf, type Block, type Condition } from '../state.js';
import { epToCell } from '../town/measure.js';
import { NO_PLACE, type Place } from '../town/town.js';
import { blockWithRole, isFoot, locationOf, whereIs, type Field } from './field.js';

export function termsFor(block: Block, { event, subject }: Condition): EventTerms | null {
  const terms = EVENTS[event];
  if (terms.subject === null) return terms;
  return subject >= 0 && subject === (terms.subject === 'force' ? block.force : block.id)
    ? terms
    : null;
}

/** Whether one of this turn's events forbids a block something. */
export function isBanned({ state }: Field, block: Block, ban: Ban): boolean {
  for (const condition of campOf(state, block.side).conditions) {
    if (termsFor(block, condition)?.bans.includes(ban)) return true;
  }
  return false;
}

export const isSideBanned = ({ state }: Field, side: Side, ban: Ban): boolean =>
  campOf(state, side).conditions.some(({ event }) => EVENTS[event].bans.includes(ban));

/** The most MP that this turn's events leave a block, or `Infinity`. */
export function mpCap(field: Field, block: Block): number {
  let most = Infinity;
  for (const condition of campOf(field.state, block.side).conditions) {
    const terms = termsFor(block, condition);
    if (terms)
      most = Math.min(most, (isFoot(field, block) ? terms.footMp : terms.vehicleMp) ?? most);
  }
  return most;
}

/** The activations that an event gives a force in place of the usual number, if one does. */
export function eventActivations({ state }: Field, side: Side, force: ForceId): number | null {
  const condition = campOf(state, side).conditions.find(
    ({ event, subject }) => EVENTS[event].activations !== null && subject === force,
  );
  return condition ? EVENTS[condition.event].activations : null;
}

/** The EP between two places for command and events: underground counts from the nearest access. */
export const surfaceEp = (field: Field, a: Place, b: Place): number =>
  epToCell(field.town, a, locationOf(field, b).anchor);

/** Whether an event stops a side's movement at a place. */
export function isHaltedAt(field: Field, side: Side, place: Place): boolean {
  for (const { event } of campOf(field.state, side).conditions) {
    const radius = EVENTS[event].stillWithin;
    if (radius === null || place === NO_PLACE) continue;
    for (const role of ['commander', 'command-post'] as const) {
      const centre = blockWithRole(field, side, role);
      if (centre && surfaceEp(field, place, whereIs(field, centre)) <= radius) return true;
    }
  }
  return false;
}
