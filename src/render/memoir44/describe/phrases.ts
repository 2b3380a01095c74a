import type { Entry } from '../../../memoir44/board/terrain.js';
import type { ListedCard } from '../../../memoir44/cards.js';
import type { Section, Side, UnitClass } from '../../../memoir44/index.js';
import type {
  CardDescription,
  GoalsDescription,
  Score,
} from '../../../memoir44/queries/descriptions.js';
import type { Quota } from '../../../memoir44/state.js';
import type { Lexicon } from '../lexicon.js';
import type { Table } from '../phrasebook.js';

type Counting = (count: number) => string;

type CardNumbers = Pick<CardDescription, 'dice' | 'dicePerCard' | 'orders'> & {
  readonly move: number;
};

/** One language's lines for the descriptions, each with neither its capital nor its full stop. */
export interface DescriptionPhrases {
  readonly and: string;
  readonly or: string;
  readonly classes: Table<UnitClass>;
  /** "2 infantry units on the left". The orders of one kind in several sections come together. */
  readonly quota: (quota: Quota, inEach: boolean) => string;
  readonly card: {
    readonly order: (quotas: string) => string;
    readonly faceDown: string;
    readonly inOneSection: string;
    readonly repeats: (card: string | null) => string;
    readonly actsAs: (card: string) => string;
    readonly alsoAs: (cards: string) => string;
    readonly ordersNothing: string;
    readonly fallback: Table<'if-none' | 'now'>;
    readonly stays: string;
    readonly noBattle: string;
    readonly moves: (move: number, moveAndBattle: number) => string;
    readonly shots: Counting;
    readonly bonus: (dice: number, closeOnly: boolean) => string;
    readonly strike: (strike: NonNullable<CardDescription['strike']>) => string;
    readonly reshuffles: string;
    readonly scouts: string;
    /** What the cards do that no number tells, in words that follow its numbers. */
    readonly own: Partial<Table<ListedCard, (card: CardNumbers) => string>>;
    readonly changedBy: (rules: string) => string;
  };
  readonly unit: {
    readonly figures: (left: number, strength: number, unitClass: string) => string;
    readonly moves: (move: number, moveAndBattle: number, isArmed: boolean) => string;
    readonly dice: (row: readonly number[]) => string;
    readonly hitBy: (faces: string) => string;
    readonly confirmedBy: (faces: string) => string;
    readonly indirect: string;
    readonly battlesOnEntry: string;
    readonly ignoresProtection: string;
    readonly holds: string;
    readonly overruns: string;
    readonly hexesPerFlag: Counting;
    readonly medals: Counting;
    readonly ordered: (card: string | null, spent: number) => string;
    /** What its order has left, by whether it may move and whether it may battle. */
    readonly left: Table<'both' | 'move' | 'battle' | 'none'>;
  };
  /** Each effect follows the classes of unit that it concerns, and a colon. */
  readonly hex: {
    readonly sections: (sections: readonly Section[], side: Side) => string;
    readonly everyClass: string;
    /** What stands between two effects. */
    readonly between: string;
    readonly effectsFor: (side: Side) => string;
    readonly entry: Table<Entry>;
    readonly noEntryFromOpen: string;
    readonly cost: Counting;
    readonly bonus: Counting;
    readonly coming: (from: string, effect: string) => string;
    readonly limitIn: Counting;
    readonly limitOut: Counting;
    readonly noRetreat: string;
    readonly noBattle: string;
    readonly noBattleOnEntry: string;
    readonly noBattleOnLeaving: string;
    readonly penalty: Counting;
    readonly closeOut: string;
    readonly protection: (dice: number, isRaised: boolean) => string;
    readonly hitOn: (faces: string) => string;
    readonly closeIn: string;
    readonly blocksSight: string;
    readonly blocksSightBelow: string;
    /** What the base game's terrain does that no number tells. */
    readonly own: Table<'sandbags' | 'wire'>;
    readonly clearSight: string;
    readonly objective: string;
    readonly lifted: (rules: string) => string;
  };
  readonly flags: Counting;
  readonly goals: {
    readonly title: (side: Side) => string;
    readonly score: (own: Score, enemy: Score) => string;
    readonly kills: Table<'true' | 'false'>;
    readonly barred: string;
    readonly objective: (
      objective: GoalsDescription['objectives'][number],
      lexicon: Lexicon,
    ) => string;
    readonly committed: (cards: string) => string;
  };
  readonly move: {
    readonly title: (hex: string) => string;
    readonly refused: (hex: string) => string;
    readonly alreadyThere: string;
    readonly cannotStop: string;
    readonly via: (hexes: string) => string;
    readonly cost: (cost: number, left: number) => string;
    readonly mayBattle: string;
    readonly risk: (where: string, dice: number | null) => string;
    readonly removes: (where: string) => string;
    readonly under: (card: string) => string;
    /** What a unit is called as an obstacle. */
    readonly unit: string;
  };
  readonly decision: {
    readonly decider: string;
    readonly roles: Table<'commander' | 'generals' | Section>;
    readonly playing: string;
    readonly unit: string;
    readonly hex: string;
    readonly ordersLeft: string;
    readonly unitsLeft: Counting;
    readonly retreat: (flags: number, least: number, most: number) => string;
    readonly targets: Table<'targets' | 'bombard', Counting>;
  };
}
