import { deepFreeze, isFrozen, sameJson } from '../../core/commit.js';
import { HexfrontError } from '../../core/errors.js';
import type { Grid, Hex } from '../../core/hex.js';
import { describeUnknownWord } from '../../core/parse.js';
import { frozenCopy } from '../../core/record/copy.js';
import { quote } from '../../core/suggest.js';
import type { RuleId } from '../events.js';
import type { Field } from '../rules/field.js';
import type { Plan } from '../scenario/plan.js';
import type { Position } from '../state.js';
import { namesIn, type Tables } from '../tables.js';
import { makeGround, makeLandscape, type Ground, type Landscape } from './ground.js';
import type { TerrainKind } from './terrain-kinds.js';
import type { Feature } from './terrain.js';

type Terrain = Position['terrain'];

/** What one context has worked out of the terrain of its games. */
export interface Landscapes {
  readonly plan: Plan;
  readonly table: Tables['terrain'];
  /** That of the plan's terrain. */
  readonly opening: Landscape;
  /** By `keyOf`. */
  readonly grounds: Map<string, Ground>;
  readonly known: WeakMap<Terrain, Landscape>;
  /** The latest pair. Most made in play are soon dropped, and in `known` would burden the collector. */
  terrain: Terrain;
  land: Landscape;
}

/** Real scenarios use a few dozen combinations; the cap keeps odd ones from filling the heap. */
const MOST_GROUNDS = 4096;

/** The ground that most changes in play leave needs no printing. */
function keyOf(features: readonly Feature[]): string {
  if (features.length === 0) return '';
  const { kind, owner, shape, orientation } = features[0]!;
  const isPlain = features.length === 1 && (owner ?? shape ?? orientation) === undefined;
  return isPlain ? kind : JSON.stringify(features);
}

function groundFor(
  { grounds, table }: Pick<Landscapes, 'grounds' | 'table'>,
  features: readonly Feature[],
): Ground {
  const key = keyOf(features);
  let ground = grounds.get(key);
  if (!ground) {
    if (grounds.size >= MOST_GROUNDS) grounds.clear();
    grounds.set(key, (ground = makeGround(features, table)));
  }
  return ground;
}

export function makeLandscapes(plan: Plan, { terrain: table }: Tables): Landscapes {
  const { terrain, board } = plan;
  const grounds = new Map<string, Ground>();
  const ground = [...terrain].map((features) => groundFor({ grounds, table }, features));
  const land = makeLandscape(board, ground);
  return {
    plan,
    table,
    opening: land,
    grounds,
    known: new WeakMap([[terrain, land]]),
    terrain,
    land,
  };
}

/** A landscape with other ground. Its plateaus stay, unless a height changes. */
const withGround = (grid: Grid, land: Landscape, ground: readonly Ground[]): Landscape =>
  ground.every(({ height }, hex) => height === land.ground[hex]!.height)
    ? { ground, plateau: land.plateau }
    : makeLandscape(grid, ground);

/** The same terrain, frozen, with every hex that is as it was at the start taken from the plan. */
function adopted({ plan }: Landscapes, given: Terrain): Terrain {
  const terrain = given.map((features, hex) =>
    sameJson(features, plan.terrain[hex]) ? plan.terrain[hex]! : frozenCopy(features),
  );
  const isOpening = terrain.every((features, hex) => features === plan.terrain[hex]);
  return isOpening ? plan.terrain : Object.freeze(terrain);
}

function refuseTerrain(cause: string, place: string): never {
  throw new HexfrontError('invalid-argument', cause, place);
}

/** The terrain of a state that came from outside may be damaged. */
function checkTerrain({ plan, table }: Landscapes, terrain: unknown): void {
  const { size } = plan.board;
  if (!Array.isArray(terrain) || terrain.length !== size)
    refuseTerrain(`Expected a list of ${size} entries, one for each hex`, 'terrain');
  for (let hex = 0; hex < size; hex++) {
    const features: unknown = terrain[hex];
    if (!Array.isArray(features))
      refuseTerrain(`Expected a list, but found ${quote(features)}`, `terrain[${hex}]`);
    for (const feature of features as (Feature | null)[]) {
      if (!Object.hasOwn(table, feature?.kind ?? ''))
        refuseTerrain(describeUnknownWord(feature?.kind, namesIn(table)), `terrain[${hex}]`);
    }
  }
}

function survey(all: Landscapes, terrain: Terrain): Landscape {
  const { plan, opening } = all;
  const ground = [...terrain].map((features, hex) =>
    features === plan.terrain[hex] ? opening.ground[hex]! : groundFor(all, features),
  );
  const land = withGround(plan.board, opening, ground);
  all.known.set(terrain, land);
  return land;
}

/** The landscape of a working copy. Terrain that came through JSON is replaced by a frozen equal. */
export function landscapeOf(all: Landscapes, state: Position): Landscape {
  if (all.terrain === state.terrain) return all.land;
  if (!all.known.has(state.terrain)) {
    checkTerrain(all, state.terrain);
    if (!isFrozen(state.terrain)) state.terrain = adopted(all, state.terrain);
  }
  const { terrain } = state;
  all.land = all.known.get(terrain) ?? survey(all, terrain);
  all.terrain = terrain;
  return all.land;
}

export const groundAt = (field: Field, hex: Hex): Ground => field.land.ground[hex]!;

/** Most hexes are open ground, and need no search. */
const hasKind = ({ kinds }: Ground, kind: TerrainKind): boolean =>
  kinds.length > 0 && kinds.includes(kind);

export const hasTerrain = (field: Field, hex: Hex, kind: TerrainKind): boolean =>
  hasKind(groundAt(field, hex), kind);

export function featureAt(field: Field, hex: Hex, kind: TerrainKind): Feature | undefined {
  const { features, kinds } = groundAt(field, hex);
  return kinds.includes(kind) ? features[kinds.indexOf(kind)] : undefined;
}

/** Replaces all that is on a hex, without an event. */
function setFeatures(field: Field, hex: Hex, features: readonly Feature[]): void {
  const terrain = [...field.state.terrain];
  terrain[hex] = deepFreeze(features);
  const ground = field.land.ground.slice();
  const { landscapes } = field.context;
  ground[hex] = groundFor(landscapes, features);
  landscapes.land = field.land = withGround(field.board, field.land, ground);
  landscapes.terrain = field.state.terrain = Object.freeze(terrain);
}

export function addTerrain(field: Field, hex: Hex, feature: Feature, rule: RuleId): void {
  setFeatures(field, hex, [...field.state.terrain[hex]!, feature]);
  field.state.events.push({ type: 'terrain-added', hex, kind: feature.kind, rule });
}

/** Puts a feature in the place of another, so that a ground stays beneath what lies on it. */
export function replaceTerrain(
  field: Field,
  hex: Hex,
  kind: TerrainKind,
  by: Feature,
  rule: RuleId,
): void {
  const features = field.state.terrain[hex]!.map((feature) =>
    feature.kind === kind ? by : feature,
  );
  setFeatures(field, hex, features);
  field.state.events.push(
    { type: 'terrain-removed', hex, kind, rule },
    { type: 'terrain-added', hex, kind: by.kind, rule },
  );
}

export function removeTerrain(field: Field, hex: Hex, kind: TerrainKind, rule: RuleId): void {
  const rest = field.state.terrain[hex]!.filter((feature) => feature.kind !== kind);
  setFeatures(field, hex, rest);
  field.state.events.push({ type: 'terrain-removed', hex, kind, rule });
}
