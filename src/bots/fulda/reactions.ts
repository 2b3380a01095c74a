import type { ActionOf } from '../../fulda/tactics/actions.js';
import type { Engagement } from '../../fulda/tactics/pending.js';
import { locationOf, type Field } from '../../fulda/tactics/rules/field.js';
import type { Block } from '../../fulda/tactics/state.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { courseOf, delayFor } from './course.js';
import { exposureOf, type Fights } from './fights.js';
import { WEIGHTS } from './weights.js';

/** What a block's one reaction of the turn is worth, unspent, in OSL. */
const REACTION = 0.25;

export function opportunityWorth(
  field: Field,
  fights: Fights,
  { block, weapon }: ActionOf<'opportunity-fire'>,
  at: Place,
): number {
  const manner = { mode: weapon, afterMoving: false, reaction: true };
  // A loss also halts the mover, which matters most when the defender stops an attacker.
  const halts = field.state.blocks[block]!.side === field.plan.defender ? [at] : [];
  return fights.attack(field.state.blocks[block]!, at, manner, halts) - WEIGHTS.shot;
}

/** What a block gains by standing on each place instead of its own. */
export function shiftWorth(field: Field, fights: Fights, block: Block): (to: Place) => number {
  const course = courseOf(field, block);
  const delay = delayFor(field, block, course);
  const worth = (place: Place): number =>
    (locationOf(field, place).building === course.holds ? 2 * WEIGHTS.hold : 0) -
    delay(place) -
    WEIGHTS.exposure * exposureOf(fights, { ...block, place });
  const here = block.status === 'on-map' ? worth(block.place) : 0;
  return (to) => worth(to) - here;
}

/** A withdrawal avoids the duel if it succeeds, and makes it worse if it fails. */
export function withdrawalWorth(
  field: Field,
  fights: Fights,
  attacker: Block,
  block: Block,
  mode: Engagement['mode'],
): (to: Place) => number {
  const lossIf = (caught: boolean): number => {
    const manner = { mode, afterMoving: false, reaction: false, caught };
    const losses = fights.duels(attacker, block, manner);
    return losses.defender - losses.attacker;
  };
  const succeeds = (field.values.withdrawOn[block.quality] + 1) / 10;
  const avoided = lossIf(false) - (1 - succeeds) * lossIf(true) - REACTION;
  const shift = shiftWorth(field, fights, block);
  return (to) => avoided + succeeds * shift(to);
}
