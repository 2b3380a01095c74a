import { deepFreeze } from '../../../core/commit.js';
import { HexfrontError } from '../../../core/errors.js';
import { requireSide } from '../../../core/guards.js';
import { describeHiddenCard, type CardAnswer } from '../../../core/hidden-card.js';
import { asWord, describeUnknownWord } from '../../../core/parse.js';
import { EVENTS, type EventId, type EventTerms } from '../../campaign/events.js';
import { enemyOf, SIDES, type Side } from '../../side.js';
import { legalActions, readField, toAct } from '../play.js';
import type { Rulebook } from '../rulebook.js';
import type { Field } from '../rules/field.js';
import type { EventCard } from '../seams/seams.js';
import { campOf, type CardId, type Position } from '../state.js';
import { aboutCard, cardNamed } from '../turn/cards.js';
import { knowsSide } from './names.js';

/** What an event card does. */
export interface CardDescription {
  /** Tells it from the other descriptions. */
  readonly kind: 'card';
  /** Its id. */
  readonly card: CardId;
  /** The side whose card is described: one id may do different things in the two decks. */
  readonly side: Side;
  /** `false` if a rule has taken it out of that side's deck. */
  readonly inDeck: boolean;
  /** `event` applies as soon as the card is drawn. Any other is kept, and played between activations. */
  readonly effect: EventCard['effect'];
  /** The activations that it adds, or the OSL that it restores. Otherwise `null`. */
  readonly amount: number | null;
  /** The booklet's event that it brings, with its terms. Otherwise `null`. */
  readonly event:
    | (EventTerms & {
        /** The event's id. */
        readonly id: EventId;
      })
    | null;
  /** Whether that side holds it, or `null` if that is a secret. */
  readonly held: boolean | null;
  /** Whether it can be played now, as far as the position shows. */
  readonly playable: boolean;
  /** The rule that brought, changed or removed it, where one did. */
  readonly rule?: string;
}

export function describeCard<Card extends CardId | 'hidden'>(
  book: Rulebook,
  position: Position,
  card: Card,
  side?: Side,
): CardAnswer<Card, CardDescription> {
  const field = readField(book, position);
  if (side !== undefined) requireSide(side, SIDES);
  const answer =
    card === 'hidden' ? describeHiddenCard() : describeKnownCard(book, field, position, card, side);
  return answer as CardAnswer<Card, CardDescription>;
}

function describeKnownCard(
  book: Rulebook,
  field: Field,
  position: Position,
  given: string,
  wanted?: Side,
): CardDescription {
  const own = wanted ?? position.viewer ?? toAct(position) ?? position.initiative;
  const sides = wanted ? [own] : [own, enemyOf(own)];
  // The cards in force come first, and then those that a rule has removed.
  const offered = field.stack.layers
    .toReversed()
    .flatMap(({ rules }) =>
      sides.flatMap((side) => rules.cards(side).map((card) => ({ side, card }))),
    );
  const ids = [...new Set(offered.map(({ card }) => card.id))];
  const id = asWord(given, ids);
  const found = offered.find(({ card }) => card.id === id);
  if (!found) throw new HexfrontError('invalid-argument', describeUnknownWord(given, ids), 'card');
  const { side, card } = found;
  const held = knowsSide(field, side) ? campOf(field.state, side).hand.includes(card.id) : null;
  return deepFreeze({
    kind: 'card',
    ...aboutCard(field, side, card.id),
    inDeck: cardNamed(field, side, card.id) !== undefined,
    effect: card.effect,
    amount: 'amount' in card ? card.amount : null,
    event: card.effect === 'event' ? { id: card.event, ...EVENTS[card.event] } : null,
    held,
    playable:
      held === true &&
      toAct(position) === side &&
      legalActions(book, position).some((action) => 'card' in action && action.card === card.id),
  });
}
