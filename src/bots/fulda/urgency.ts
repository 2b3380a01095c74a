import {
  entryOf,
  isDummy,
  isOnMap,
  locatedEnemies,
  passengersOf,
  type Field,
} from '../../fulda/tactics/rules/field.js';
import type { Block } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import { NEVER } from './activation.js';
import { courseOf } from './course.js';

function wantsOut(field: Field, block: Block): boolean {
  const { places, mounted, way } = courseOf(field, block);
  const carrier = field.state.blocks[block.carrier]!;
  const walk = way(carrier.place);
  return places.length > 0 && !mounted && (walk <= 8 || (carrier.completed && !carrier.moved));
}

/** How pressing it is to activate a block. Leaders go last, so that the others start in command. */
export function urgency(field: Field, block: Block): number {
  if (isDummy(field, block)) return NEVER;
  if (block.status === 'aboard') return wantsOut(field, block) ? 3 : NEVER;
  const { role, values } = entryOf(field, block);
  const { places, way } = courseOf(field, block);
  const travels = places.length > 0 && way(block.place) > 0;
  const range = Math.max(values.light?.range ?? 0, values.heavy?.range ?? 0);
  const fights =
    isOnMap(block) &&
    locatedEnemies(field, block.side).some(
      ({ place }) => ep(field.town, place, block.place) <= range,
    );
  const leaves = field.town.offMapEnds.includes(block.place);
  if (!travels && !fights && !leaves) return NEVER;
  return (travels ? 4 : 2) + passengersOf(field, block).length - (role === 'leader' ? 1.5 : 0);
}
