import * as v from 'valibot';
import { isRecord, listOf, truth, whole } from '../../../core/parse.js';
import type { TerrainKind } from '../../board/terrain-kinds.js';
import type { Feature } from '../../board/terrain.js';
import { SIDES, type Side } from '../../side.js';
import { sideSchema } from '../piece-schemas.js';
import { takesOwner } from '../pieces.js';
import type { Marker } from './markers.js';
import { nameSchema, type Part } from './part.js';
import { lookUp, TABLES, type UnitTile } from './tables.js';

const orientationSchema = whole(1, 6);

/** Closed to all, to none, or to the classes with these numbers. */
const closureSchema = v.union([
  truth(),
  listOf(whole(1, TABLES.unitClasses.length), TABLES.unitClasses.length),
]);

function readClosure(part: Part, key: string, side: Side): Marker[] {
  const closure = part.lenient(key, closureSchema);
  if (!Array.isArray(closure)) return closure ? [{ kind: 'closed', side }] : [];
  const classes = TABLES.unitClasses.filter((_, i) => closure.includes(i + 1));
  return [{ kind: 'closed', side, classes }];
}

function readProperties(properties: Part): Marker[] {
  const key = 'isImpassable';
  const bySide = isRecord(properties.raw(key)) ? properties.part(key) : undefined;
  const markers = SIDES.flatMap((side) => {
    if (!bySide) return readClosure(properties, key, side);
    return [side.toUpperCase(), side].flatMap((name) => readClosure(bySide, name, side));
  });
  bySide?.finish('key', key);
  properties.finish('properties');
  return markers;
}

function readBehaviours(tile: Part, name: string, start: TerrainKind, owner?: Side) {
  let kind = start;
  const markers: Marker[] = [];
  for (const key of ['behavior', 'behavior2']) {
    const behaviour = tile.lenient(key, nameSchema);
    if (behaviour === undefined) continue;
    const row = lookUp(TABLES.tileBehaviours, behaviour);
    if (row === undefined || row.on?.includes(kind) === false) {
      tile.warn({ kind: 'unknown-tile-behaviour', name, behaviour });
      continue;
    }
    kind = row.becomes ?? kind;
    for (const added of row.adds ?? []) markers.push({ kind: 'feature', feature: { kind: added } });
    if (row.marks) markers.push({ kind: row.marks, owner });
  }
  return { kind, markers };
}

function readTerrain(tile: Part, name: string, row: Feature): Marker[] {
  const owner = tile.lenient('original_owner', sideSchema);
  const orientation = tile.lenient('orientation', orientationSchema);
  const { kind, markers } = readBehaviours(tile, name, row.kind, owner);
  if (kind === 'headquarters' && owner) markers.push({ kind, owner });
  const feature = {
    kind,
    owner: takesOwner(kind) ? owner : undefined,
    shape: row.shape,
    orientation: orientation === 1 ? undefined : orientation,
  };
  return [{ kind: 'feature', feature }, ...markers, ...readProperties(tile.part('properties'))];
}

function readUnitTile(tile: Part, row: UnitTile): Marker[] {
  const owner = tile.lenient('original_owner', sideSchema);
  tile.skip('orientation');
  if ('type' in row) return [{ kind: 'unit', unit: { spec: { type: row.type }, owner } }];
  return [{ kind: 'trait', trait: row.carries }];
}

/** What a `terrain`, `rect_terrain` or `obstacle` stands for. */
export function readTile(tile: Part): Marker[] {
  const name = tile.required('name', nameSchema);
  const row = lookUp(TABLES.unitTiles, name) ?? lookUp(TABLES.tiles, name);
  if (row === undefined) {
    tile.warn({ kind: 'unknown-tile', name });
    return [];
  }
  const piece = typeof row === 'string' ? { kind: row } : row;
  const markers = 'kind' in piece ? readTerrain(tile, name, piece) : readUnitTile(tile, piece);
  tile.finish('tile', name);
  return markers;
}
