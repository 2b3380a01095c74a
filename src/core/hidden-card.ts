/**
 * All that can be said of a card that is face down.
 *
 * @inline
 */
export type HiddenCardDescription = Readonly<Record<'kind', 'card'> & Record<'card', 'hidden'>>;

/**
 * What `describeCard` gives: `Known`, unless the card's type allows `'hidden'`.
 *
 * @inline
 */
export type CardAnswer<Card, Known> = Card extends 'hidden' ? HiddenCardDescription : Known;

export const describeHiddenCard = (): HiddenCardDescription =>
  Object.freeze({ kind: 'card', card: 'hidden' });
