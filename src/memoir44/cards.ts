import table from '../../data/memoir44/cards.json';
import { mirror, type Section } from './board/board.js';
import { NO_LIMIT } from './board/terrain.js';
import type { Side } from './side.js';
import type { UnitClass } from './unit-types.js';

export const CARD_IDS = [
  'recon-left',
  'recon-centre',
  'recon-right',
  'probe-left',
  'probe-centre',
  'probe-right',
  'attack-left',
  'attack-centre',
  'attack-right',
  'assault-left',
  'assault-centre',
  'assault-right',
  'recon-in-force',
  'pincer-move',
  'general-advance',
  'direct-from-hq',
  'move-out',
  'infantry-assault',
  'armor-assault',
  'counter-attack',
  'artillery-bombard',
  'close-assault',
  'firefight',
  'dig-in',
  'behind-enemy-lines',
  'medics-and-mechanics',
  'their-finest-hour',
  'barrage',
  'air-power',
  'ambush',
  'air-sortie',
] as const;
/** @inline */
export type ListedCard = (typeof CARD_IDS)[number];

/** The cards of your own rules. Add each to this interface, by `declare module`, to make its name compile. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- users add to it
export interface OwnCards {}

// `& {}` keeps the name, so that editors and the reference do not spell the list out at each use.
/** A command card. Left and right are those of the player who plays it. */
export type CardId = (ListedCard | keyof OwnCards) & {};

/**
 * A card, or in a view the back of one.
 *
 * @inline
 */
export type MaybeHidden = CardId | 'hidden';

export const NEEDS = ['contact', 'no-contact', 'damage', 'firm-ground'] as const;
/**
 * What a card may ask of a unit's situation.
 *
 * @inline
 */
export type Need = (typeof NEEDS)[number];

/** A row of the card table. */
export interface Card {
  readonly name: string;
  /** Its copies in the standard deck. */
  readonly copies: number;
  /** The card for the opposite flank. Any other card is its own mirror. */
  readonly mirror: CardId;
  /** The sections of a section card; `null` for a tactic card. */
  readonly sections: readonly Section[] | null;
  /** The units that it orders, in each of its sections. */
  readonly orders: number;
  readonly classes: readonly UnitClass[] | null;
  readonly needs: Need | null;
  /** With no unit of its classes, it orders any one unit instead. */
  readonly fallback: boolean;
  /** Its player draws two cards and keeps one. */
  readonly scouts: boolean;
  /** Its units may not move. */
  readonly stays: boolean;
  /** Allowances that it gives to units that are slower. */
  readonly moveAndBattle: number;
  readonly move: number;
  readonly shots: number;
  readonly bonus: number;
  readonly closeBonusOnly: boolean;
  /** For a card that attacks by itself: the most targets, and the dice against each. */
  readonly targets: number;
  readonly dice: Readonly<Record<Side, number>>;
}

type Row = Partial<Omit<Card, 'orders' | 'mirror'>> &
  Pick<Card, 'copies'> & { orders?: number | 'all' };

type Rows = Readonly<Record<string, Row>>;

function findMirror(card: string, rows: Rows): CardId {
  const [section, another] = rows[card]!.sections ?? [];
  const name = section && !another ? card.replace(section, mirror(section)) : card;
  // The listed string compares faster than one that was put together.
  return (Object.keys(rows).find((listed) => listed === name) ?? card) as CardId;
}

const complete = (card: string, row: Row, rows: Rows): Card => ({
  name: row.name ?? card,
  copies: row.copies,
  mirror: findMirror(card, rows),
  sections: row.sections ?? null,
  orders: row.orders === 'all' ? NO_LIMIT : (row.orders ?? 0),
  classes: row.classes ?? null,
  needs: row.needs ?? null,
  fallback: row.fallback ?? false,
  scouts: row.scouts ?? false,
  stays: row.stays ?? false,
  moveAndBattle: row.moveAndBattle ?? 0,
  move: row.move ?? 0,
  shots: row.shots ?? 1,
  bonus: row.bonus ?? 0,
  closeBonusOnly: row.closeBonusOnly ?? false,
  targets: row.targets ?? 0,
  dice: row.dice ?? { allies: 0, axis: 0 },
});

export const makeCards = (rows: Rows): Readonly<Record<string, Card>> =>
  Object.fromEntries(Object.entries(rows).map(([card, row]) => [card, complete(card, row, rows)]));

export const CARDS = makeCards(table as Rows) as Readonly<Record<ListedCard, Card>>;

/** A deck of those cards, with so many copies of each: by default, as their rows say. */
export const makeDeck = <Name extends string>(
  cards: Readonly<Record<Name, Card>>,
  copies = (card: Name): number => cards[card].copies,
): CardId[] =>
  (Object.keys(cards) as Name[]).flatMap((card) =>
    Array<CardId>(copies(card)).fill(card as CardId),
  );

/** Closes a pile over one of its places. It is quicker than `splice`, which makes a list. */
export function removeAt(pile: unknown[], index: number): void {
  for (let i = index + 1; i < pile.length; i++) pile[i - 1] = pile[i];
  pile.pop();
}

/** Takes one copy of a card out of a pile. */
export function removeCard(pile: MaybeHidden[], card: MaybeHidden): void {
  const index = pile.indexOf(card);
  if (index !== -1) removeAt(pile, index);
}
