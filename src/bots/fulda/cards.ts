import type { Side } from '../../fulda/side.js';
import type { ActionOf } from '../../fulda/tactics/actions.js';
import { activationCost } from '../../fulda/tactics/rules/command.js';
import { knownBlockAt, locatedEnemies, type Field } from '../../fulda/tactics/rules/field.js';
import { campOf } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { cardNamed } from '../../fulda/tactics/turn/cards.js';
import { NEVER } from './activation.js';
import { courseOf } from './course.js';
import { fightsFor } from './fights.js';
import { turnsLeft } from './goals.js';
import { costOfLoss } from './stakes.js';
import { busyBlocks } from './urgency.js';

/** A card that is worth playing goes before any activation. */
const PLAY = 10;
/** The EP within which an enemy makes a position worth preparing. */
const NEAR = 10;

/** What a kept card would do now. At 0 it is held for a better moment. */
function useOf(field: Field, side: Side, action: ActionOf<'play-card'>): number {
  const { state, town, values } = field;
  const card = cardNamed(field, side, action.card)!;
  if ('place' in action) {
    if (!knownBlockAt(field, action.place, side)) return 0;
    const { threat, foes } = fightsFor(field, side);
    const suspects = foes.filter(({ block }) => block.place === action.place);
    const own = state.blocks.filter((block) => block.side === side && block.status === 'on-map');
    const isNear = (place: Place): boolean =>
      ep(town, place, action.place) <= values.contactRange + 2;
    return own.filter(
      (block) => isNear(block.place) || suspects.some((foe) => threat(foe.block, block) > 0),
    ).length;
  }
  if ('block' in action) {
    const block = state.blocks[action.block]!;
    if (card.effect === 'restore') {
      const whole = { ...block, osl: Math.min(values.maxOsl, block.osl + card.amount) };
      const isBad = block.osl <= values.maxOsl / 2 || turnsLeft(field) <= 2;
      return isBad ? costOfLoss(field, whole, block.osl) : 0;
    }
    const { way, holds } = courseOf(field, block);
    if (holds === undefined && way(block.place) > 0) return 0;
    return locatedEnemies(field, side).filter(({ place }) => ep(town, place, block.place) <= NEAR)
      .length;
  }
  const { force, left } = campOf(state, side).impulse!;
  const needed = busyBlocks(field, force).reduce(
    (sum, block) => sum + activationCost(field, block),
    0,
  );
  return Math.max(0, needed - left);
}

export function scoreCard(field: Field, side: Side, action: ActionOf<'play-card'>): number {
  const use = useOf(field, side, action);
  return use > 0 ? PLAY + use : NEVER;
}
