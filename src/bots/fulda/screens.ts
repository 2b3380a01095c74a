import type { Hex } from '../../core/hex.js';
import type { Side } from '../../fulda/side.js';
import {
  entryOf,
  isDummy,
  isOnMap,
  isOutdoors,
  locatedEnemies,
  locationOf,
  mobilityOf,
  type Field,
} from '../../fulda/tactics/rules/field.js';
import { isNight, lineOfSight } from '../../fulda/tactics/rules/vision.js';
import type { Block } from '../../fulda/tactics/state.js';
import { cellsWithin, ep, epToCell } from '../../fulda/tactics/town/measure.js';
import { courseOf } from './course.js';
import { fightsFor } from './fights.js';
import { trailsFrom } from './trails.js';

// Smoke and flares, which change who sees whom in the next turn.

/** What lighting an enemy is worth, in OSL, and how near in EP a friend must be to make use of it. */
const LIT = 1;
const WATCH = 10;

const ownBlocks = (field: Field, side: Side): Block[] =>
  field.state.blocks.filter(
    (block) => block.side === side && isOnMap(block) && !isDummy(field, block),
  );

/** A block where it may be once it has moved and acted, or `null` if it is going nowhere. */
function afterNextMove(field: Field, block: Block): Block | null {
  const { way } = courseOf(field, block);
  if (way(block.place) === 0) return null;
  const mp = field.values.actionMp[mobilityOf(field, block)];
  const trails = trailsFrom(field, block, [{ place: block.place, cost: 0 }], mp, () => 0);
  const { place } = trails.reduce((a, b) => (way(b.place) < way(a.place) ? b : a));
  return { ...block, place };
}

/** The enemy's fire on blocks under way that smoke on each cell would stop, less their own. */
export function smokeWorth(field: Field, side: Side): (cell: Hex) => number {
  const { town, values } = field;
  const { foes, threat, bestShot } = fightsFor(field, side);
  const worths = new Map<Hex, number>();
  for (const block of ownBlocks(field, side).flatMap((own) => afterNextMove(field, own) ?? [])) {
    const ownShot = bestShot(block, false);
    for (const { block: enemy, share } of foes) {
      const stopped = share * threat(enemy, block);
      if (stopped === 0) continue;
      const screening = (lineOfSight(field, enemy.place, block.place)?.between ?? [])
        .filter((place) => isOutdoors(field, place))
        .flatMap((place) => cellsWithin(town, locationOf(field, place).anchor, values.smokeRadius));
      for (const cell of new Set(screening))
        worths.set(cell, (worths.get(cell) ?? 0) + stopped - share * ownShot);
    }
  }
  return (cell) => worths.get(cell) ?? 0;
}

/** The enemies that a flare on each cell would show to blocks without night vision. */
export function flareWorth(field: Field, side: Side): (cell: Hex) => number {
  const { town, values } = field;
  if (!isNight(field)) return () => 0;
  const blind = ownBlocks(field, side).filter((block) => !entryOf(field, block).nightVision);
  const watched = locatedEnemies(field, side).filter(({ place }) =>
    blind.some((block) => ep(town, block.place, place) <= WATCH),
  );
  return (cell) => {
    let worth = 0;
    for (const { place } of watched) {
      const gap = epToCell(town, place, cell);
      // One that is indoors is lit only if it comes out, and one near the edge may walk out of the light.
      if (gap <= values.flareRadius)
        worth += LIT * (isOutdoors(field, place) ? 1 : 0.5) * (1 - gap / (4 * values.flareRadius));
    }
    return worth;
  };
}
