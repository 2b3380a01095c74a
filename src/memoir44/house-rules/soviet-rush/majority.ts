// The search for a line that has orders to spare, as under Assault. Only its lead matters then: its
// units inside the section, less those outside. What is added to the lead is a gain.
import { mostGain } from './bounds.js';
import { isInside, leadOf, straggles, stragglersIn, type Line } from './line.js';
import type { Recruit } from './muster.js';
import { narrow, needsOf, nextToTry, type Pool } from './pool.js';

/** Recruits to choose from, and the stragglers of the line that look to them for a comrade. */
interface Region {
  readonly pool: Pool;
  readonly stragglers: Line;
}

/** A gain under `least` counts as `FAILED`, and one of `enough` ends the search. */
interface Goal {
  readonly least: number;
  readonly enough: number;
}

const FAILED = -Infinity;

/** The line with every unit inside the section that it can take without taking one outside. */
function withFreeUnits(line: Line, pool: Pool): Line {
  const members = new Set(line);
  const isFree = (recruit: Recruit): boolean => pool.has(recruit) && isInside(recruit);
  for (const { neighbours } of members) {
    for (const next of neighbours) {
      if (isFree(next) && (!straggles(next, members) || next.comrades.some(isFree)))
        members.add(next);
    }
  }
  return [...members];
}

/** Splits a region into those that have no bearing on each other, so that each is searched once. */
function split({ pool, stragglers }: Region): Region[] {
  const left = new Set([...pool, ...stragglers]);
  const regions: Region[] = [];
  for (const first of left) {
    const found = new Set([first]);
    for (const recruit of found) {
      left.delete(recruit);
      for (const next of recruit.neighbours) {
        const isLinked = (pool.has(recruit) && pool.has(next)) || recruit.comrades.includes(next);
        if (isLinked && left.has(next)) found.add(next);
      }
    }
    regions.push({
      pool: new Set([...found].filter((recruit) => pool.has(recruit))),
      stragglers: stragglers.filter((recruit) => found.has(recruit)),
    });
  }
  return regions;
}

/** The best gain from one region, by trying its units in turn. */
function gainByTrial(line: Line, region: Region, { least, enough }: Goal): number {
  const pool = new Set(region.pool);
  let best = region.stragglers.length === 0 && least <= 0 ? 0 : FAILED;
  while (best < enough) {
    const wanted = Math.max(least, best + 1);
    const needs = needsOf(region.stragglers, pool);
    const next = mostGain(line, pool, needs) >= wanted && nextToTry(line, pool, needs);
    if (!next) break;
    pool.delete(next);
    const own = leadOf([next]);
    const rest = { pool, stragglers: [...region.stragglers, next] };
    const goal = { least: wanted - own, enough: enough - own };
    best = Math.max(best, own + bestGain([...line, next], rest, goal));
  }
  return best;
}

/** The best gain from a region: its free units, and the sum of the parts that are then left. */
function bestGain(start: Line, region: Region, { least, enough }: Goal): number {
  const line = withFreeUnits(start, region.pool);
  const members = new Set(line);
  const stragglers = region.stragglers.filter((recruit) => straggles(recruit, members));
  let gain = line.length - start.length;
  if (stragglers.length === 0 && gain >= Math.max(least, enough)) return gain;

  const parts = split({ pool: narrow(line, region.pool), stragglers })
    .map((part) => ({
      ...part,
      most: mostGain(line, part.pool, needsOf(part.stragglers, part.pool)),
    }))
    .sort((a, b) => a.pool.size - b.pool.size);
  let hope = parts.reduce((sum, { most }) => sum + most, 0);
  let waiting = stragglers.length;
  for (const part of parts) {
    hope -= part.most;
    waiting -= part.stragglers.length;
    // A later part with stragglers may cost some of the lead, so no gain is enough before it.
    const goal = { least: least - gain - hope, enough: waiting > 0 ? Infinity : enough - gain };
    gain += gainByTrial(line, part, goal);
    if (gain === FAILED) return FAILED;
  }
  return gain >= least ? gain : FAILED;
}

/** Whether a line can get its majority, and a comrade for each straggler, at any length. */
export function canGetMajority(line: Line, pool: Pool): boolean {
  const least = 1 - leadOf(line);
  const region = { pool, stragglers: stragglersIn(line) };
  return bestGain(line, region, { least, enough: least }) !== FAILED;
}
