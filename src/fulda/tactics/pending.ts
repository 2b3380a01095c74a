import type { Side } from '../side.js';
import type { BlockId } from './scenario/plan-types.js';
import type { Place } from './town/town.js';

export const WEAPONS = ['light', 'heavy'] as const;
/** A line of a unit's card. */
export type WeaponName = (typeof WEAPONS)[number];

/** A duel that is declared. Both blocks are revealed, so their ids are no secret. */
export interface Engagement {
  readonly attacker: BlockId;
  readonly defender: BlockId;
  readonly mode: WeaponName | 'assault';
  /** The attacker was hidden when it declared. */
  readonly surprise: boolean;
  /** It fires at a target that was hidden. */
  readonly blind: boolean;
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
] as const;

export const SIDE_STEPS = [
  'deploy',
  'request-support',
  'reorganise',
  'counter-attack',
  'choose-start',
] as const;

/** Something still to be decided or resolved. `side` is who decides. */
export type Pending =
  | { readonly type: (typeof STAGES)[number] }
  | { readonly type: (typeof SIDE_STEPS)[number]; readonly side: Side }
  | {
      readonly type: 'place-blanks' | 'place-counters' | 'add-barricades';
      readonly side: Side;
      readonly left: number;
    }
  | { readonly type: 'shift-counters'; readonly side: Side; readonly shifted: readonly Place[] }
  | { readonly type: 'adjust-support'; readonly side: Side; readonly request: number }
  /** `passes` counts those made in a row just before; `begun`, that a force has been chosen. */
  | {
      readonly type: 'impulse';
      readonly side: Side;
      readonly passes: number;
      readonly begun: boolean;
    }
  /** The enemy block on `place` has taken a step. `block` is -1 while it is hidden. */
  | {
      readonly type: 'opportunity';
      readonly side: Side;
      readonly place: Place;
      readonly block: BlockId;
    }
  | { readonly type: 'withdrawal'; readonly side: Side; readonly duel: Engagement }
  | { readonly type: 'duel'; readonly duel: Engagement }
  | {
      readonly type: 'weapon-effects';
      readonly firer: BlockId;
      readonly target: BlockId;
      readonly lane: readonly Place[];
      /** The centre of the blast, or -1. */
      readonly blast: Place;
    }
  | { readonly type: 'fall-back'; readonly side: Side; readonly block: BlockId }
  | {
      readonly type: 'advance' | 'bail-out';
      readonly side: Side;
      readonly block: BlockId;
      readonly place: Place;
    }
  /** `osl` is the sapper's before opportunity fire: if it has fallen, the charge is off. */
  | {
      readonly type: 'charge';
      readonly block: BlockId;
      readonly target: BlockId;
      readonly osl: number;
    };

export type PendingOf<T extends Pending['type'], P = Pending> = P extends { type: infer U }
  ? T extends U
    ? P
    : never
  : never;
