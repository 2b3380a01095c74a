import type { EventId } from '../../campaign/events.js';
import type { Side } from '../../side.js';
import type { Modifier } from '../events.js';
import type { Engagement } from '../pending.js';
import type { BlockId } from '../scenario/plan-types.js';
import type { BlockClass, Quality, UnitValues } from '../scenario/values.js';
import type { CardId } from '../state.js';
import type { LinkKind, LocationKind, Place } from '../town/town.js';

// A seam is given facts, never the state, so that it cannot read a secret.

/** One of the two blocks of a duel. */
export interface Duellist {
  /** Its index in the order of battle's `roster`. */
  readonly id: BlockId;
  /** Its owner. */
  readonly side: Side;
  /** A key of `values.units`. */
  readonly type: string;
  /** The values on its card. */
  readonly values: UnitValues;
  /** Its quality in this battle. */
  readonly quality: Quality;
  /** Its operational strength level before the duel. */
  readonly osl: number;
  /** Where it stands. */
  readonly place: Place;
  /** The kind of that place. */
  readonly ground: LocationKind;
  /** The level of that place. */
  readonly level: number;
  /** The firepower with which it fires or answers, or its assault value. `null` if it does not answer. */
  readonly firepower: number | null;
  /** Each cover that it has against its opponent. */
  readonly cover: readonly ('fortified' | 'indoors' | 'light-cover')[];
  /** Whether it has its leader's bonus. */
  readonly inCommand: boolean;
  /** It is night, it has no night vision, and its opponent is not lit. */
  readonly inDark: boolean;
}

/** A duel before the dice. */
export interface Duel extends Omit<Engagement, 'attacker' | 'defender'> {
  /** The block that declared it. */
  readonly attacker: Duellist;
  /** Its target. */
  readonly defender: Duellist;
  /** The EP between the two. */
  readonly range: number;
  /** Whether the defender fights back. */
  readonly answered: boolean;
  /** Whether the attacker's weapon can harm the defender's class. */
  readonly hurts: boolean;
}

/** Something for each side of a duel. */
export interface AttackAndDefence<T> {
  /** The attacker's. */
  readonly attack: T;
  /** The defender's. */
  readonly defence: T;
}

/** A die, as the numbers on its faces. */
export type Die = readonly number[];

/** How the dice of a duel fell. */
export interface DuelRoll {
  /** The sum of the attacker's dice. */
  readonly attackRoll: number;
  /** The sum of the defender's dice. */
  readonly defenceRoll: number;
  /** The attacker's roll and modifiers, less the defender's. */
  readonly margin: number;
}

/** What a duel costs. */
export interface DuelLosses {
  /** The OSL that the attacker loses. */
  readonly attacker: number;
  /** The OSL that the defender loses. */
  readonly defender: number;
  /** Whether the defender must give ground. It counts only in an assault. */
  readonly fallsBack: boolean;
}

/** A step that the scenario's table of costs allows. */
export interface MoveStep {
  /** The class of what moves. */
  readonly class: BlockClass;
  /** Its owner. `null` for population, and for finding the places beside a vehicle to dismount into. */
  readonly side: Side | null;
  /** The link crossed, as breaches have left it, or `entry` for coming onto the map. */
  readonly link: LinkKind | 'entry';
  /** The kind of place left, or `null` on entry. */
  readonly from: LocationKind | null;
  /** The kind of place entered. */
  readonly to: LocationKind;
  /** The MP that the table asks, those for face-up counters included. */
  readonly tableCost: number;
}

/** An impulse that a side is beginning. */
export interface NewImpulse {
  /** Who plays. */
  readonly side: Side;
  /** The name of the force. */
  readonly force: string;
  /** The turn, from 1. */
  readonly turn: number;
  /** How many of the force's blocks have been neither eliminated nor got away. */
  readonly blocks: number;
  /** Whether its leader is lost. */
  readonly leaderless: boolean;
  /** Whether the company commander gives it his bonus. */
  readonly withCommander: boolean;
  /** The activations that one of this turn's events sets for it, or `null`. */
  readonly setByEvent: number | null;
}

/** A card of an event deck. All but those that bring an `event` are kept, and played between activations. */
export type EventCard = {
  /** Unique in its deck. A card that a rule adds is named `rule-id/name`. */
  readonly id: CardId;
} & (
  | {
      /** It applies at once to the side that drew it. */
      readonly effect: 'event';
      /** The booklet's event that it brings. */
      readonly event: Exclude<EventId, 'draw-card'>;
    }
  | {
      /** `activations` adds to an impulse before its first. `restore` gives OSL to a friend out of contact. */
      readonly effect: 'activations' | 'restore';
      /** The activations, or the OSL. */
      readonly amount: number;
    }
  | {
      /** `reveal` shows what one place hides. `fortify` fortifies the place of a friendly foot block. */
      readonly effect: 'reveal' | 'fortify';
    }
);

/** The parts of Fulda's rules that a rule can replace. Each is a pure function of its arguments. */
export interface Seams {
  /** The terms that each side adds to its roll, its base included. */
  readonly modifiers: (duel: Duel) => AttackAndDefence<readonly Modifier[]>;
  /** The dice that each side rolls and adds up. */
  readonly dice: (duel: Duel) => AttackAndDefence<readonly Die[]>;
  /** What comes of a roll. The odds ask it of every roll that the dice can give. */
  readonly losses: (duel: Duel, roll: DuelRoll) => DuelLosses;
  /** The MP for a step, or `null` to forbid it. */
  readonly stepCost: (step: MoveStep) => number | null;
  /** The activations of an impulse, the commander's included. */
  readonly activations: (impulse: NewImpulse) => number;
  /** A side's event deck. */
  readonly cards: (side: Side) => readonly EventCard[];
}
