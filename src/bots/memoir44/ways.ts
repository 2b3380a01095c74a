import type { Grid, Hex } from '../../core/hex.js';
import { remembered } from '../../core/remembered.js';
import type { Ground, Landscape } from '../../memoir44/board/ground.js';
import type { Arm } from '../../memoir44/board/terrain.js';
import type { Context } from '../../memoir44/rules/context.js';
import type { Field } from '../../memoir44/rules/field.js';

/** For each hex, the length of the way from there to a goal, round obstacles but through units. */
export type Way = Uint8Array;

/** Long rather than endless, since a rule may open what the terrain table closes. */
const BARRED = 9;
const CLIMB = 3;
const FARTHEST = 255;
/** A battle needs one entry, and another for each bridge blown or built. */
const MOST_MAPS = 64;

/** The ways found so far in one scenario. Each list is by goal and arm. */
interface Atlas {
  readonly byLayout: Map<string, Way[]>;
  readonly byLandscape: WeakMap<Landscape, Way[]>;
}

/** A context has one atlas, which goes when the context does. */
const atlasOf = remembered<Context, Atlas>(() => ({
  byLayout: new Map(),
  byLandscape: new WeakMap(),
}));

const layoutOf = ({ entry, height }: Ground): number =>
  height * 8 + +(entry[0] === 'no') * 4 + +(entry[1] === 'no') * 2 + +(entry[2] === 'no');

/** Landscapes that differ only in such things as sandbags share their ways. */
function waysOver({ byLayout, byLandscape }: Atlas, land: Landscape): Way[] {
  let ways = byLandscape.get(land);
  if (ways) return ways;
  const layout = String.fromCharCode(...land.ground.map(layoutOf));
  ways = byLayout.get(layout);
  if (!ways) {
    if (byLayout.size >= MOST_MAPS) byLayout.clear();
    byLayout.set(layout, (ways = new Array<Way>(land.ground.length * 3)));
  }
  byLandscape.set(land, ways);
  return ways;
}

function findWay(grid: Grid, { ground }: Landscape, arm: Arm, goal: Hex): Way {
  const way = new Uint8Array(grid.size).fill(FARTHEST);
  way[goal] = 0;
  const open = [goal];
  for (const to of open) {
    const entry = to !== goal && ground[to]!.entry[arm] === 'no' ? BARRED : 1;
    for (const from of grid.neighbours[to]!) {
      const steep = Math.abs(ground[to]!.height - ground[from]!.height) > 1;
      const length = way[to]! + entry + (steep ? CLIMB : 0);
      if (length >= way[from]!) continue;
      way[from] = length;
      open.push(from);
    }
  }
  return way;
}

/** Gives the way to a goal for one arm. */
export type WayFinder = (arm: Arm, goal: Hex) => Way;

/** The ways over the landscape as it now is. */
export function wayFinder({ board, land, context }: Field): WayFinder {
  const ways = waysOver(atlasOf(context), land);
  return (arm, goal) => (ways[goal * 3 + arm] ??= findWay(board, land, arm, goal));
}
