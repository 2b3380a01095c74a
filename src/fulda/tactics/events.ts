import type { Hex } from '../../core/hex.js';
import type { EventId } from '../campaign/events.js';
import type { Side } from '../side.js';
import type { WeaponName } from './pending.js';
import type { BlockId, CounterKind, ForceId } from './scenario/plan-types.js';
import type { EffectKind, SupportKind } from './scenario/values.js';
import type { OwnName } from './seams/own-names.js';
import type { CardId } from './state.js';
import type { Place } from './town/town.js';

export const MODIFIER_KINDS = [
  'base',
  'in-command',
  'osl',
  'fortified',
  'indoors',
  'light-cover',
  'higher',
  'surprise',
  'after-moving',
  'hidden-target',
  'close-to-vehicle',
  'dark',
] as const;

/** One term of a side's total in a duel. */
export interface Modifier {
  /** Its cause. `base` is the value on the block's card. A rule's own is named `rule-id/name`. */
  readonly kind: (typeof MODIFIER_KINDS)[number] | OwnName;
  /** What it adds to the roll; negative for a penalty. */
  readonly value: number;
  /** Only in what a view foresees: the term rests on a secret, and may prove absent or different. */
  readonly assumed?: true;
  /** The rule that added or changed it, where one did. */
  readonly rule?: string;
}

export const MOVE_KINDS = [
  'step',
  'enter',
  'mount',
  'dismount',
  'withdraw',
  'fall-back',
  'advance',
  'bail-out',
  'go-back',
  'exfiltrate',
] as const;
/** Why a block changes place. */
export type MoveKind = (typeof MOVE_KINDS)[number];

export const TESTS = ['withdraw', 'rally', 'work', 'scout', 'explosion', 'entry', 'drift'] as const;

export const COUNTER_FATES = [
  'placed',
  'revealed',
  'destroyed',
  'opened',
  'exploded',
  'removed',
] as const;

/**
 * An event, before it is said who sees it.
 *
 * @inline
 */
export type Happening =
  | {
      /** A turn of the booklet begins. */
      type: 'turn-started';
      /** Its number, from 1. */
      turn: number;
    }
  | {
      /** A side has rolled on its table of events. */
      type: 'event';
      /** The side concerned. */
      side: Side;
      /** The D10, from 0 to 9. */
      roll: number;
      /** What the table gives. */
      event: EventId;
    }
  | {
      /** An event has fallen on one force or vehicle. Only its side is told. */
      type: 'event-subject';
      /** The side concerned. */
      side: Side;
      /** The event, from the table or from a card. */
      event: EventId;
      /** A force's id or a block's, as the event's terms say. */
      subject: number;
    }
  | {
      /** A side has drawn an event card, or played one that it kept. */
      type: 'card-drawn' | 'card-played';
      /** The side concerned. */
      side: Side;
      /** `hidden` for a card that the enemy draws and keeps. */
      card: CardId | 'hidden';
      /** The rule that brought or changed the card, where one did. */
      rule?: string;
    }
  | {
      /** A rule has changed the cost of a step, or the activations of an impulse. Only that side is told. */
      type: 'rule-applied';
      /** The side concerned. */
      side: Side;
      /** The rule's id. */
      rule: string;
      /** What it changed. */
      what: 'step-cost' | 'activations';
      /** The MP, or the activations, under that rule. */
      value: number;
    }
  | {
      /** The turn's initiative is settled. */
      type: 'initiative';
      /** Who holds it. */
      side: Side;
      /** The D10, or -1 for a counter-attack. */
      roll: number;
    }
  | {
      /** A force that was held back may enter, or a force starts its impulse. */
      type: 'force-released' | 'impulse-begun';
      /** The side concerned. */
      side: Side;
      /** For an impulse, -1 in the enemy's view. */
      force: ForceId;
    }
  | {
      /** A block has changed force. Only its side is told. */
      type: 'transferred';
      /** The side concerned. */
      side: Side;
      /** The block's id, or -1 if it is hidden from the viewer. */
      block: BlockId;
      /** The force that it has joined. */
      force: ForceId;
    }
  | {
      /** A side has handed over, without playing a force or after one. */
      type: 'passed' | 'impulse-ended';
      /** The side concerned. */
      side: Side;
    }
  | {
      /** A block starts its activation. Only its side is told. */
      type: 'activated';
      /** The side concerned. */
      side: Side;
      /** The block's id, or -1 if it is hidden from the viewer. */
      block: BlockId;
    }
  | {
      /** A block has changed place. */
      type: 'moved';
      /** The side concerned. */
      side: Side;
      /** The block's id, or -1 if it is hidden from the viewer. */
      block: BlockId;
      /** -1 if it was off the map, aboard, or out of the viewer's sight underground. */
      from: Place;
      /** -1 if it is now off the map, aboard, or out of the viewer's sight underground. */
      to: Place;
      /** Why it moved. `go-back` undoes a move that ended on a friend. */
      how: MoveKind;
    }
  | {
      /** A block has been shown to the enemy, hidden again, or taken out of the battle. */
      type: 'revealed' | 'hidden' | 'eliminated';
      /** The side concerned. */
      side: Side;
      /** The block's id, or -1 if it is hidden from the viewer. */
      block: BlockId;
      /** Where it happened, or -1 if that is secret or off the map. */
      place: Place;
    }
  | {
      /** A block has lost or regained strength. */
      type: 'osl-changed';
      /** The side concerned. */
      side: Side;
      /** The block's id, or -1 if it is hidden from the viewer. */
      block: BlockId;
      /** Where it happened, or -1 if that is secret or off the map. */
      place: Place;
      /** Its OSL afterwards. */
      osl: number;
      /** Negative for a loss. */
      change: number;
    }
  | {
      /** A block has begun an attack. */
      type: 'attack-declared';
      /** The side concerned. */
      side: Side;
      /** The block's id, or -1 if it is hidden from the viewer. */
      block: BlockId;
      /** The attacker's place. */
      from: Place;
      /** The target's place. */
      to: Place;
      /** The weapon fired, or the kind of close attack. */
      mode: WeaponName | 'assault' | 'charge';
    }
  | {
      /** A duel has been rolled. Its losses follow as events of their own. */
      type: 'duel';
      /** The block that attacked. */
      attacker: BlockId;
      /** The block that was attacked. */
      defender: BlockId;
      /** Whether the defender fought back, so that the attacker could lose. */
      answered: boolean;
      /** The terms added to the attacker's roll. */
      attack: readonly Modifier[];
      /** The terms added to the defender's roll. */
      defence: readonly Modifier[];
      /** The attacker's D10, from 0 to 9, or the sum of the dice that a rule gives it. */
      attackRoll: number;
      /** The defender's D10, from 0 to 9, or the sum of the dice that a rule gives it. */
      defenceRoll: number;
      /** The attacker's total, less the defender's. */
      margin: number;
      /** The rules that changed its terms, its dice or its odds, where any did. */
      rules?: readonly string[];
    }
  | {
      /** A block has been rolled for, in the area of something harmful. */
      type: 'effect-test';
      /** The row of `values.effects` that applies. */
      effect: EffectKind;
      /** Where it happened, or -1 if that is secret or off the map. */
      place: Place;
      /** The D10, from 0 to 9. */
      roll: number;
      /** Whether the roll was low enough to hit. */
      hit: boolean;
    }
  | {
      /** A single D10 has decided something. */
      type: 'test';
      /** What was at stake. `entry` is a delayed force's; `drift` is passed if a 3D action stays on target. */
      test: (typeof TESTS)[number];
      /** Where it happened, or -1 if that is secret or off the map. */
      place: Place;
      /** The D10, from 0 to 9. */
      roll: number;
      /** Whether it came about. */
      passed: boolean;
    }
  | {
      /** Something has happened to a No Man's Land counter. */
      type: 'counter';
      /** `unknown` while it is face down. */
      kind: CounterKind | 'unknown';
      /** Where it happened, or -1 if that is secret or off the map. */
      place: Place;
      /** What became of it. `opened` is of toxic waste. */
      fate: (typeof COUNTER_FATES)[number];
    }
  | {
      /** A counter has been shifted, or population has moved. */
      type: 'counter-moved';
      /** Where it was. */
      from: Place;
      /** Where it is. */
      to: Place;
    }
  | {
      /** An underground exit has been turned up. */
      type: 'exit-revealed';
      /** Where it happened, or -1 if that is secret or off the map. */
      place: Place;
      /** `false` for a blank. */
      real: boolean;
    }
  | {
      /** A wall has been opened, both ways. */
      type: 'breached';
      /** The wall's id in `town.links`. */
      link: number;
      /** The place on one side of it. */
      from: Place;
      /** The place on its other side. */
      to: Place;
    }
  | {
      /** A place has gained or lost its fortification. */
      type: 'fortified' | 'fortification-removed';
      /** Where it happened, or -1 if that is secret or off the map. */
      place: Place;
    }
  | {
      /** A 3D action has been requested or cancelled. Its target stays secret. */
      type: 'support-requested' | 'support-cancelled';
      /** The side concerned. */
      side: Side;
      /** Which 3D action. */
      kind: SupportKind;
    }
  | {
      /** A 3D action has arrived. */
      type: 'support-landed';
      /** The side concerned. */
      side: Side;
      /** Which 3D action. */
      kind: SupportKind;
      /** The point of impact, after any drift. */
      cell: Hex;
    }
  | {
      /** A hit of NATO's counts against it under the Hague Convention. */
      type: 'protected-building-hit';
      /** The point of impact, after any drift. */
      cell: Hex;
    }
  | {
      /** The last turn is over: see `outcome`. */
      type: 'game-ended';
      /** `null` for a draw. */
      winner: Side | null;
    };

/**
 * Something that an action caused. In the enemy's view, a hidden block's id and a place underground
 * read -1. A full state holds such an event twice, once for each side, so tell a game from a view.
 */
export type GameEvent = Happening & {
  /** The one side whose view holds the event. Without it, both see it. */
  only?: Side;
};
