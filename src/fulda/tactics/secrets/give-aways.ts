import { SIDES } from '../../side.js';
import type { GameEvent } from '../events.js';
import { isDummy, type Field } from '../rules/field.js';
import { stepsFrom, walkerOf } from '../rules/movement.js';
import { campOf, NONE, type Block, type State } from '../state.js';
import { NO_PLACE } from '../town/town.js';

/** Whether the enemy can still take a hidden block for a dummy, which stays where it is put. */
const passesForDummy = (field: Field, block: Block): boolean =>
  block.status === 'on-map' &&
  !block.moved &&
  field.state.blocks.some(
    (other) => other.side === block.side && other.status !== 'eliminated' && isDummy(field, other),
  );

/** Whether the enemy saw the hidden, active block do something. A move does not count if the block is known to be no dummy. */
function showsActor(before: Field, after: State): boolean {
  return SIDES.some((side) => {
    const activation = campOf(before.state, side).activation ?? campOf(after, side).activation;
    const actor = activation && before.state.blocks[activation.block]!;
    if (!actor || actor.revealed) return false;
    return after.events.some(
      (event) => event.only !== side && (event.type !== 'moved' || passesForDummy(before, actor)),
    );
  });
}

/** Whether a move shows a passenger, a carrier, or the armour from which a block has climbed. */
function showsRide(before: Field, after: State, event: GameEvent): boolean {
  if (event.type !== 'moved' || event.block === NONE) return false;
  const { state, town } = before;
  const { how, from, to } = event;
  const block = state.blocks[event.block]!;
  if (how === 'dismount') return true;
  if (how === 'mount')
    return !block.revealed || !state.blocks[after.blocks[block.id]!.carrier]?.revealed;
  if (from === NO_PLACE || !town.links[from]!.some((way) => way.kind === 'climb' && way.to === to))
    return false;
  const shown = { ...state, blocks: state.blocks.filter(({ revealed }) => revealed) };
  const steps = stepsFrom({ ...before, state: shown }, walkerOf(before, block), from);
  return !steps.some(({ place }) => place === to);
}

/** Whether an action told the enemy something of a block without revealing it. */
export const givesBlockAway = (before: Field, after: State): boolean =>
  showsActor(before, after) || after.events.some((event) => showsRide(before, after, event));
