import type { Hex } from '../core/hex.js';
import type { Section } from './board/board.js';
import type { CardId } from './cards.js';
import type { UnitId } from './state.js';

/** The decisions of the base game. */
export type BaseAction =
  | {
      /** Plays the turn's command card. */
      type: 'play-card';
      /** A card of the hand, or the one under the Commissar's chip. */
      card: CardId;
      /** The section of an Infantry Assault, as its player names it. */
      section?: Section;
      /** The card to play it as, where a special rule gives the choice. */
      as?: CardId;
    }
  | {
      /** Gives a unit one of the orders of the card. */
      type: 'order';
      /** One of the side's own, with no order yet. */
      unit: UnitId;
    }
  | {
      /** Gives no more orders, and goes on to the moves. */
      type: 'end-orders';
    }
  | {
      /** Moves by the best route. A unit may go on, in further moves, until another moves. */
      type: 'move';
      /** An ordered unit. */
      unit: UnitId;
      /** Where the move ends, which need not be adjacent. */
      to: Hex;
    }
  | {
      /** Moves no more units, and goes on to the battles. */
      type: 'end-moves';
    }
  | {
      /** Declares an attack. An Ambush may come before the dice. */
      type: 'attack';
      /** An ordered unit. */
      unit: UnitId;
      /** An enemy unit, by its id and not its hex. */
      target: UnitId;
    }
  | {
      /** Clears the wire on a unit's hex, instead of battling. */
      type: 'remove-wire';
      /** An ordered unit. */
      unit: UnitId;
    }
  | {
      /** Makes no more attacks, and ends the turn. */
      type: 'end-battles';
    }
  | {
      /** Names a target of Barrage or Air Power. */
      type: 'target';
      /** An enemy unit that is not yet named. */
      target: UnitId;
    }
  | {
      /** Names no more targets. */
      type: 'end-targets';
    }
  | {
      /** Rolls against one of the targets named. */
      type: 'strike';
      /** One that has not been rolled against. */
      target: UnitId;
    }
  | {
      /** Plays Ambush against the close assault just declared. */
      type: 'ambush';
    }
  | {
      /** Makes one step of a retreat. */
      type: 'retreat';
      /** The next hex of the retreating unit. */
      to: Hex;
    }
  | {
      /** Retreats no further, ignoring the flags that may be ignored. */
      type: 'hold';
    }
  | {
      /** Advances into the hex that a close assault has emptied. */
      type: 'take-ground';
    }
  | {
      /** Turns down an offer, such as an Ambush, taking ground or an overrun. */
      type: 'decline';
    }
  | {
      /** Gives up one of the two cards drawn after a Recon. */
      type: 'discard';
      /** The one that is not kept. */
      card: CardId;
    };

/** An action of the base game, or one of a rule's own. */
export type Action<Own = never> = BaseAction | Own;

export const DECLINE: Action = Object.freeze({ type: 'decline' });
