import { listOf, whole, word } from '../../../core/parse.js';
import { LIMITS } from '../limits.js';
import { sideSchema } from '../piece-schemas.js';
import type { AirDrop } from '../special-rules.js';
import type { Enlist } from './armies.js';
import type { Part } from './part.js';
import { readUnit } from './units.js';

export const REGROUPS = 'CANNOT_BE_ACTIVATED_TILL_TURN';
const LATER_TURN = 2;

/** How many units jump in each drop. */
function readCounts(option: Part): number[] {
  const count = whole(1, LIMITS.unitsInDrop);
  const drops = option.optional('nbr_drops', whole(1, LIMITS.airDrops));
  if (!Array.isArray(option.raw('nbr_units'))) {
    return Array<number>(drops ?? 1).fill(option.required('nbr_units', count));
  }
  const counts = option.required('nbr_units', listOf(count, LIMITS.airDrops));
  if (drops !== undefined && drops !== counts.length) {
    option.warn({ kind: 'wrong-drop-count', written: drops, listed: counts.length });
  }
  return counts;
}

function readWhen(option: Part, isLater: boolean): AirDrop['when'] {
  if (option.lenient('option', word(['NEED_FULL_DAY_VISIBILITY']))) return 'daylight';
  if (!isLater) return undefined;
  option.warn({ kind: 'no-drop-turn', turn: LATER_TURN });
  return LATER_TURN;
}

export function readAirDrops(
  option: Part,
  { enlist, isLater }: { enlist: Enlist; isLater: boolean },
): AirDrop[] {
  const side = option.required('side', sideSchema);
  const unitPart = option.part('unit');
  const behaviour = unitPart.raw('behavior');
  const regroups = typeof behaviour === 'string' && behaviour.toUpperCase() === REGROUPS;
  if (regroups) unitPart.lenient('turn', whole(1, 1));
  const unit = enlist(readUnit(unitPart, { withBehaviour: !regroups }), side);
  // The player always aims the drop: `center` is only a hint.
  option.lenient('option2', word(['TARGET_DROP_CENTER']));
  option.skip('center');
  const when = readWhen(option, isLater);
  const scatter = option.optional('range', whole(0, LIMITS.scatter));
  const counts = readCounts(option);
  // Drops always land one after another.
  option.lenient('behavior', word(['ONE_AT_TIME']));
  option.finish('air-drop');
  return counts.map((count) => ({
    side,
    unit,
    count,
    scatter,
    regroups: regroups || undefined,
    when,
  }));
}
