import type { Hex } from '../../core/hex.js';
import type { WeaponName } from './pending.js';
import type { BlockId, CounterKind, ForceId } from './scenario/plan-types.js';
import type { SupportKind } from './scenario/values.js';
import type { OwnName } from './seams/own-names.js';
import type { Place } from './town/town.js';

export const JOBS = [
  'fortify',
  'barricade',
  'clear-barricade',
  'clear-fortification',
  'clear-ied',
] as const;
/**
 * What a foot block may place or destroy.
 *
 * @useDeclaredType
 */
export type Job = (typeof JOBS)[number];

/**
 * One decision: a flat object of plain values. A side names its own blocks by id, and the enemy's
 * by the `place` where they stand.
 */
export type Action =
  // Setting up.
  | {
      /** Lays a blank underground exit, to hide the real ones among. */
      type: 'place-blank';
      /** An access that has no exit yet. */
      place: Place;
    }
  | {
      /** Lays a No Man's Land counter. */
      type: 'place-counter';
      /** A free place of the scenario's area. */
      place: Place;
      /** Left out for a counter that goes face down, which is drawn blind. */
      kind?: CounterKind;
    }
  | {
      /** Moves a counter a short way during the set-up. */
      type: 'shift-counter';
      /** Where the counter is. */
      place: Place;
      /** Where it goes. */
      to: Place;
    }
  | {
      /** Sets the next block up on the map. */
      type: 'deploy';
      /** One of the side's own blocks. */
      block: BlockId;
      /** A free place of its force's area. */
      place: Place;
    }
  | {
      /** Sets the next block up inside a vehicle. */
      type: 'embark';
      /** One of the side's own blocks. */
      block: BlockId;
      /** A friendly vehicle with a free seat. */
      carrier: BlockId;
    }
  // The initial phase.
  | {
      /** Begins a request for a 3D action. `aim-support` must follow. */
      type: 'call-support';
      /** The caller, or -1 for a request made before the blocks are set up. */
      block: BlockId;
      /** One that the side has not used up. */
      kind: SupportKind;
    }
  | {
      /** Names the target of a 3D action, or confirms or shifts it a turn later. */
      type: 'aim-support';
      /** A cell of the map, such as a location's `anchor`. */
      cell: Hex;
    }
  | {
      /** Cancels last turn's request, and keeps its use. */
      type: 'cancel-support';
    }
  | {
      /** Moves a block to another force. */
      type: 'transfer';
      /** One of the side's own blocks. */
      block: BlockId;
      /** The force that it joins, whose leader is within command range. */
      force: ForceId;
    }
  | {
      /** Takes the initiative without a roll, and releases the reserve. */
      type: 'counter-attack';
    }
  | {
      /** The holder of the initiative takes the first impulse. */
      type: 'go-first';
    }
  | {
      /** The holder of the initiative leaves the first impulse to the enemy. */
      type: 'go-second';
    }
  // An impulse.
  | {
      /** Starts to play a force. */
      type: 'begin-impulse';
      /** One that has not been played this turn. */
      force: ForceId;
      /** Adds the company commander's activations, once a turn. */
      withCommander?: true;
    }
  | {
      /** Hands over without playing a force. Two passes in a row end the turn. */
      type: 'pass';
    }
  | {
      /** Plays a kept card, between activations. */
      type: 'play-card';
      /** A card of the side's hand. */
      card: 'surge' | OwnName;
    }
  | {
      /** Plays a kept card, between activations. */
      type: 'play-card';
      /** A card of the side's hand. */
      card: 'resupply' | 'prepared-position' | OwnName;
      /** The friendly block that is restored, or whose place is fortified. */
      block: BlockId;
    }
  | {
      /** Plays a kept card, between activations. */
      type: 'play-card';
      /** A card of the side's hand. */
      card: 'informer' | OwnName;
      /** The hidden block or face-down counter to reveal. */
      place: Place;
    }
  | {
      /** Starts to play a block. */
      type: 'activate';
      /** One of the side's own blocks. */
      block: BlockId;
    }
  | {
      /** Hands over. Unused activations are lost. */
      type: 'end-impulse';
    }
  // An activation.
  | {
      /** The active block takes one step, or comes onto the map. */
      type: 'move';
      /** Where it goes. */
      to: Place;
    }
  | {
      /** The active block leaves the battle by a tunnel's off-map end. */
      type: 'exfiltrate';
    }
  | {
      /** The active block shoots. */
      type: 'fire';
      /** An enemy's place that it sees. */
      place: Place;
      /** Which line of the firer's card is used. */
      weapon: WeaponName;
    }
  | {
      /** The active block attacks at close quarters. */
      type: 'assault';
      /** An enemy's place, one step away. */
      place: Place;
    }
  | {
      /** Lists the walls that the heavy weapon can breach, which are too many to list always. */
      type: 'aim-breach';
    }
  | {
      /** The active block opens a wall. */
      type: 'breach';
      /** The wall's id in `town.links`. */
      link: number;
      /** The place on one side of the wall. */
      place: Place;
      /** The place on its other side. */
      to: Place;
    }
  | {
      /** The active block restores 1 OSL. */
      type: 'support';
      /** Itself, which takes a roll, or a friend beside it. */
      block: BlockId;
    }
  | {
      /** The active block tries to build or clear something. */
      type: 'work';
      /** What it attempts. */
      job: Job;
      /** Its own place or one beside it, as the job requires. */
      place: Place;
    }
  | {
      /** The active block sets a demolition charge. */
      type: 'charge';
      /** That of an enemy vehicle beside it. */
      place: Place;
    }
  | {
      /** The active block boards a vehicle, which ends its activation. */
      type: 'mount';
      /** A friendly vehicle with a free seat. */
      carrier: BlockId;
    }
  | {
      /** The active block leaves its vehicle. */
      type: 'dismount';
      /** Where it goes. */
      to: Place;
    }
  | {
      /** The active block tries to reveal something. */
      type: 'scout';
      /** That of a hidden block or a face-down counter. */
      place: Place;
    }
  | {
      /** The active block sends population away. */
      type: 'scatter';
      /** Where the population counter is. */
      place: Place;
      /** Where it goes. */
      to: Place;
    }
  | {
      /** Finishes with the active block. */
      type: 'end-activation';
    }
  // Reactions, and what follows a fight.
  | {
      /** Shoots at the enemy block that has just taken a step. */
      type: 'opportunity-fire';
      /** One of the side's own blocks. */
      block: BlockId;
      /** Which line of the firer's card is used. */
      weapon: WeaponName;
    }
  | {
      /** The attacked block tries to get away before the duel. */
      type: 'withdraw';
      /** Where it goes. */
      to: Place;
    }
  | {
      /** The loser of an assault gives ground. */
      type: 'fall-back';
      /** Where it goes. */
      to: Place;
    }
  | {
      /** A passenger leaves its destroyed vehicle. */
      type: 'bail-out';
      /** Where it goes. */
      to: Place;
    }
  | {
      /** The winner of an assault takes the emptied place. */
      type: 'advance';
    }
  | {
      /** Turns down an offer, or ends a run of optional choices. */
      type: 'decline';
    };

export type ActionOf<T extends Action['type']> = Extract<Action, { type: T }>;
