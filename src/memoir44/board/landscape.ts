import { deepFreeze } from '../../core/commit.js';
import type { Grid, Hex } from '../../core/hex.js';
import type { RuleId } from '../events.js';
import type { Field } from '../rules/field.js';
import type { Position } from '../state.js';
import { makeGround, makeLandscape, type Ground, type Landscape } from './ground.js';
import type { TerrainKind } from './terrain-kinds.js';
import type { Feature } from './terrain.js';

const landscapes = new WeakMap<Position['terrain'], Landscape>();

/** The last made in play. Most are soon dropped, and in the map they would burden the collector. */
let newest: { terrain: Position['terrain']; land: Landscape } | null = null;

export function landscapeOf(grid: Grid, terrain: Position['terrain']): Landscape {
  if (newest?.terrain === terrain) return newest.land;
  let land = landscapes.get(terrain);
  if (!land) landscapes.set(terrain, (land = makeLandscape(grid, [...terrain].map(makeGround))));
  return land;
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
  ground[hex] = makeGround(features);
  field.land =
    ground[hex].height === groundAt(field, hex).height
      ? { ground, plateau: field.land.plateau }
      : makeLandscape(field.board, ground);
  field.state.terrain = Object.freeze(terrain);
  newest = { terrain, land: field.land };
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
