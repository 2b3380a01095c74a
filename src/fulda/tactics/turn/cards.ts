import cards from '../../../../data/fulda/cards.json';
import { pickIndex } from '../../../core/chance.js';
import type { EventId } from '../../campaign/events.js';
import { enemyOf, type Side } from '../../side.js';
import type { Action, ActionOf } from '../actions.js';
import { fortify, mayFortify, needsSupport, restore } from '../deeds/chores.js';
import { mysteries, uncover } from '../rules/contact.js';
import { emit, isDummy, isFoot, isOnMap, tell, whereIs, type Field } from '../rules/field.js';
import { campOf, CARD_IDS, type Camp, type CardId, type Impulse } from '../state.js';
import { NO_PLACE } from '../town/town.js';
import { hasLapsed } from './lapse.js';

const AT_ONCE = cards as Readonly<Partial<Record<CardId, Readonly<Record<Side, EventId>>>>>;

const deckOf = ({ hand, discards }: Camp): CardId[] =>
  CARD_IDS.filter((card) => !hand.includes(card) && !discards.includes(card));

/** Draws from a side's event deck. A card that applies at once gives its event. */
export function drawCard(field: Field, side: Side): EventId | null {
  const camp = campOf(field.state, side);
  if (deckOf(camp).length === 0) camp.discards = [];
  const deck = deckOf(camp);
  const card = deck[pickIndex(field.rng, deck.length)]!;
  const event = AT_ONCE[card]?.[side];
  if (event) {
    camp.discards = [...camp.discards, card];
    emit(field, { type: 'card-drawn', side, card });
    return event;
  }
  camp.hand = [...camp.hand, card];
  tell(field, side, { type: 'card-drawn', side, card });
  tell(field, enemyOf(side), { type: 'card-drawn', side, card: 'hidden' });
  return null;
}

export function addCardPlays(field: Field, side: Side, impulse: Impulse, out: Action[]): void {
  const { hand } = campOf(field.state, side);
  if (hand.length === 0) return;
  if (hand.includes('surge') && !impulse.started && !hasLapsed(field, side, impulse.force))
    out.push({ type: 'play-card', card: 'surge' });
  if (hand.includes('informer'))
    for (const place of mysteries(field, side))
      out.push({ type: 'play-card', card: 'informer', place });
  for (const block of field.state.blocks) {
    if (block.side !== side || whereIs(field, block) === NO_PLACE || isDummy(field, block))
      continue;
    if (hand.includes('resupply') && needsSupport(field, block))
      out.push({ type: 'play-card', card: 'resupply', block: block.id });
    if (
      hand.includes('prepared-position') &&
      isOnMap(block) &&
      isFoot(field, block) &&
      mayFortify(field, block.place)
    ) {
      out.push({ type: 'play-card', card: 'prepared-position', block: block.id });
    }
  }
}

export function playCard(
  field: Field,
  side: Side,
  impulse: Impulse,
  action: ActionOf<'play-card'>,
): void {
  const { state, values } = field;
  const camp = campOf(state, side);
  camp.hand = camp.hand.filter((card) => card !== action.card);
  camp.discards = [...camp.discards, action.card];
  emit(field, { type: 'card-played', side, card: action.card });
  if (action.card === 'surge')
    camp.impulse = { ...impulse, left: impulse.left + values.surgeActivations };
  else if (action.card === 'informer') uncover(field, action.place, side);
  else if (action.card === 'resupply') restore(field, state.blocks[action.block]!);
  else fortify(field, state.blocks[action.block]!.place);
}
