import { pickIndex } from '../../../core/chance.js';
import { isFrozen } from '../../../core/commit.js';
import type { Rng } from '../../../core/rng.js';
import { EVENTS } from '../../campaign/events.js';
import { enemyOf, type Side } from '../../side.js';
import { drawExits, drawObjectives, drawSome, newBlock } from '../briefing.js';
import { cloneState } from '../clone.js';
import { fieldOf } from '../context.js';
import type { PendingOf } from '../pending.js';
import type { Rulebook } from '../rulebook.js';
import {
  blockAt,
  entryOf,
  hasSeat,
  isDummy,
  isFoot,
  isOnMap,
  isUnderground,
  locationOf,
  type Field,
} from '../rules/field.js';
import { BARRED, entryCost, routesFrom, walkerOf } from '../rules/movement.js';
import { campOf, newActivation, NONE, type Block, type State, type View } from '../state.js';
import { ep } from '../town/measure.js';
import { NO_PLACE, type Place } from '../town/town.js';
import { keptCards } from '../turn/cards.js';
import { forcesOf } from '../turn/impulse.js';
import { setUpAreaOf } from '../turn/set-up.js';
import { fillPlaces, pick, type Suspects } from './fill-places.js';
import { isPending } from './view.js';

/** Puts a block that the view does not show somewhere possible: in a vehicle, still to enter, or underground. */
function placeOutOfSight(field: Field, block: Block, unseen: readonly Block[]): void {
  if (!isFoot(field, block) || isDummy(field, block)) return;
  const { state, town } = field;
  const entersLater = setUpAreaOf(field, block).length === 0;
  const usual = state.blocks[entryOf(field, block).carrier];
  const carriers = state.blocks.filter(
    (other) =>
      other.side === block.side &&
      (isOnMap(other) || (other === usual && unseen.includes(other))) &&
      hasSeat(field, other),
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

function guessBlocks(field: Field, view: View, enemy: Side, suspects?: Suspects): void {
  const { state, plan } = field;
  const known: (Block | undefined)[] = plan.roster.map(() => undefined);
  for (const block of state.blocks) known[block.id] = block;
  state.blocks = plan.roster.map(
    (entry) => known[entry.id] ?? newBlock(plan, state.carryOvers, entry),
  );
  const unseen = state.blocks.filter(({ id }) => !known[id]);
  fillPlaces(field, enemy, unseen, view.hidden, suspects);
  const deploying = isPending(state, 'deploy', enemy);
  for (const block of unseen) {
    if (!isOnMap(block) && !(deploying && setUpAreaOf(field, block).length > 0))
      placeOutOfSight(field, block, unseen);
  }
}

function guessExits(field: Field, viewer: Side): void {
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
  // The block came from somewhere, even if a rule forbids the way back.
  const official = { ...field, rules: field.stack.layers[0]!.rules };
  const routes = routesFrom(official, walker, block.place, field.values.fullMp.vehicle, () => true);
  const free = routes.filter(
    ({ place }) => !blockAt(field, place) && entryCost(field, walker, place) < BARRED,
  );
  return free.sort((a, b) => a.cost - b.cost)[0]?.place ?? NO_PLACE;
}

function guessImpulse(field: Field, enemy: Side): void {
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

function guessCamp(field: Field, enemy: Side): void {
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
    keptCards(field, enemy).filter((card) => !camp.discards.includes(card)),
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
export function guessState(book: Rulebook, view: View, rng: Rng): State {
  const enemy = enemyOf(view.viewer);
  const field = fieldOf(book, cloneState(view), rng);
  guessExits(field, view.viewer);
  guessBlocks(field, view, enemy, isFrozen(view) ? book.suspectsIn(view) : undefined);
  guessCamp(field, enemy);
  guessImpulse(field, enemy);
  return field.state;
}
