import { pickIndex, takeRandom } from '../../../core/chance.js';
import type { Rng } from '../../../core/rng.js';
import { EVENTS } from '../../campaign/events.js';
import { enemyOf, type Side } from '../../side.js';
import { drawExits, drawObjectives, drawSome, fieldOf, newBlock } from '../briefing.js';
import { cloneState } from '../clone.js';
import type { PendingOf } from '../pending.js';
import {
  blockAt,
  entryOf,
  hasSeat,
  isDummy,
  isFoot,
  isOnMap,
  isOutdoors,
  isUnderground,
  locationOf,
  type Field,
} from '../rules/field.js';
import { BARRED, entryCost, routesFrom, walkerOf } from '../rules/movement.js';
import {
  campOf,
  KEPT_CARDS,
  newActivation,
  NONE,
  type Block,
  type State,
  type View,
} from '../state.js';
import { ep } from '../town/measure.js';
import { NO_PLACE, type Place } from '../town/town.js';
import { forcesOf } from '../turn/impulse.js';
import { setUpAreaOf } from '../turn/set-up.js';
import { isPending } from './view.js';

const pick = <T>({ rng }: Field, items: readonly T[]): T | undefined =>
  items.length === 0 ? undefined : items[pickIndex(rng, items.length)];

/** How readily a block could be out of sight: 0 not at all, 1 aboard or underground, 2 free to enter, 3 held back. */
function elusiveness(field: Field, block: Block): number {
  const { state, plan } = field;
  const force = plan.forces[block.force];
  if (force && (state.heldBack.includes(force.id) || force.fromTurn > state.turn)) return 3;
  if (setUpAreaOf(field, block).length === 0) return 2;
  return isFoot(field, block) && !isDummy(field, block) ? 1 : 0;
}

/** Puts unseen blocks on the hidden places. Those that only foot can reach are filled first. */
function fillPlaces(field: Field, unseen: Block[], hidden: readonly Place[]): void {
  const suitsVehicles = (place: Place): boolean =>
    isOutdoors(field, place) && locationOf(field, place).kind !== 'sewer';
  const left = [...hidden];
  const shuffled = hidden.map(() => takeRandom(field.rng, left));
  for (const place of shuffled.sort(
    (a, b) => Number(suitsVehicles(a)) - Number(suitsVehicles(b)),
  )) {
    const free = unseen.filter((block) => !isOnMap(block));
    const fitting = free.filter((block) => suitsVehicles(place) || isFoot(field, block));
    const ranks = fitting.map((block) => elusiveness(field, block));
    const least = Math.min(...ranks);
    // Indoors, a real block is as likely as a dummy.
    const likely = fitting.filter(
      (_, i) => ranks[i]! <= (suitsVehicles(place) ? least : Math.max(least, 1)),
    );
    Object.assign(pick(field, likely) ?? free[0]!, { status: 'on-map', place });
  }
}

/** Finds room for a block that is not seen: in a vehicle, still to enter, or underground. */
function stow(field: Field, block: Block, unseen: readonly Block[]): void {
  if (!isFoot(field, block) || isDummy(field, block)) return;
  const { state, town } = field;
  const entersLater = setUpAreaOf(field, block).length === 0;
  const usual = state.blocks[entryOf(field, block).carrier];
  const carriers = state.blocks.filter(
    (other) =>
      other.side === block.side &&
      hasSeat(field, other) &&
      (isOnMap(other) || (other === usual && unseen.includes(other))),
  );
  const carrier =
    carriers.find((other) => other === usual) ?? (entersLater ? undefined : pick(field, carriers));
  if (carrier) return void Object.assign(block, { status: 'aboard', carrier: carrier.id });
  if (entersLater) return;
  const isQuiet = (place: Place): boolean =>
    isUnderground(field, place) &&
    state.blocks.every(
      (other) =>
        !isOnMap(other) || !isUnderground(field, other.place) || ep(town, other.place, place) > 1,
    );
  const place =
    state.exits.length > 0
      ? pick(field, town.locations.map((location) => location.place).filter(isQuiet))
      : undefined;
  if (place !== undefined) Object.assign(block, { status: 'on-map', place });
}

function imagineBlocks(field: Field, view: View, enemy: Side): void {
  const { state, plan } = field;
  const known = new Map(state.blocks.map((block) => [block.id, block]));
  state.blocks = plan.roster.map(
    (entry) => known.get(entry.id) ?? newBlock(plan, state.carryOvers, entry),
  );
  const unseen = state.blocks.filter(({ id }) => !known.has(id));
  fillPlaces(field, unseen, view.hidden);
  const deploying = isPending(state, 'deploy', enemy);
  for (const block of unseen) {
    if (!isOnMap(block) && !(deploying && setUpAreaOf(field, block).length > 0))
      stow(field, block, unseen);
  }
}

function imagineExits(field: Field, viewer: Side): void {
  const { state, plan, rng } = field;
  if (plan.undergrounds.knownTo.includes(viewer)) return;
  if (isPending(state, 'place-blanks', enemyOf(viewer)))
    return void (state.exits = drawExits(field));
  const missing = plan.undergrounds.real - state.exits.filter(({ real }) => real).length;
  const lettered = drawSome(
    rng,
    state.exits.filter(({ real }) => real === null),
    missing,
  );
  state.exits = state.exits.map((exit) => ({
    ...exit,
    real: exit.real ?? lettered.includes(exit),
  }));
}

/** The enemy block that must be in the middle of its move: one under fire, or on a friend's place. */
function blockOnTheMove(field: Field, enemy: Side): Block | undefined {
  const { blocks, pending } = field.state;
  const own = blocks.filter((block) => block.side === enemy && isOnMap(block));
  const offer = pending.findLast(
    (entry): entry is PendingOf<'opportunity'> =>
      entry.type === 'opportunity' && entry.side !== enemy,
  );
  const underFire =
    offer &&
    own.find(
      ({ id, place, revealed }) =>
        place === offer.place && (offer.block === NONE ? !revealed : id === offer.block),
    );
  return underFire ?? own.find((block) => blockAt(field, block.place, block));
}

function nearestFree(field: Field, block: Block): Place {
  if (!blockAt(field, block.place, block)) return block.place;
  const walker = walkerOf(field, block);
  const routes = routesFrom(field, walker, block.place, field.values.fullMp.vehicle, () => true);
  const free = routes.filter(
    ({ place }) => !blockAt(field, place) && entryCost(field, walker, place) < BARRED,
  );
  return free.sort((a, b) => a.cost - b.cost)[0]?.place ?? NO_PLACE;
}

function imagineImpulse(field: Field, enemy: Side): void {
  const { state, rng, values } = field;
  const camp = campOf(state, enemy);
  const forces = forcesOf(field, enemy);
  const count = camp.forcesPlayed.length;
  if (
    !state.pending.some((entry) => entry.type === 'impulse' && entry.side === enemy && entry.begun)
  ) {
    camp.forcesPlayed = drawSome(rng, forces, count);
    return;
  }
  const mover = blockOnTheMove(field, enemy);
  const force = mover && mover.force !== NONE ? mover.force : pick(field, forces)!;
  camp.forcesPlayed = [
    ...drawSome(
      rng,
      forces.filter((other) => other !== force),
      count - 1,
    ),
    force,
  ];
  camp.impulse = { force, left: pickIndex(rng, values.activations), started: true };
  if (!mover) return;
  mover.completed = true;
  camp.activation = { ...newActivation(mover), spent: 1, lastFree: nearestFree(field, mover) };
}

function imagineCamp(field: Field, enemy: Side): void {
  const { state, rng, town } = field;
  const camp = campOf(state, enemy);
  const vehicles = state.blocks.filter(
    (block) => block.side === enemy && isOnMap(block) && !isFoot(field, block),
  );
  const subjects = { force: forcesOf(field, enemy), vehicle: vehicles.map(({ id }) => id) };
  const targets = state.blocks
    .filter((block) => block.side !== enemy && isOnMap(block))
    .map(({ place }) => locationOf(field, place).anchor);
  camp.hand = drawSome(
    rng,
    KEPT_CARDS.filter((card) => !camp.discards.includes(card)),
    camp.hand.length,
  );
  camp.objectives = drawObjectives(field, enemy);
  camp.control = state.control;
  camp.requests = camp.requests.map((request) => ({
    ...request,
    cell: pick(field, targets) ?? town.locations[0]!.anchor,
  }));
  camp.conditions = camp.conditions.map(({ event }) => {
    const { subject } = EVENTS[event];
    return { event, subject: (subject ? pick(field, subjects[subject]) : NONE) ?? NONE };
  });
}

/** A full state that fits a view. Losses that the viewer saw before a block hid again are forgotten. */
export function imagine(view: View, rng: Rng): State {
  const enemy = enemyOf(view.viewer);
  const field = fieldOf(cloneState(view), rng);
  imagineExits(field, view.viewer);
  imagineBlocks(field, view, enemy);
  imagineCamp(field, enemy);
  imagineImpulse(field, enemy);
  return field.state;
}
