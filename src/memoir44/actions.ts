import type { Hex } from '../core/hex.js';
import type { Section } from './board/board.js';
import type { CardId } from './cards.js';
import type { ExpansionAction } from './expansions/index.js';
import type { HouseRuleAction } from './house-rules/index.js';
import type { UnitId } from './state.js';

/** The decisions of the base game. */
export type BaseAction =
  | {
      type: 'play-card';
      card: CardId;
      /** The section of an Infantry Assault. */
      section?: Section;
      /** The card to play it as, where a special rule gives the choice. */
      as?: CardId;
    }
  | { type: 'order'; unit: UnitId }
  | { type: 'end-orders' }
  /** By the best route. A unit may go on until another moves, so a route can be given in parts. */
  | { type: 'move'; unit: UnitId; to: Hex }
  | { type: 'end-moves' }
  | { type: 'attack'; unit: UnitId; target: UnitId }
  | { type: 'remove-wire'; unit: UnitId }
  | { type: 'end-battles' }
  /** Names a target of Barrage or Air Power. */
  | { type: 'target'; target: UnitId }
  | { type: 'end-targets' }
  /** Rolls against one of the targets named. */
  | { type: 'strike'; target: UnitId }
  | { type: 'ambush' }
  /** One hex of a retreat. */
  | { type: 'retreat'; to: Hex }
  /** Retreats no further, ignoring the flags that may be ignored. */
  | { type: 'hold' }
  | { type: 'take-ground' }
  /** Turns down an offer: an Ambush, taking ground, an overrun. */
  | { type: 'decline' }
  /** Gives up one of the two cards drawn after a Recon. */
  | { type: 'discard'; card: CardId };

/** A union's members written out, so that the reference needs none of their names. */
type Unnamed<T> = { [K in keyof T]: T[K] };

/**
 * One decision. It is a flat object of plain values, fit to send over a network.
 *
 * @useDeclaredType
 */
export type Action = Unnamed<BaseAction | ExpansionAction | HouseRuleAction>;

export const DECLINE: Action = Object.freeze({ type: 'decline' });
