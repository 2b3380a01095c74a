import type { Hex } from '../../core/hex.js';
import type { WeaponName } from './pending.js';
import type { BlockId, CounterKind, ForceId } from './scenario/plan-types.js';
import type { SupportKind } from './scenario/values.js';
import type { Place } from './town/town.js';

export const JOBS = [
  'fortify',
  'barricade',
  'clear-barricade',
  'clear-fortification',
  'clear-ied',
] as const;
/** What a foot block may place or destroy. */
export type Job = (typeof JOBS)[number];

/**
 * One decision: a flat object of plain values. A side names its own blocks by id, and the enemy's
 * by the `place` where they stand.
 */
export type Action =
  // Setting up.
  | { type: 'place-blank'; place: Place }
  /** A counter that goes face down is drawn blind, and has no `kind`. */
  | { type: 'place-counter'; place: Place; kind?: CounterKind }
  | { type: 'shift-counter'; place: Place; to: Place }
  | { type: 'deploy'; block: BlockId; place: Place }
  | { type: 'embark'; block: BlockId; carrier: BlockId }
  // The initial phase. `block` is -1 for a request made before the blocks are set up.
  | { type: 'call-support'; block: BlockId; kind: SupportKind }
  /** Names the target of a 3D action, or confirms or shifts it a turn later. */
  | { type: 'aim-support'; cell: Hex }
  | { type: 'cancel-support' }
  | { type: 'transfer'; block: BlockId; force: ForceId }
  | { type: 'counter-attack' }
  | { type: 'go-first' }
  | { type: 'go-second' }
  // An impulse.
  | { type: 'begin-impulse'; force: ForceId; withCommander?: true }
  | { type: 'pass' }
  | { type: 'play-card'; card: 'surge' }
  | { type: 'play-card'; card: 'resupply' | 'prepared-position'; block: BlockId }
  | { type: 'play-card'; card: 'informer'; place: Place }
  | { type: 'activate'; block: BlockId }
  | { type: 'end-impulse' }
  // An activation.
  /** One step, or the entry onto the map. */
  | { type: 'move'; to: Place }
  | { type: 'exfiltrate' }
  | { type: 'fire'; place: Place; weapon: WeaponName }
  | { type: 'assault'; place: Place }
  /** Lists the walls that the heavy weapon can breach, which are too many to list always. */
  | { type: 'aim-breach' }
  | { type: 'breach'; link: number; place: Place; to: Place }
  | { type: 'support'; block: BlockId }
  | { type: 'work'; job: Job; place: Place }
  | { type: 'charge'; place: Place }
  | { type: 'mount'; carrier: BlockId }
  | { type: 'dismount'; to: Place }
  | { type: 'scout'; place: Place }
  | { type: 'scatter'; place: Place; to: Place }
  | { type: 'end-activation' }
  // Reactions, and what follows a fight.
  | { type: 'opportunity-fire'; block: BlockId; weapon: WeaponName }
  | { type: 'withdraw'; to: Place }
  | { type: 'fall-back'; to: Place }
  | { type: 'bail-out'; to: Place }
  | { type: 'advance' }
  /** Turns down an offer, or ends a run of optional choices. */
  | { type: 'decline' };

export type ActionOf<T extends Action['type']> = Extract<Action, { type: T }>;
