import { longestInReach, mostGain } from './bounds.js';
import { around, isInside, leadOf, lineBan, quotasOf, stragglersIn, type Line } from './line.js';
import { canGetMajority } from './majority.js';
import type { Muster } from './muster.js';
import { narrow, needsOf, nextToTry, type Pool } from './pool.js';

/** Tries every way to lengthen a line that is far too short: `narrow` drops units that only add length. */
function lengthen(muster: Muster, line: Line, offered: Pool): boolean {
  const pool = new Set(offered);
  return around(line).some((next) => pool.delete(next) && search(muster, [...line, next], pool));
}

function search(muster: Muster, line: Line, offered: Pool): boolean {
  if (!lineBan(muster, line)) return true;
  const all = [...line, ...offered];
  const { fewestUnits } = muster.settings;
  if (line.length + 1 < fewestUnits)
    return muster.longest(quotasOf(all)) >= fewestUnits && lengthen(muster, line, offered);
  // No line with a majority is longer than this.
  const longestEver = 2 * all.filter(isInside).length - 1;
  if (line.length >= fewestUnits && muster.longest(quotasOf(line)) >= longestEver)
    return canGetMajority(line, offered);

  const pool = narrow(line, offered, muster.longest(quotasOf(all)) - line.length);
  const stragglers = stragglersIn(line);
  const outside = line.filter((recruit) => !isInside(recruit)).length;
  for (;;) {
    const needs = needsOf(stragglers, pool);
    const mostOutside = (longestInReach(muster, line, pool, needs) - 1) / 2 - outside;
    if (leadOf(line) + mostGain(line, pool, needs, mostOutside) <= 0) return false;
    const next = nextToTry(line, pool, needs);
    if (!next) return false;
    // A unit that has been tried stays out of the pool, so no line is looked at twice.
    pool.delete(next);
    if (search(muster, [...line, next], pool)) return true;
  }
}

/** Whether a line can be ordered, as it stands or with more units. */
export function canFinish(muster: Muster, line: Line): boolean {
  if (!lineBan(muster, line)) return true;
  // One more unit nearly always does it, which spares the search.
  if (around(line).some((next) => !lineBan(muster, [...line, next]))) return true;
  const pool = new Set(muster.recruits.values());
  for (const member of line) pool.delete(member);
  return search(muster, line, pool);
}
