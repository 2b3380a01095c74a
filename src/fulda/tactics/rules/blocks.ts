import { enemyOf } from '../../side.js';
import type { MoveKind } from '../events.js';
import { campOf, NONE, type Block } from '../state.js';
import { NO_PLACE, type Place } from '../town/town.js';
import { lookAfterMove } from './contact.js';
import { addCounter } from './counters.js';
import {
  blockAt,
  emit,
  isDummy,
  isFoot,
  isOnMap,
  isUnderground,
  passengersOf,
  schedule,
  tell,
  type Field,
} from './field.js';

/** Puts a block on a place, or takes it off the map, and tells each side what it can see of that. */
export function moveBlock(field: Field, block: Block, to: Place, how: MoveKind): void {
  const { side, id, place: from } = block;
  const onSurface = (place: Place): boolean => place !== NO_PLACE && !isUnderground(field, place);
  const event = { type: 'moved', side, block: id, from, to, how } as const;
  const seen = {
    from: block.revealed || onSurface(from) ? from : NO_PLACE,
    to: onSurface(to) ? to : NO_PLACE,
  };
  if (block.revealed && onSurface(to)) {
    emit(field, event);
  } else {
    tell(field, side, event);
    if (seen.from !== NO_PLACE || seen.to !== NO_PLACE) {
      tell(field, enemyOf(side), { ...event, ...seen, block: block.revealed ? id : NONE });
    }
    block.revealed = false;
  }
  block.place = to;
  block.moved = true;
  if (to === NO_PLACE) return;
  block.status = 'on-map';
  block.carrier = NONE;
}

/** Ends the activation of a block, if it has one. On a friend's place, it goes back. */
export function endActivation(field: Field, block: Block): void {
  const camp = campOf(field.state, block.side);
  const { activation } = camp;
  if (activation?.block !== block.id) return;
  camp.activation = null;
  if (!isOnMap(block) || !blockAt(field, block.place, block)) return;
  moveBlock(field, block, activation.lastFree, 'go-back');
  lookAfterMove(field, block);
}

export function eliminate(field: Field, block: Block): void {
  const { side, id, place } = block;
  emit(field, { type: 'eliminated', side, block: id, place });
  Object.assign(block, {
    status: 'eliminated',
    place: NO_PLACE,
    carrier: NONE,
    osl: 0,
    revealed: false,
  });
  endActivation(field, block);
  if (isFoot(field, block) || place === NO_PLACE) return;
  addCounter(field, { place, kind: 'wreck', faceUp: true, burst: false });
  for (const passenger of passengersOf(field, block)) {
    harm(field, passenger, field.values.bailOutLoss);
    if (passenger.osl > 0) schedule(field, { type: 'bail-out', side, block: passenger.id, place });
  }
}

/** Shows a block to the enemy. That is the end of a dummy. */
export function reveal(field: Field, block: Block): void {
  if (block.revealed || block.status === 'eliminated') return;
  block.revealed = true;
  emit(field, { type: 'revealed', side: block.side, block: block.id, place: block.place });
  if (isDummy(field, block)) eliminate(field, block);
}

function changeOsl(field: Field, block: Block, change: number): void {
  if (change === 0) return;
  block.osl += change;
  const { side, id, place, osl } = block;
  const event = { type: 'osl-changed', side, block: id, place, osl, change } as const;
  if (block.revealed) emit(field, event);
  else tell(field, side, event);
}

export function harm(field: Field, block: Block, loss: number): void {
  if (loss <= 0) return;
  reveal(field, block);
  if (block.status === 'eliminated') return;
  changeOsl(field, block, -Math.min(loss, block.osl));
  if (block.osl === 0) eliminate(field, block);
}

export function regainOsl(field: Field, block: Block, osl = 1): void {
  if (block.status === 'eliminated' || block.osl >= field.values.maxOsl) return;
  changeOsl(field, block, Math.min(osl, field.values.maxOsl - block.osl));
}
