/**
 * All that can be said of a card that is face down.
 *
 * @inline
 */
export interface HiddenCardDescription {
  /** Tells it from the other descriptions. */
  readonly kind: 'card';
  /** Tells it from a card that is known. */
  readonly card: 'hidden';
}

/**
 * What `describeCard` gives: `Known`, unless the card's type allows `'hidden'`.
 *
 * @inline
 */
export type CardAnswer<Card, Known> = Card extends 'hidden' ? HiddenCardDescription : Known;

export const describeHiddenCard = (): HiddenCardDescription =>
  Object.freeze({ kind: 'card', card: 'hidden' });
