import type { Side } from '../side.js';
import type { BlockId } from './scenario/plan-types.js';
import type { Place } from './town/town.js';

export const WEAPONS = ['light', 'heavy'] as const;
/**
 * A line of a unit's card.
 *
 * @useDeclaredType
 */
export type WeaponName = (typeof WEAPONS)[number];

/** A duel that is declared. Both blocks are revealed, so their ids are no secret. */
export interface Engagement {
  /** The block that declared it. */
  readonly attacker: BlockId;
  /** Its target. */
  readonly defender: BlockId;
  /** The weapon fired, or an assault. */
  readonly mode: WeaponName | 'assault';
  /** The attacker was hidden when it declared. */
  readonly surprise: boolean;
  /** It fires at a target that was hidden. */
  readonly blind: boolean;
  /** The attacker has spent MP in this activation. */
  readonly afterMoving: boolean;
  /** It is opportunity fire. */
  readonly reaction: boolean;
  /** The defender has failed to withdraw. */
  readonly caught: boolean;
}

export const STAGES = [
  'start-turn',
  'upkeep',
  'roll-events',
  'land-support',
  'roll-initiative',
  'end-turn',
] as const satisfies readonly Pending['type'][];

export const SIDE_DECISIONS = [
  'deploy',
  'request-support',
  'reorganise',
  'counter-attack',
  'choose-start',
] as const satisfies readonly Pending['type'][];

/** Something still to be decided or resolved. `side` is who decides. */
export type Pending =
  | {
      /** A stage of the turn, which runs without a decision. */
      readonly type:
        'start-turn' | 'upkeep' | 'roll-events' | 'land-support' | 'roll-initiative' | 'end-turn';
    }
  | {
      /** A decision of the set-up or of the initial phase. */
      readonly type:
        'deploy' | 'request-support' | 'reorganise' | 'counter-attack' | 'choose-start';
      /** Who decides. */
      readonly side: Side;
    }
  | {
      /** A side lays exits or counters, one at a time. */
      readonly type: 'place-blanks' | 'place-counters' | 'add-barricades';
      /** Who decides. */
      readonly side: Side;
      /** How many may still be laid. */
      readonly left: number;
    }
  | {
      /** A side may move counters, each once. */
      readonly type: 'shift-counters';
      /** Who decides. */
      readonly side: Side;
      /** Where those already moved now are. */
      readonly shifted: readonly Place[];
    }
  | {
      /** A side confirms, shifts or cancels a request of last turn. */
      readonly type: 'adjust-support';
      /** Who decides. */
      readonly side: Side;
      /** Its index in the side's `requests`. */
      readonly request: number;
    }
  | {
      /** A side plays a force, or passes. */
      readonly type: 'impulse';
      /** Who decides. */
      readonly side: Side;
      /** The passes made in a row just before. */
      readonly passes: number;
      /** Whether a force has been chosen. */
      readonly begun: boolean;
    }
  | {
      /** A side may fire at an enemy block that has taken a step. */
      readonly type: 'opportunity';
      /** Who decides. */
      readonly side: Side;
      /** Where the step ended. */
      readonly place: Place;
      /** The mover, or -1 while it is hidden. */
      readonly block: BlockId;
    }
  | {
      /** The defender may try to get away. */
      readonly type: 'withdrawal';
      /** Who decides. */
      readonly side: Side;
      /** The attack that was declared. */
      readonly duel: Engagement;
    }
  | {
      /** The dice of a duel are still to be rolled. */
      readonly type: 'duel';
      /** The attack that was declared. */
      readonly duel: Engagement;
    }
  | {
      /** A shot may still harm what is along its line, or round its target. */
      readonly type: 'weapon-effects';
      /** The block that fired. */
      readonly firer: BlockId;
      /** The block fired at. */
      readonly target: BlockId;
      /** The places along the line of fire. */
      readonly lane: readonly Place[];
      /** The rest of its trajectory, where it hits counters but no block. It is absent if there is none. */
      readonly alsoCrossed?: readonly Place[];
      /** The centre of the blast, or -1. */
      readonly blast: Place;
    }
  | {
      /** The loser of an assault must give ground. */
      readonly type: 'fall-back';
      /** Who decides. */
      readonly side: Side;
      /** The block that is to move. */
      readonly block: BlockId;
    }
  | {
      /** The winner of an assault may advance, or a passenger must bail out. */
      readonly type: 'advance' | 'bail-out';
      /** Who decides. */
      readonly side: Side;
      /** The block that is to move. */
      readonly block: BlockId;
      /** The place that was emptied, or that of the destroyed vehicle. */
      readonly place: Place;
    }
  | {
      /** A demolition charge goes off, unless opportunity fire stops it. */
      readonly type: 'charge';
      /** The sapper. */
      readonly block: BlockId;
      /** The vehicle. */
      readonly target: BlockId;
      /** The sapper's before opportunity fire: if it has fallen, the charge is off. */
      readonly osl: number;
    };

export type PendingOf<T extends Pending['type'], P = Pending> = P extends { type: infer U }
  ? T extends U
    ? P
    : never
  : never;
