import type { Side } from '../../side.js';
import { byPlace, type Block, type Exit } from '../state.js';
import { ep } from '../town/measure.js';
import type { Place } from '../town/town.js';
import { reveal } from './blocks.js';
import { countersAt, turnUp, turnUpExit } from './counters.js';
import { blockAt, isFoot, isLocated, isOnMap, type Field } from './field.js';
import { lineOfSight, sees } from './vision.js';

const isClose = ({ town, values }: Field, a: Place, b: Place): boolean =>
  ep(town, a, b) <= values.contactRange;

export const notices = (field: Field, block: Block, place: Place): boolean =>
  isOnMap(block) && isClose(field, block.place, place) && sees(field, block, place);

/** Whether a real enemy sees a block from close by. */
export const isInContact = (field: Field, block: Block): boolean =>
  isOnMap(block) &&
  field.state.blocks.some(
    (enemy) => enemy.side !== block.side && notices(field, enemy, block.place),
  );

/** The same, as far as its owner can tell: any enemy block may be real, and may see in the dark. */
export const seemsInContact = (field: Field, block: Block): boolean =>
  isOnMap(block) &&
  field.state.blocks.some(
    (enemy) =>
      enemy.side !== block.side &&
      isLocated(field, enemy) &&
      isClose(field, enemy.place, block.place) &&
      lineOfSight(field, enemy.place, block.place) !== null,
  );

/** An exit stays face down under the eyes of a side that knows it already. */
const isNewTo = ({ plan }: Field, exit: Exit, side: Side): boolean =>
  !exit.faceUp && !plan.undergrounds.knownTo.includes(side);

/** Reveals what a block now has in contact, and the block itself if it is seen. */
export function lookAround(field: Field, block: Block): void {
  if (!isOnMap(block)) return;
  const { state } = field;
  for (const counter of state.counters) {
    if (!counter.faceUp && notices(field, block, counter.place)) turnUp(field, counter);
  }
  for (const exit of state.exits) {
    if (notices(field, block, exit.place) && isNewTo(field, exit, block.side))
      turnUpExit(field, exit);
  }
  const found: Block[] = [];
  for (const enemy of state.blocks) {
    if (enemy.side === block.side || !isOnMap(enemy) || !isClose(field, enemy.place, block.place))
      continue;
    if (notices(field, enemy, block.place)) found.push(block);
    if (notices(field, block, enemy.place)) found.push(enemy);
  }
  if (found.length > 0) for (const seen of found.sort(byPlace)) reveal(field, seen);
}

/** Checks contact everywhere, after something that may have opened a line. */
export function lookEverywhere(field: Field): void {
  for (const block of field.state.blocks.filter(isOnMap).sort(byPlace)) lookAround(field, block);
}

/** Checks contact after a step. A vehicle may have been all that stood between two others. */
export function lookAfterMove(field: Field, block: Block): void {
  if (block.revealed && !isFoot(field, block)) lookEverywhere(field);
  else lookAround(field, block);
}

/** The places, in order, where a side knows that something is hidden from it on the surface. */
export function placesHidingSomething(
  field: Field,
  side: Side,
  isWanted: (place: Place) => boolean = () => true,
): Place[] {
  const { blocks, counters, exits } = field.state;
  const places: Place[] = [];
  const add = ({ place }: { place: Place }): void => {
    if (isWanted(place) && !places.includes(place)) places.push(place);
  };
  for (const block of blocks)
    if (block.side !== side && !block.revealed && isLocated(field, block)) add(block);
  for (const counter of counters) if (!counter.faceUp) add(counter);
  for (const exit of exits) if (isNewTo(field, exit, side)) add(exit);
  return places.sort((a, b) => a - b);
}

/** Reveals all that is hidden from a side on a place. */
export function uncover(field: Field, place: Place, side: Side): void {
  for (const counter of countersAt(field, place)) turnUp(field, counter);
  for (const exit of field.state.exits)
    if (exit.place === place && isNewTo(field, exit, side)) turnUpExit(field, exit);
  const block = blockAt(field, place);
  if (block && block.side !== side) reveal(field, block);
}
