import type { Hex } from '../../../core/hex.js';
import type { Side } from '../../side.js';
import type { NoEffect } from '../no-effect.js';
import type { Engagement } from '../pending.js';
import type { SupportKind } from '../scenario/values.js';
import type { NamedBlock, NamedForce, NamedPlace } from './names.js';

/** What is asked, by its `type`. A field that is the deciding side's secret is `null` in the enemy's view. */
export type Question =
  | {
      /** A side lays blank exits, counters or barricades, or may shift counters. */
      readonly type: 'place-blanks' | 'place-counters' | 'add-barricades' | 'shift-counters';
      /** How many may still be laid or shifted, this one included. */
      readonly left: number;
    }
  | {
      /** A side sets up its next block. */
      readonly type: 'deploy';
      /** The block being placed. */
      readonly block: NamedBlock | null;
      /** How many are still to be set up, this one included. */
      readonly left: number | null;
    }
  | {
      /** A side may request a 3D action, or chooses the target of the one that it has begun. */
      readonly type: 'request-support';
      /** The 3D action whose target is being chosen, or `null`. */
      readonly support: SupportKind | null;
      /** Its caller; `null` also before the set-up. */
      readonly block: NamedBlock | null;
    }
  | {
      /** A side confirms, shifts or cancels a request of last turn. */
      readonly type: 'adjust-support';
      /** What is to land. */
      readonly support: SupportKind;
      /** Where it is aimed. */
      readonly target: {
        /** The cell, as `aim-support` takes it. */
        readonly cell: Hex;
        /** Its hex number. */
        readonly name: string;
      } | null;
    }
  | {
      /** A side may transfer blocks, may launch its counter-attack, or chooses who starts. */
      readonly type: 'reorganise' | 'counter-attack' | 'choose-start';
    }
  | {
      /** A side plays a force, or passes. */
      readonly type: 'impulse';
      /** What it is at: choosing a force or a block, playing a block, or choosing a wall for it to breach. */
      readonly stage: 'force' | 'block' | 'activation' | 'breach' | null;
      /** Whether a pass would now end the turn. */
      readonly passEndsTurn: boolean;
      /** The force being played. */
      readonly force: NamedForce | null;
      /** The activations that it has left. */
      readonly left: number | null;
      /** The block being played. */
      readonly block: NamedBlock | null;
    }
  | {
      /** A side may fire at an enemy block that has taken a step. */
      readonly type: 'opportunity';
      /** Where the step ended. */
      readonly at: NamedPlace;
      /** The mover, or `null` while it is hidden. */
      readonly mover: NamedBlock | null;
      /** The blocks that can fire. A side may be asked though it has none. */
      readonly firers: readonly NamedBlock[] | null;
    }
  | {
      /** The target of an attack may try to get away. */
      readonly type: 'withdrawal';
      /** The target. */
      readonly block: NamedBlock;
      /** Who attacks it. */
      readonly attacker: NamedBlock;
      /** The weapon fired, or an assault. */
      readonly mode: Engagement['mode'];
      /** The highest D10 on which it gets away. */
      readonly succeedsOn: number;
      /** Where the weapon cannot harm it. */
      readonly noEffect?: NoEffect;
    }
  | {
      /** The loser of an assault gives ground, its winner may advance, or a passenger bails out. */
      readonly type: 'fall-back' | 'advance' | 'bail-out';
      /** The block that is to move. */
      readonly block: NamedBlock;
      /** The place that it must leave, or for `advance` the one that it may take. */
      readonly at: NamedPlace;
    };

/** What is being decided, and by whom. */
export type Decision = Question & {
  /** Tells it from the other descriptions. */
  readonly kind: 'decision';
  /** Who decides. */
  readonly side: Side;
  /** The scenario's name, by which the words know whether its names have a translation. */
  readonly scenario: string;
};
