import { listOf, whole, word } from '../../../core/parse.js';
import { LIMITS } from '../limits.js';
import { hexSchema, sideSchema } from '../piece-schemas.js';
import type { Scenario } from '../scenario.js';
import type { AirDrop } from '../special-rules.js';
import type { Part } from './part.js';
import { inArmy, readUnit } from './units.js';

const REGROUPS = 'CANNOT_BE_ACTIVATED_TILL_TURN';

/** How many units jump in each drop. */
function readCounts(option: Part): number[] {
  const count = whole(1, LIMITS.unitsInDrop);
  const drops = option.optional('nbr_drops', whole(1, LIMITS.airDrops));
  if (!Array.isArray(option.raw('nbr_units'))) {
    return Array<number>(drops ?? 1).fill(option.required('nbr_units', count));
  }
  const counts = option.required('nbr_units', listOf(count, LIMITS.airDrops));
  if (drops !== undefined && drops !== counts.length) {
    option.warn(
      'unusable-value',
      `"nbr_drops" is ${drops}, but the ${counts.length} listed are kept`,
    );
  }
  return counts;
}

export function readAirDrops(option: Part, { board, sides }: Scenario): AirDrop[] {
  const side = option.required('side', sideSchema);
  const unitPart = option.part('unit');
  const behaviour = unitPart.raw('behavior');
  const regroups = typeof behaviour === 'string' && behaviour.toUpperCase() === REGROUPS;
  if (regroups) unitPart.lenient('turn', whole(1, 1));
  const unit = inArmy(readUnit(unitPart, { withBehaviour: !regroups }).spec, sides[side].nation);
  const aim = option.lenient('center', hexSchema(board));
  const scatter = option.optional('range', whole(0, LIMITS.scatter));
  const counts = readCounts(option);
  // Drops always land one after another.
  option.lenient('behavior', word(['ONE_AT_TIME']));
  option.finish('the air drop');
  return counts.map((count) => ({
    side,
    unit,
    count,
    aim,
    scatter,
    regroups: regroups || undefined,
  }));
}
