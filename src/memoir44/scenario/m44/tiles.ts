import { whole } from '../../../core/parse.js';
import { quote } from '../../../core/suggest.js';
import type { Feature } from '../../board/terrain.js';
import { sideSchema } from '../piece-schemas.js';
import { nameSchema, type Part } from './part.js';
import { lookUp, TABLES } from './tables.js';

const orientationSchema = whole(1, 6);

/** The features that a `terrain`, `rect_terrain` or `obstacle` stands for. */
export function readTile(tile: Part): Feature[] {
  const name = tile.required('name', nameSchema);
  let kind = lookUp(TABLES.tiles, name);
  if (kind === undefined) {
    tile.warn('unknown-tile', `The tile ${quote(name)} is not known, so it is left out`);
    return [];
  }

  const added: Feature[] = [];
  for (const key of ['behavior', 'behavior2']) {
    const behaviour = tile.lenient(key, nameSchema);
    if (behaviour === undefined) continue;
    const row = lookUp(TABLES.tileBehaviours, behaviour);
    if (row === undefined || row.on?.includes(kind) === false) {
      const what = `The behaviour ${quote(behaviour)} of the tile ${quote(name)}`;
      tile.warn('unknown-behaviour', `${what} is not known, so it is ignored`);
      continue;
    }
    kind = row.becomes ?? kind;
    for (const overlay of row.adds ?? []) added.push({ kind: overlay });
  }

  const owner = tile.lenient('original_owner', sideSchema);
  const orientation = tile.lenient('orientation', orientationSchema);
  tile.finish(`the tile ${quote(name)}`);
  return [{ kind, owner, orientation: orientation === 1 ? undefined : orientation }, ...added];
}
