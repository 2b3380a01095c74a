import type { Refusal } from '../../core/errors.js';
import type { GameTypes } from '../../core/game.js';
import type { Description } from '../../core/queries.js';

/** The languages that the library speaks: British English and French. */
export type Language = 'en' | 'fr';

/** What every game can put into words. Each answer is plain text on one line, never markup. */
export interface Words<T extends GameTypes = GameTypes> {
  /** The language of every answer. */
  readonly language: Language;
  /** A side's name. */
  side(side: T['side']): string;
  /** What the side to act is asked, such as "Order units", or that the game is over. */
  prompt(position: T['state'] | T['view']): string;
  /** An action as an order, for a button. Give the state or view in which it is legal. */
  action(position: T['state'] | T['view'], action: T['action']): string;
  /** An event as a sentence. Give the state or view that holds it. */
  event(position: T['state'] | T['view'], event: T['state']['events'][number]): string;
  /** Why an action is refused. A code of a user's own rule gives that refusal's `reason`. */
  refusal(refusal: Refusal): string;
  /** The lines of text for what one of the game's queries gave, of which the first is a title. */
  describe?(description: Description): string[];
  /** Who won, and how. */
  outcome(outcome: T['outcome']): string;
}
