import type { Hex } from '../../core/hex.js';
import type { EventId } from '../campaign/events.js';
import type { Side } from '../side.js';
import type { WeaponName } from './pending.js';
import type { BlockId, CounterKind, ForceId } from './scenario/plan-types.js';
import type { EffectKind, SupportKind } from './scenario/values.js';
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
  readonly kind: (typeof MODIFIER_KINDS)[number];
  readonly value: number;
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

/** What happened. In the enemy's view, a hidden block's id and a place underground read -1. */
export type Happening =
  | { type: 'turn-started'; turn: number }
  | { type: 'event'; side: Side; roll: number; event: EventId }
  /** `subject` is a force or a block, as the event says. */
  | { type: 'event-subject'; side: Side; event: EventId; subject: number }
  | { type: 'card-drawn' | 'card-played'; side: Side; card: CardId | 'hidden' }
  /** `roll` is -1 for a counter-attack. */
  | { type: 'initiative'; side: Side; roll: number }
  | { type: 'force-released' | 'impulse-begun'; side: Side; force: ForceId }
  | { type: 'transferred'; side: Side; block: BlockId; force: ForceId }
  | { type: 'passed' | 'impulse-ended'; side: Side }
  | { type: 'activated'; side: Side; block: BlockId }
  | { type: 'moved'; side: Side; block: BlockId; from: Place; to: Place; how: MoveKind }
  | { type: 'revealed' | 'hidden' | 'eliminated'; side: Side; block: BlockId; place: Place }
  | { type: 'osl-changed'; side: Side; block: BlockId; place: Place; osl: number; change: number }
  | {
      type: 'attack-declared';
      side: Side;
      block: BlockId;
      from: Place;
      to: Place;
      mode: WeaponName | 'assault' | 'charge';
    }
  | {
      type: 'duel';
      attacker: BlockId;
      defender: BlockId;
      answered: boolean;
      attack: readonly Modifier[];
      defence: readonly Modifier[];
      attackRoll: number;
      defenceRoll: number;
      /** The attacker's total, less the defender's. */
      margin: number;
    }
  | { type: 'effect-test'; effect: EffectKind; place: Place; roll: number; hit: boolean }
  | { type: 'test'; test: (typeof TESTS)[number]; place: Place; roll: number; passed: boolean }
  | {
      type: 'counter';
      kind: CounterKind | 'unknown';
      place: Place;
      fate: (typeof COUNTER_FATES)[number];
    }
  | { type: 'counter-moved'; from: Place; to: Place }
  | { type: 'exit-revealed'; place: Place; real: boolean }
  | { type: 'breached'; link: number; from: Place; to: Place }
  | { type: 'fortified' | 'fortification-removed'; place: Place }
  | { type: 'support-requested' | 'support-cancelled'; side: Side; kind: SupportKind }
  | { type: 'support-landed'; side: Side; kind: SupportKind; cell: Hex }
  | { type: 'protected-building-hit'; cell: Hex }
  | { type: 'game-ended'; winner: Side | null };

/** A happening. One that has `only` is in the view of that side alone. */
export type GameEvent = Happening & { only?: Side };
