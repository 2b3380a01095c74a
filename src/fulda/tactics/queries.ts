import { refuseArgument } from '../../core/guards.js';
import type { Hex } from '../../core/hex.js';
import { quote } from '../../core/suggest.js';
import { openSteps } from './activation/moves.js';
import { readField, requirePosition } from './play.js';
import type { Rulebook } from './rulebook.js';
import { isBanned } from './rules/conditions.js';
import { isDummy, isKnown, isOnMap, knownBlockAt, type Field } from './rules/field.js';
import { allowance, mayMove, mayPass, routesFrom, walkerOf, type Route } from './rules/movement.js';
import { lineOfSight, obstaclesOf, sees } from './rules/vision.js';
import type { BlockId, OrderOfBattle, Plan } from './scenario/plan-types.js';
import { knownPlan } from './scenario/known.js';
import { publishedOrder, publishedTown } from './scenario/published.js';
import { campOf, newActivation, type Activation, type Block, type Position } from './state.js';
import { layoutOf } from './town/layout.js';
import { numberOf } from './town/notation.js';
import { respell } from './town/spelling.js';
import { NO_PLACE, type BuiltTown, type Place, type Town } from './town/town.js';

function planFor(state: Position): Plan {
  requirePosition(state);
  return knownPlan(state.scenario);
}

/** The frozen map of a battle: its locations, links and buildings. */
export const townOf = (state: Position): Town => publishedTown(planFor(state).town);

/** The order of battle, which both sides know: each block's name and values, and the forces. */
export const orderOfBattle = (state: Position): OrderOfBattle => publishedOrder(planFor(state));

/** A place's name, such as `A2810` or `A25.2`. */
export const placeName = (state: Position, place: Place): string =>
  (typeof place === 'number' ? planFor(state).town.locations[place]?.name : undefined) ??
  refuseArgument(`There is no place ${quote(place)} on this map`);

/** The place with that name, in any letter case. It throws if there is none. */
export const placeNamed = (state: Position, name: string): Place =>
  planFor(state).town.placeNamed.get(typeof name === 'string' ? respell(name) : name) ??
  refuseArgument(`There is no place ${quote(name)} on this map`);

function townWith(state: Position, cell: Hex): BuiltTown {
  const { town } = planFor(state);
  const exists = typeof cell === 'number' && (town.placeAt[cell] ?? NO_PLACE) !== NO_PLACE;
  return exists ? town : refuseArgument(`There is no cell ${quote(cell)} on this map`);
}

/** Where a cell lies, for drawing it. The maps of a battle share one grid. */
export function hexCoordinates(
  state: Position,
  cell: Hex,
): {
  /** From 0 at the north. */
  row: number;
  /** In half cells from 0 at the west, so the next cell of a row is at `col + 2`. */
  col: number;
} {
  const { row, col } = townWith(state, cell).grid;
  return { row: row[cell]!, col: col[cell]! };
}

/** A cell's map and hex number, such as `A2810`, whether it is outdoors or part of a zone. */
export function hexName(state: Position, cell: Hex): string {
  const town = townWith(state, cell);
  const column = town.grid.col[cell]! >> 1;
  const laid = layoutOf(town).sheets.findLast(({ offset }) => offset <= column)!;
  return laid.sheet.id + numberOf(town.grid, laid, cell);
}

/**
 * The block that stands on a place, or `null`; never a passenger, nor a friend that is passing
 * through. In a view, a hidden enemy gives `null`: its place is in `view.hidden`.
 */
export function blockAt(state: Position, place: Place): Block | null {
  placeName(state, place);
  const here = state.blocks.filter((block) => block.place === place);
  return (
    here.find(({ id, side }) => campOf(state, side).activation?.block !== id) ?? here[0] ?? null
  );
}

function knownBlock(field: Field, id: BlockId): Block {
  const block = field.state.blocks.find((other) => other.id === id);
  return block && isKnown(field, block) ? block : refuseArgument(`No block ${quote(id)} is known`);
}

/** A place where a block can end its move. */
export interface Destination extends Route {
  /** Whether it would still have its action there. */
  readonly mayAct: boolean;
}

/** The activation that a block is in, or else a fresh one. */
export function activationOf({ state }: Field, block: Block): Activation {
  const current = campOf(state, block.side).activation;
  return current?.block === block.id ? current : newActivation(block);
}

/** The MP within which a block keeps its action. */
export function mpBeforeActing(field: Field, block: Block, activation: Activation): number {
  const idle = activation.acted || isDummy(field, block) || isBanned(field, block, 'actions');
  return idle ? 0 : allowance(field, block, true) - activation.spent;
}

export function reachable(book: Rulebook, state: Position, id: BlockId): Destination[] {
  const field = readField(book, state);
  return destinationsOf(field, knownBlock(field, id));
}

export function destinationsOf(field: Field, block: Block): Destination[] {
  const activation = activationOf(field, block);
  const left = allowance(field, block, activation.acted) - activation.spent;
  const canGo = mayMove(field, block) && (isOnMap(block) || block.status === 'waiting');
  const firsts = canGo ? openSteps({ field, block, activation }) : [];
  // Each first step has its own search. It skips places that another reaches more cheaply, to save time.
  const cheapest = new Map(firsts.map(({ place, cost }) => [place, cost]));
  const best = new Map<Place, Route>();
  for (const first of firsts) {
    const isOpen = (place: Place, cost: number): boolean =>
      first.cost + cost <= (cheapest.get(place) ?? Infinity) &&
      first.cost + cost < (best.get(place)?.cost ?? Infinity) &&
      mayPass(field, block, place);
    const onward = routesFrom(
      field,
      walkerOf(field, block),
      first.place,
      left - first.cost,
      isOpen,
    );
    for (const { place, cost, path } of [{ place: first.place, cost: 0, path: [] }, ...onward]) {
      const route = { place, cost: first.cost + cost, path: [first.place, ...path] };
      if (
        !knownBlockAt(field, place, block.side) &&
        route.cost < (best.get(place)?.cost ?? Infinity)
      )
        best.set(place, route);
    }
  }
  const actsWithin = mpBeforeActing(field, block, activation);
  return [...best.values()]
    .sort((a, b) => a.place - b.place)
    .map((route) => ({ ...route, mayAct: route.cost <= actsWithin }));
}

export function hasLineOfSight(book: Rulebook, state: Position, a: Place, b: Place): boolean {
  for (const place of [a, b]) placeName(state, place);
  return a === b || lineOfSight(readField(book, state), a, b) !== null;
}

export function visiblePlaces(book: Rulebook, state: Position, id: BlockId): Place[] {
  const field = readField(book, state);
  const block = knownBlock(field, id);
  const obstacles = obstaclesOf(field);
  return field.town.locations.flatMap(({ place }) =>
    sees(field, block, place, obstacles) ? place : [],
  );
}
