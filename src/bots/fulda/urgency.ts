import {
  entryOf,
  isDummy,
  isFoot,
  isOnMap,
  locatedEnemies,
  passengersOf,
  type Field,
} from '../../fulda/tactics/rules/field.js';
import type { Block } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import { NEVER } from './activation.js';
import { courseOf } from './course.js';
import { wantsOut } from './rides.js';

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
  if (travels || fights || leaves)
    return (travels ? 4 : 2) + passengersOf(field, block).length - (role === 'leader' ? 1.5 : 0);
  const hasWork = isFoot(field, block) || block.osl < field.values.maxOsl;
  return isOnMap(block) && hasWork ? 0.2 : NEVER;
}

/** The blocks of a force that have more to do than dig in. */
export const busyBlocks = (field: Field, force: number): Block[] =>
  field.state.blocks.filter(
    (block) =>
      block.force === force &&
      block.osl > 0 &&
      block.status !== 'escaped' &&
      !block.completed &&
      urgency(field, block) >= 0.5,
  );
