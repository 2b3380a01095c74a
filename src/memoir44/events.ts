import type { Hex } from '../core/hex.js';
import type { Section } from './board/board.js';
import type { TerrainKind } from './board/terrain-kinds.js';
import type { CardId } from './cards.js';
import type { Face } from './dice.js';
import type { Term } from './rules/terms.js';
import type { Side } from './side.js';
import type { Outcome, UnitId } from './state.js';
import type { BaseTerms } from './vocabulary.js';

/** `official`, or the id of an add-on or a house rule. */
export type RuleId = string;

export { OFFICIAL } from '../core/rules/layers.js';

/** The kinds that a save may hold. */
export const ATTACK_KINDS = [
  'battle',
  'overrun',
  'ambush',
  'barrage',
  'air-power',
  'battle-back',
  'mine',
  'strafing',
  'kamikaze',
] as const;
/**
 * What gave rise to an attack. `battle` is that of an ordered unit.
 *
 * @inline
 */
export type AttackKind = (typeof ATTACK_KINDS)[number];

export const MOVE_KINDS = ['move', 'retreat', 'take-ground'] as const;
/**
 * Why a unit changes hex.
 *
 * @inline
 */
export type MoveKind = (typeof MOVE_KINDS)[number];

export const MODIFIER_KINDS = ['base', 'bonus', 'protection', 'penalty', 'adjustment'] as const;

/** One term of an attack's dice. The terms add up to the dice rolled. */
export interface Modifier {
  /** `protection` is the target's, `penalty` is for the attacker's own hex. */
  readonly kind: (typeof MODIFIER_KINDS)[number];
  /** The dice that it adds, or takes away if negative. */
  readonly dice: number;
  /** `'official'`, or the id of the add-on or house rule behind it. */
  readonly rule: string;
  /** The card or terrain behind it, where there is one. */
  readonly source: CardId | TerrainKind | null;
}

/** A face that hits, or no longer hits, because of an expansion or a house rule. */
export interface FaceChange {
  /** The face that changes. */
  readonly face: Face;
  /** Whether it now hits. */
  readonly hits: boolean;
  /** The id of the add-on or house rule behind it. */
  readonly rule: string;
}

/** Something that happened, in enough detail to animate. Only a drawn card is ever secret. */
export type GameEvent =
  | {
      /** A player's turn begins. */
      type: 'turn-started';
      /** Whose turn it is. */
      side: Side;
      /** Its number. Each player's turn counts, from 1. */
      turn: number;
    }
  | {
      /** A side has played a command card, an Ambush or an Air Sortie. */
      type: 'card-played';
      /** Who played it: for an Ambush, the defender. */
      side: Side;
      /** The card itself. */
      card: CardId;
      /** The card whose effect it has: another for a Counter-Attack, or by a special rule. */
      as: CardId;
      /** The section of an Infantry Assault, as its player names it, or else `null`. */
      section: Section | null;
    }
  | {
      /** A side has drawn a card. */
      type: 'card-drawn';
      /** Who drew it. */
      side: Side;
      /** `hidden` in the enemy's view. */
      card: CardId | 'hidden';
    }
  | {
      /** A card has gone from a hand to the discards without being played. */
      type: 'card-discarded';
      /** Who held it. */
      side: Side;
      /** Both sides see it. */
      card: CardId;
      /** `'official'`, or the id of the add-on or house rule behind it. */
      rule: string;
    }
  | {
      /** The discards have gone back into the draw pile. */
      type: 'deck-rebuilt';
      /** `'official'`, or the id of the add-on or house rule behind it. */
      rule: string;
    }
  | {
      /** A unit has been given an order. */
      type: 'ordered';
      /** The unit that has it. */
      unit: UnitId;
      /** Where it stands. */
      hex: Hex;
    }
  | {
      /** A unit has made one step. A longer move gives an event for each. */
      type: 'moved';
      /** The unit that moved. */
      unit: UnitId;
      /** The hex that it left. */
      from: Hex;
      /** The hex that it entered: an adjacent one, except through a cave. */
      to: Hex;
      /** Why it moved. */
      how: MoveKind;
      /** `'official'`, or the id of the add-on or house rule behind it. */
      rule: string;
    }
  | {
      /** A unit has come onto the board: paratroops, an aircraft or its passenger. */
      type: 'arrived';
      /** It may be new to `state.units`. */
      unit: UnitId;
      /** Where it appears. */
      hex: Hex;
      /** `'official'`, or the id of the add-on or house rule behind it. */
      rule: string;
    }
  | {
      /** A unit has left the board unharmed: by an exit, or by air. */
      type: 'left-board';
      /** Its `hex` is now -1. */
      unit: UnitId;
      /** The last hex that it was on. */
      hex: Hex;
      /** `'official'`, or the id of the add-on or house rule behind it. */
      rule: string;
    }
  | {
      /** A unit has named its target. An Ambush may come before the dice. */
      type: 'attack-declared';
      /** The ordered unit. */
      attacker: UnitId;
      /** The enemy that it named. */
      target: UnitId;
      /** The attacker's hex. */
      from: Hex;
      /** The target's hex. */
      to: Hex;
    }
  | {
      /** A declared attack rolls no dice, as when an Ambush has driven the attacker off. */
      type: 'attack-lost';
      /** The unit that declared it. */
      attacker: UnitId;
    }
  | {
      /** An attack's dice are rolled. Its losses and retreats are events of their own. */
      type: 'attacked';
      /** The attacking side. */
      side: Side;
      /** What gave rise to it. `battle` is the attack of an ordered unit. */
      kind: AttackKind;
      /** `null` for an attack from no hex: Barrage, Air Power, aircraft, mines. */
      attacker: UnitId | null;
      /** The unit under attack. */
      target: UnitId;
      /** The attacker's hex, or -1 without an attacker. */
      from: Hex;
      /** The target's hex. */
      to: Hex;
      /** The terms that add up to the number of dice. */
      modifiers: readonly Modifier[];
      /** The faces that hit. */
      hitOn: readonly Face[];
      /** How `hitOn` differs from the base game, and by which rules. */
      faceChanges: readonly FaceChange[];
      /** What each die showed, in the order rolled. */
      faces: readonly Face[];
      /** The hits scored. The figures lost may be fewer. */
      hits: number;
      /** The rules of your own that changed the number of hits, if any did. */
      hitRules?: readonly string[];
      /** The flags rolled, before any is ignored. */
      flags: number;
    }
  | {
      /** Dice are rolled for anything but an attack. */
      type: 'rolled';
      /** The side that rolled. */
      side: Side;
      /** What for, in kebab case, such as `air-check`. For a rule of your own, its id. */
      purpose: string;
      /** The unit that the roll is about, or `null`. */
      unit: UnitId | null;
      /** What each die showed, in the order rolled. */
      faces: readonly Face[];
      /** `'official'`, or the id of the add-on or house rule behind it. */
      rule: string;
    }
  | {
      /** A unit has ended its retreat, or stood firm, with flags that cost it nothing. */
      type: 'flags-ignored';
      /** The unit against which they were rolled. */
      unit: UnitId;
      /** Where it stays. */
      hex: Hex;
      /** How many it ignored: 1 or more. */
      flags: number;
      /** `'official'`, or the id of the add-on or house rule behind it. */
      rule: string;
    }
  | {
      /** A unit has lost figures. If they were its last, `eliminated` follows. */
      type: 'figures-lost';
      /** The unit that lost them. */
      unit: UnitId;
      /** Where it lost them. */
      hex: Hex;
      /** How many: from 1 to all that it had. */
      figures: number;
      /** `hit`, `retreat` for a flag not carried out, or a rule's own word, such as `ice`. */
      cause: string;
      /** `'official'`, or the id of the add-on or house rule behind it. */
      rule: string;
    }
  | {
      /** A unit has recovered figures, or been handed some. */
      type: 'figures-gained';
      /** The unit that gained them. */
      unit: UnitId;
      /** Where it stands. */
      hex: Hex;
      /** How many: 1 or more. */
      figures: number;
      /** `'official'`, or the id of the add-on or house rule behind it. */
      rule: string;
    }
  | {
      /** A unit is out of the game. Any medal for it comes in a `medals-changed`. */
      type: 'eliminated';
      /** It keeps its place in `state.units`, with no figures. */
      unit: UnitId;
      /** The last hex that it was on. */
      hex: Hex;
    }
  | {
      /** A feature has been put on a hex, such as sandbags or smoke. */
      type: 'terrain-added';
      /** Its index in `state.terrain`, which has the whole feature. */
      hex: Hex;
      /** What was put there. */
      kind: TerrainKind;
      /** `'official'`, or the id of the add-on or house rule behind it. */
      rule: string;
    }
  | {
      /** A feature has gone from a hex, such as wire or a bridge. */
      type: 'terrain-removed';
      /** Where it was. */
      hex: Hex;
      /** What has gone. */
      kind: TerrainKind;
      /** `'official'`, or the id of the add-on or house rule behind it. */
      rule: string;
    }
  | {
      /** An objective has been taken or lost. */
      type: 'objective-changed';
      /** Its index in `scenario.objectives` and in `state.holders`. */
      objective: number;
      /** Who holds it now, or `null` for nobody. */
      holder: Side | null;
    }
  | {
      /** A side's score has changed. */
      type: 'medals-changed';
      /** Whose score it is. */
      side: Side;
      /** The new score, which is never more than the number that it needs. */
      medals: number;
      /** The medals gained, or lost if negative. */
      change: number;
    }
  | {
      /** Anything else that an add-on or a house rule did. */
      type: 'rule-applied';
      /** The id of that add-on or house rule. */
      rule: string;
      /** What it did, in kebab case. Later versions may add effects. */
      effect: string;
      /** The side affected, if the effect has one. */
      side?: Side;
      /** The unit affected, if the effect has one. */
      unit?: UnitId;
      /** Where it happened, if the effect has a place. */
      hex?: Hex;
      /** The effect's own detail, such as the range in hexes for `visibility`. */
      value?: number | string;
    }
  | {
      /** The game is over. */
      type: 'game-ended';
      /** The same as `outcome(state)` now gives. */
      outcome: Outcome;
    };

/** An event as a rule with those terms may emit it: with its own words, or the base game's. */
export type ListedEvent<T = never, E = GameEvent> = {
  [K in keyof E]: K extends 'effect' | 'purpose' | 'cause' ? Term<T | BaseTerms, K> & string : E[K];
};
