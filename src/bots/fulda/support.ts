import type { Hex } from '../../core/hex.js';
import { VICTORY } from '../../fulda/campaign/victory.js';
import type { Side } from '../../fulda/side.js';
import {
  entryOf,
  hasTrait,
  isDummy,
  isOnMap,
  isUnderground,
  locatedEnemies,
  locationOf,
  whereIs,
  type Field,
} from '../../fulda/tactics/rules/field.js';
import type { SupportKind } from '../../fulda/tactics/scenario/values.js';
import type { Block } from '../../fulda/tactics/state.js';
import { cellsWithin, epToCell } from '../../fulda/tactics/town/measure.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { possiblePopulation, protectedPlaces } from './penalties.js';
import { flareWorth, smokeWorth } from './screens.js';

/** The EP allowed for a strike's drift. */
const DRIFT = 1;
/** A hidden block may be a dummy, and an attacker's may be gone by the time the strike lands. */
const HIDDEN_SHARE = 0.7;
const MOVING_SHARE = 0.5;
const FRIEND_WEIGHT = 1.5;

/** The OSL that a 3D action on each cell may take from the enemy, less those that it may cost. */
export function strikeWorth(field: Field, side: Side, kind: SupportKind): (cell: Hex) => number {
  const { state, town, values, plan } = field;
  if (kind === 'smoke') return smokeWorth(field, side);
  if (kind === 'flare') return flareWorth(field, side);
  const { radius, loss } = values.effects[kind];
  const lossOf = (block: Block): number =>
    Math.min(block.osl, loss[entryOf(field, block).values.class]);
  const exposed = (block: Block): boolean => isOnMap(block) && !isUnderground(field, block.place);
  const enemies = locatedEnemies(field, side).filter(exposed);
  const friends = state.blocks.filter(
    (block) => block.side === side && exposed(block) && !isDummy(field, block),
  );
  const civilians = side === 'nato' ? possiblePopulation(field) : [];
  const protectedOnes = side === 'nato' ? protectedPlaces(field) : [];
  return (cell) => {
    const within = (place: Place, reach: number): boolean => epToCell(town, place, cell) <= reach;
    let worth = 0;
    for (const enemy of enemies) {
      if (!within(enemy.place, radius)) continue;
      const share = within(enemy.place, radius - DRIFT) ? 1 : 0.7;
      const stays = enemy.side === plan.defender ? 1 : MOVING_SHARE;
      worth += share * stays * (enemy.revealed ? lossOf(enemy) : loss.foot * HIDDEN_SHARE);
    }
    if (worth === 0) return 0;
    if (
      civilians.some((place) => within(place, radius + DRIFT)) ||
      protectedOnes.some((place) => within(place, VICTORY.protectedWithin + DRIFT))
    )
      return -Infinity;
    for (const friend of friends)
      if (within(friend.place, radius + DRIFT)) worth -= FRIEND_WEIGHT * lossOf(friend);
    return worth;
  };
}

/** The most that a 3D action is worth within a caller's range. A strike is aimed at an enemy's place. */
export function callWorth(
  field: Field,
  caller: Block,
  kind: SupportKind,
  worth: (cell: Hex) => number,
): number {
  const observes = hasTrait(field, caller, 'fire-observer');
  const range = field.values.supportRange[observes ? 'observer' : 'leader'];
  const from = whereIs(field, caller);
  const cells =
    kind === 'smoke'
      ? cellsWithin(field.town, locationOf(field, from).anchor, range)
      : locatedEnemies(field, caller.side)
          .map(({ place }) => locationOf(field, place).anchor)
          .filter((cell) => epToCell(field.town, from, cell) <= range);
  return Math.max(0, ...cells.map(worth));
}
