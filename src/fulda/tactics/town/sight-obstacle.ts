import { linesBetween, openOutlooks, stands, type SightTable } from './sight.js';
import { firstBlocker, hides, type Blocker } from './sight-lines.js';
import type { Obstacles, Place } from './town.js';

/**
 * What blocks the sight between two places that have none. Where the map leaves a line open, it is
 * what play has put on that line, and `what` is `added`.
 */
export function blockerBetween(
  table: SightTable,
  obstacles: Obstacles,
  a: Place,
  b: Place,
): Blocker | { readonly place: Place; readonly what: 'added' } {
  const { town, arc } = table;
  const [from, to] = [town.locations[a]!, town.locations[b]!];
  const below = [to, from].find(({ kind }) => kind === 'underground');
  if (below) return { place: below.place, what: 'underground' };
  const [first, last] = a < b ? [from, to] : [to, from];
  const line = linesBetween(town, first, last, table, obstacles).find(
    ({ needs }) => !needs.some((wall) => stands(wall, obstacles)),
  );
  if (!line) {
    const outlooksOf = (place: Place) => openOutlooks(town, obstacles, place);
    return firstBlocker(town, from, to, arc, outlooksOf, (wall) => stands(wall, obstacles));
  }
  const isTall = (place: Place): boolean => {
    const height = obstacles.heightAt(place);
    return height > 0 && hides(height, from, to, line.byLowerEnd.includes(place));
  };
  const smoky = [a, b].find((end) => obstacles.hasSmoke(end));
  const tall = a < b ? line.between.find(isTall) : line.between.findLast(isTall);
  return { place: smoky ?? tall ?? b, what: 'added' };
}
