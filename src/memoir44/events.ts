import type { Hex } from '../core/hex.js';
import type { Section } from './board/board.js';
import type { TerrainKind } from './board/terrain-kinds.js';
import type { CardId } from './cards.js';
import type { Face } from './dice.js';
import type { Side } from './side.js';
import type { Outcome, UnitId } from './state.js';
import type {
  AddOnId,
  Effect,
  HouseRuleId,
  LossCause,
  RollPurpose,
  UserRuleId,
} from './vocabulary.js';

/** `'official'` for the base game, or the id of an expansion or a house rule. */
export type RuleId = 'official' | AddOnId | HouseRuleId | UserRuleId;

export const OFFICIAL: RuleId = 'official';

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
/** What gave rise to an attack. `battle` is that of an ordered unit. @inline */
export type AttackKind = (typeof ATTACK_KINDS)[number];

export const MOVE_KINDS = ['move', 'retreat', 'take-ground'] as const;
/** Why a unit changes hex. @inline */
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
  | { type: 'turn-started'; side: Side; turn: number }
  | { type: 'card-played'; side: Side; card: CardId; as: CardId; section: Section | null }
  | { type: 'card-drawn'; side: Side; card: CardId | 'hidden' }
  | { type: 'card-discarded'; side: Side; card: CardId; rule: string }
  | { type: 'deck-rebuilt'; rule: string }
  | { type: 'ordered'; unit: UnitId; hex: Hex }
  | { type: 'moved'; unit: UnitId; from: Hex; to: Hex; how: MoveKind; rule: string }
  | { type: 'arrived'; unit: UnitId; hex: Hex; rule: string }
  | { type: 'left-board'; unit: UnitId; hex: Hex; rule: string }
  | { type: 'attack-declared'; attacker: UnitId; target: UnitId; from: Hex; to: Hex }
  | { type: 'attack-lost'; attacker: UnitId }
  | {
      type: 'attacked';
      side: Side;
      kind: AttackKind;
      /** `null` for Barrage and the like, whose `from` is -1. */
      attacker: UnitId | null;
      target: UnitId;
      from: Hex;
      to: Hex;
      modifiers: readonly Modifier[];
      hitOn: readonly Face[];
      faceChanges: readonly FaceChange[];
      faces: readonly Face[];
      hits: number;
      flags: number;
    }
  | {
      /** Dice rolled for anything but an attack. */
      type: 'rolled';
      side: Side;
      purpose: string;
      unit: UnitId | null;
      faces: readonly Face[];
      rule: string;
    }
  | { type: 'flags-ignored'; unit: UnitId; hex: Hex; flags: number; rule: string }
  | { type: 'figures-lost'; unit: UnitId; hex: Hex; figures: number; cause: string; rule: string }
  | { type: 'figures-gained'; unit: UnitId; hex: Hex; figures: number; rule: string }
  | { type: 'eliminated'; unit: UnitId; hex: Hex }
  | { type: 'terrain-added'; hex: Hex; kind: TerrainKind; rule: string }
  | { type: 'terrain-removed'; hex: Hex; kind: TerrainKind; rule: string }
  | { type: 'objective-changed'; objective: number; holder: Side | null }
  | { type: 'medals-changed'; side: Side; medals: number; change: number }
  | {
      /** Anything else that an expansion or a house rule did. */
      type: 'rule-applied';
      rule: string;
      /** What it did, in kebab case. */
      effect: string;
      side?: Side;
      unit?: UnitId;
      hex?: Hex;
      value?: number | string;
    }
  | { type: 'game-ended'; outcome: Outcome };

interface ListedWords {
  rule: RuleId;
  effect: Effect;
  purpose: RollPurpose | UserRuleId;
  cause: LossCause | UserRuleId;
}

/** An event as the engine may emit it: with listed words only. */
export type ListedEvent<E = GameEvent> = {
  [K in keyof E]: K extends keyof ListedWords ? ListedWords[K] : E[K];
};
