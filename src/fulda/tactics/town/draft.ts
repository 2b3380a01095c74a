import heights from '../../../../data/fulda/heights.json';
import { neighbour, oppositeDirection, type Grid, type Hex } from '../../../core/hex.js';
import { sideKey, type Border, type Hexside, type Outlook } from './layout.js';
import {
  NO_PLACE,
  type Access,
  type Link,
  type LinkKind,
  type Location,
  type Place,
} from './town.js';

/** A town while it is being built. */
export interface Draft {
  readonly grid: Grid;
  readonly locations: Location[];
  readonly links: Link[][];
  linkCount: number;
  readonly placeAt: Place[];
  readonly buildings: Map<string, Place[]>;
  readonly accesses: Access[];
  readonly offMapEnds: Place[];
  readonly placeNamed: Map<string, Place>;
  readonly symbols: (string | undefined)[];
  readonly borders: Map<number, Border>;
  readonly outerWalls: Map<number, number>;
  readonly outlooks: Map<Place, Outlook[]>;
  readonly roofs: Map<Place, Place>;
}

export const emptyDraft = (grid: Grid): Draft => ({
  grid,
  locations: [],
  links: [],
  linkCount: 0,
  placeAt: grid.row.map(() => NO_PLACE),
  buildings: new Map(),
  accesses: [],
  offMapEnds: [],
  placeNamed: new Map(),
  symbols: grid.row.map(() => undefined),
  borders: new Map(),
  outerWalls: new Map(),
  outlooks: new Map(),
  roofs: new Map(),
});

export function addLocation(
  draft: Draft,
  { name, kind, anchor, cells }: Pick<Location, 'name' | 'kind' | 'anchor' | 'cells'>,
  building: string | null = null,
  room = -1,
): Place {
  const place = draft.locations.length;
  const level = heights.levels[kind];
  draft.locations.push({ place, name, kind, anchor, cells, level, building, room });
  draft.links.push([]);
  draft.placeNamed.set(name, place);
  if (building !== null) draft.buildings.get(building)!.push(place);
  return place;
}

/** Returns the new link's id. */
export function addLink(draft: Draft, kind: LinkKind, a: Place, b: Place): number {
  const id = draft.linkCount++;
  draft.links[a]!.push({ id, kind, from: a, to: b });
  draft.links[b]!.push({ id, kind, from: b, to: a });
  return id;
}

/** Joins two places, unless something joins them already. */
export function linkOnce(draft: Draft, kind: LinkKind, a: Place, b: Place): void {
  if (!draft.links[a]!.some(({ to }) => to === b)) addLink(draft, kind, a, b);
}

export const sidesOf = (cells: Iterable<Hex>): Hexside[] =>
  [...cells].flatMap((cell) => [0, 1, 2, 3, 4, 5].map((direction) => ({ cell, direction })));

export const locationAt = (draft: Draft, cell: Hex): Location | undefined =>
  draft.locations[draft.placeAt[cell] ?? NO_PLACE];

/** The hex or zone across a hexside, if the map goes on there. */
export const across = (draft: Draft, { cell, direction }: Hexside): Location | undefined =>
  locationAt(draft, neighbour(draft.grid, cell, direction));

/** The keys of a hexside, as seen from each of its cells that the grid holds. */
export function keysOf(draft: Draft, side: Hexside): number[] {
  const keys = [sideKey(side.cell, side.direction)];
  if (!across(draft, side)) return keys;
  const other = neighbour(draft.grid, side.cell, side.direction);
  return [...keys, sideKey(other, oppositeDirection(side.direction))];
}

export const borderAt = (draft: Draft, { cell, direction }: Hexside): Border | undefined =>
  draft.borders.get(sideKey(cell, direction));

export function setBorder(draft: Draft, side: Hexside, border: Border): void {
  for (const key of keysOf(draft, side)) draft.borders.set(key, border);
}
