import { EVENTS, type Ban } from '../../campaign/events.js';
import { isInCommandRange } from '../rules/command.js';
import { isSideBanned } from '../rules/conditions.js';
import {
  entryOf,
  isFoot,
  isKnown,
  isLocated,
  isOutdoors,
  isUnderground,
  type Field,
} from '../rules/field.js';
import { mayMove, moveCap, stepsFrom, walkerOf } from '../rules/movement.js';
import { canStand } from '../scenario/area.js';
import type { Force } from '../scenario/plan-types.js';
import { campOf, NONE, type Block } from '../state.js';
import { NO_PLACE, type Place } from '../town/town.js';

// What a side can work out about a revealed enemy block. The field is made up from its view, so
// nothing here may read what was guessed: which block is on a hidden place, or an event's subject.

/** Whether something is so, or `null` if the side cannot tell. */
export type Deduction = boolean | null;

const agreed = (answers: readonly boolean[]): Deduction =>
  answers.includes(true) && answers.includes(false) ? null : answers.includes(true);

export const isUnseen = (field: Field, block: Block): boolean =>
  !isKnown(field, block) && block.status !== 'eliminated';

const hiddenPlaces = (field: Field): Place[] =>
  field.state.blocks
    .filter((block) => isUnseen(field, block) && isLocated(field, block))
    .map(({ place }) => place);

const firstForceOf = (field: Field, block: Block): Force =>
  field.plan.forces[entryOf(field, block).force]!;

/** Whether a force may have been on the map when a turn began. */
const mayHaveArrived = ({ state }: Field, force: Force, turn: number): boolean =>
  force.entry.length === 0 || (force.fromTurn < turn && !state.heldBack.includes(force.id));

/** A block changes force in secret, from turn 2 on, while it and its new leader are on the map. */
function possibleForces(field: Field, block: Block): Force[] {
  const { turn } = field.state;
  const first = firstForceOf(field, block);
  if (turn === 1 || first.leader === block.id || !mayHaveArrived(field, first, turn))
    return [first];
  return field.plan.forces.filter(
    (force) => force.side === block.side && mayHaveArrived(field, force, turn),
  );
}

/** Whether an unseen block may be off the map: it found no room to set up, has escaped, or is bailing out. */
function mayBeOffMap(field: Field, block: Block): boolean {
  const { state, plan, town, values } = field;
  const room = firstForceOf(field, block).setUp.filter((place) =>
    canStand(values, entryOf(field, block).values.class, town.locations[place]!),
  );
  const { pool, extraBarricades } = plan.counters;
  return (
    room.length < plan.roster.length + pool.length + extraBarricades ||
    (plan.undergrounds.exfiltration && block.side === 'nato') ||
    state.pending.some(({ type }) => type === 'bail-out')
  );
}

/** Each place from which a force's leader may be working. `NO_PLACE` is off the map. */
function possibleLeaderPlaces(field: Field, force: Force): Place[] {
  const { state, town } = field;
  const leader = state.blocks[force.leader]!;
  if (!isUnseen(field, leader)) return [leader.place];
  if (!mayHaveArrived(field, force, state.turn + 1)) return [NO_PLACE];
  const away = mayBeOffMap(field, leader) ? [NO_PLACE] : [];
  const hidden = hiddenPlaces(field);
  if (!isFoot(field, leader))
    return [...away, ...hidden.filter((place) => isOutdoors(field, place))];
  const carriers = state.blocks.filter(
    (block) =>
      block.side === leader.side && block.revealed && entryOf(field, block).values.passengers,
  );
  const hasWayDown =
    state.exits.length > 0 || force.entry.some((place) => isUnderground(field, place));
  const tunnels = hasWayDown ? town.locations.filter(({ kind }) => kind === 'underground') : [];
  return [...away, ...hidden, ...[...carriers, ...tunnels].map(({ place }) => place)];
}

/** Whether it gets its leader's bonus in combat. */
export function deduceLeaderBonus(field: Field, block: Block): Deduction {
  if (isSideBanned(field, block.side, 'leader-bonus')) return false;
  return agreed(
    possibleForces(field, block)
      .flatMap((force) => possibleLeaderPlaces(field, force))
      .map((place) => isInCommandRange(field, block.place, place)),
  );
}

/** Whether an event that falls on one vehicle, and forbids these things, may have fallen on a block. */
function mayBeSubject(field: Field, block: Block, bans: readonly Ban[]): boolean {
  if (isFoot(field, block)) return false;
  if (!mayHaveArrived(field, firstForceOf(field, block), field.state.turn)) return false;
  if (isUnseen(field, block)) return true;
  const firesFreely = block.fired && bans.includes('fire') && bans.includes('reaction-fire');
  return !firesFreely && !(block.moved && bans.includes('movement'));
}

/** Whether one of this turn's events forbids it something. */
export function deduceBan(field: Field, block: Block, ban: Ban): Deduction {
  const { state } = field;
  const answers = campOf(state, block.side).conditions.map(({ event }): Deduction => {
    const { subject, bans } = EVENTS[event];
    if (!bans.includes(ban)) return false;
    if (subject !== 'vehicle') return subject === null ? true : null;
    const suspects = state.blocks.filter(
      (other) => other.side === block.side && mayBeSubject(field, other, bans),
    );
    if (!suspects.includes(block)) return false;
    const wasThere = !block.moved || firstForceOf(field, block).entry.length === 0;
    return suspects.length === 1 && wasThere ? true : null;
  });
  return answers.includes(true) || (answers.includes(null) ? null : false);
}

/** Whether it is the active block, and has spent MP. The enemy's activations are never shown. */
export function deduceAfterMoving(field: Field, block: Block): Deduction {
  const isItsImpulse = field.state.pending.some(
    (entry) => entry.type === 'impulse' && entry.side === block.side && entry.begun,
  );
  // A block that runs into an enemy underground pays the MP, and stays where it is.
  const byTunnel = field.town.links[block.place]!.some(({ to }) => isUnderground(field, to));
  return isItsImpulse && (block.moved || byTunnel) ? null : false;
}

/** The field without its guesses: no unseen block is on the map, and no enemy event has a subject. */
export function withoutGuesses(field: Field, { side }: Pick<Block, 'side'>): Field {
  const { state } = field;
  const camp = campOf(state, side);
  const conditions = camp.conditions.map(({ event }) => ({ event, subject: NONE }));
  const blocks = state.blocks.map((block): Block =>
    isUnseen(field, block) ? { ...block, status: 'waiting', place: NO_PLACE } : block,
  );
  const camps = { ...state.camps, [side]: { ...camp, conditions } };
  return { ...field, state: { ...state, blocks, camps } };
}

/** Whether it is free to move. */
export function deduceMayMove(field: Field, block: Block): Deduction {
  const { state } = field;
  const banned = deduceBan(field, block, 'movement');
  if (banned || !mayMove(withoutGuesses(field, block), block)) return false;
  const mayBeHalted =
    campOf(state, block.side).conditions.some(({ event }) => EVENTS[event].stillWithin !== null) &&
    state.blocks.some((other) => {
      const { role } = entryOf(field, other);
      return isUnseen(field, other) && (role === 'commander' || role === 'command-post');
    });
  return banned === null || mayBeHalted ? null : true;
}

/** Whether this turn's cap of MP allows a step that it is known to have. */
export function deduceWithinCap(field: Field, block: Block, to: Place): Deduction {
  const known = withoutGuesses(field, block);
  const steps = stepsFrom(known, walkerOf(field, block), block.place);
  const { cost } = steps.find(({ place }) => place === to)!;
  if (cost > moveCap(known, block)) return false;
  // An event that falls on one force may have fallen on this block's.
  const { state } = known;
  const camp = campOf(state, block.side);
  const conditions = camp.conditions.map(({ event }) => ({ event, subject: block.force }));
  const camps = { ...state.camps, [block.side]: { ...camp, conditions } };
  return cost > moveCap({ ...known, state: { ...state, camps } }, block) ? null : true;
}

/** Whether it has a way into a place. A climb may rest on hidden armour, and an access on its counter. */
export function deduceWay(field: Field, block: Block, to: Place): Deduction {
  const links = field.town.links[block.place]!;
  const kind = isFoot(field, block) && links.find((link) => link.to === to)?.kind;
  const { knownTo } = field.plan.undergrounds;
  const isSecretExit =
    kind === 'access' &&
    knownTo.length === 1 &&
    knownTo.includes(block.side) &&
    field.state.exits.some(({ place, faceUp }) => !faceUp && [block.place, to].includes(place));
  if (isSecretExit) return null;
  const steps = stepsFrom(withoutGuesses(field, block), walkerOf(field, block), block.place);
  if (steps.some(({ place }) => place === to)) return true;
  const hidden = hiddenPlaces(field);
  return kind === 'climb' && links.some((link) => hidden.includes(link.to)) ? null : false;
}
