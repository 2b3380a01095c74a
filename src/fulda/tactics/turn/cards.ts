import { pickIndex } from '../../../core/chance.js';
import type { EventId } from '../../campaign/events.js';
import { enemyOf, type Side } from '../../side.js';
import type { Action, ActionOf } from '../actions.js';
import { fortify, mayFortify } from '../activation/engineering.js';
import { needsSupport, restore } from '../activation/support.js';
import { placesHidingSomething, uncover } from '../rules/contact.js';
import { emit, isDummy, isFoot, isOnMap, tell, whereIs, type Field } from '../rules/field.js';
import { ruleBehind } from '../seams/blame.js';
import type { EventCard } from '../seams/seams.js';
import { campOf, type Block, type CardId, type Impulse } from '../state.js';
import { NO_PLACE } from '../town/town.js';

export const cardNamed = ({ rules }: Field, side: Side, id: CardId): EventCard | undefined =>
  rules.cards(side).find((card) => card.id === id);

/** The cards of a side's deck that it can hold in its hand. */
export const keptCards = ({ rules }: Pick<Field, 'rules'>, side: Side): CardId[] =>
  rules.cards(side).flatMap(({ id, effect }) => (effect === 'event' ? [] : id));

/** What an event says of a card: its side, its id, and the rule that brought or changed it. */
export const aboutCard = (field: Field, side: Side, card: CardId) => ({
  side,
  card,
  ...ruleBehind(field, (layer) => JSON.stringify(cardNamed(layer, side, card) ?? null)),
});

function drawPile({ state, rules }: Field, side: Side): EventCard[] {
  const { hand, discards } = campOf(state, side);
  return rules.cards(side).filter(({ id }) => !hand.includes(id) && !discards.includes(id));
}

/** Draws from a side's event deck. A card that applies at once gives its event. */
export function drawCard(field: Field, side: Side): EventId | null {
  const camp = campOf(field.state, side);
  if (drawPile(field, side).length === 0) camp.discards = [];
  const pile = drawPile(field, side);
  // A rule's deck may be empty, or all in the hand.
  if (pile.length === 0) return null;
  const card = pile[pickIndex(field.rng, pile.length)]!;
  const drawn = { type: 'card-drawn', ...aboutCard(field, side, card.id) } as const;
  if (card.effect === 'event') {
    camp.discards = [...camp.discards, card.id];
    emit(field, drawn);
    return card.event;
  }
  camp.hand = [...camp.hand, card.id];
  tell(field, side, drawn);
  tell(field, enemyOf(side), { type: 'card-drawn', side, card: 'hidden' });
  return null;
}

function suitsBlock(field: Field, { effect }: EventCard, block: Block): boolean {
  if (effect === 'restore') return needsSupport(field, block);
  return (
    effect === 'fortify' && isOnMap(block) && isFoot(field, block) && mayFortify(field, block.place)
  );
}

/** A card's effect says what it is played on, which the type of its id cannot show. */
const playOf = ({ id }: EventCard, target?: { block: number } | { place: number }): Action =>
  ({ type: 'play-card', card: id, ...target }) as Action;

export function addCardPlays(field: Field, side: Side, impulse: Impulse, out: Action[]): void {
  const { hand } = campOf(field.state, side);
  if (hand.length === 0) return;
  const held = field.rules.cards(side).filter(({ id }) => hand.includes(id));
  if (!impulse.started && field.context.rulings.takesMoreActivations(field, side, impulse.force))
    for (const card of held) if (card.effect === 'activations') out.push(playOf(card));
  for (const card of held) {
    if (card.effect !== 'reveal') continue;
    for (const place of placesHidingSomething(field, side)) out.push(playOf(card, { place }));
  }
  for (const block of field.state.blocks) {
    if (block.side !== side || whereIs(field, block) === NO_PLACE || isDummy(field, block))
      continue;
    for (const card of held)
      if (suitsBlock(field, card, block)) out.push(playOf(card, { block: block.id }));
  }
}

export function playCard(
  field: Field,
  side: Side,
  impulse: Impulse,
  action: ActionOf<'play-card'>,
): void {
  const camp = campOf(field.state, side);
  const card = cardNamed(field, side, action.card)!;
  camp.hand = camp.hand.filter((id) => id !== card.id);
  camp.discards = [...camp.discards, card.id];
  emit(field, { type: 'card-played', ...aboutCard(field, side, card.id) });
  if ('place' in action) uncover(field, action.place, side);
  else if ('block' in action) {
    const block = field.state.blocks[action.block]!;
    if (card.effect === 'restore') restore(field, block, card.amount);
    else fortify(field, block.place);
  } else if (card.effect === 'activations')
    camp.impulse = { ...impulse, left: impulse.left + card.amount };
}
