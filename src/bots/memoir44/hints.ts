import type { Hex } from '../../core/hex.js';
import type { BaseAction } from '../../memoir44/actions.js';
import type { CardId } from '../../memoir44/cards.js';
import type { Actor, Field, Ordered } from '../../memoir44/rules/field.js';
import type { AnyAction, Term } from '../../memoir44/rules/terms.js';
import type { Side } from '../../memoir44/side.js';
import type { Unit } from '../../memoir44/state.js';
import type { AircraftModel } from '../../memoir44/unit-types.js';
import type { Goal } from './goals.js';
import type { Outlook } from './outlook.js';
import type { Prize } from './win-in-reach.js';

/** Below doing nothing: such an action is taken only when there is no other. */
export const LAST_RESORT = -0.05;

/** The score of an action that pays off only as part of a plan, which the heuristic does not make. */
export const needsAPlan = (): number => LAST_RESORT;

/** A rule may add a field to an action of the base game, which is still scored as such. */
type OwnAction<T> = Exclude<Extract<Term<T, 'action'>, AnyAction>, { type: BaseAction['type'] }>;

/** How a rule changes the worth of things that the base game has too. */
export interface Advice {
  /** The hexes that the rule gives a side a reason to stand on. */
  readonly goals?: (field: Field, side: Side) => Goal[];
  /** What ordering a unit is worth, if the rule has it act in a way of its own. Otherwise `null`. */
  readonly orderWorth?: (outlook: Outlook, unit: Unit) => number | null;
  /** What a unit's move is worth, if the rule gives it a better use than closing in. Otherwise `null`. */
  readonly moveWorth?: (outlook: Outlook, mover: Ordered) => number | null;
  /** What the rule adds to the worth of having a unit where it stands. */
  readonly placeWorth?: (outlook: Outlook, actor: Actor) => number;
  /** The medals that the rule could give a side this turn without a roll. Too many do no harm. */
  readonly prizes?: (field: Field, side: Side) => Prize[];
  /** The cards that may yet give orders this turn, besides the one being played and the hand. */
  readonly cardsToCome?: (field: Field) => CardId[];
  /** What it is worth to end a flight on a hex, strafing aside. The aircraft may be yet to come. */
  readonly flightEnd?: (
    outlook: Outlook,
    model: AircraftModel,
    aircraft: Unit | null,
    hex: Hex,
  ) => number;
  /** Whether the flight that is being decided should end in a landing. */
  readonly landsToUnload?: (outlook: Outlook) => boolean;
  /** What playing each of the rule's cards is worth. */
  readonly cards?: { readonly [Card in CardId]?: (outlook: Outlook) => number };
}

/**
 * All that the bots know of a rule with those terms. It is the `hint` of the rule's `hint.ts`, and
 * counts only while the rule is in force. Every worth is in medals, with 0 for doing nothing, and
 * may rest only on what the side can see.
 */
export interface Hint<T> extends Advice {
  /** What each of its actions is worth, given that it is legal. */
  readonly actions: {
    readonly [Type in OwnAction<T>['type']]: (
      action: Extract<OwnAction<T>, { type: Type }>,
      outlook: Outlook,
    ) => number;
  };
  /** Its actions that are as good as forced, or whose effect lies beyond a rollout. */
  readonly unsearched?: readonly OwnAction<T>['type'][];
  /** Its actions that the search for a sure win leaves out, since they open many lines and score nothing. */
  readonly neverWins?: readonly OwnAction<T>['type'][];
}
