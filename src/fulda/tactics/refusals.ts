import type { CommonRefusalCode } from '../../core/actions.js';
import { refusal } from '../../core/errors.js';

/**
 * Why an action on the map is not legal, or why `explainAttack` finds no duel.
 *
 * @useDeclaredType
 */
export type RefusalCode =
  | CommonRefusalCode
  // Setting up.
  | 'bad-place'
  | 'bad-shift'
  // The initial phase.
  | 'cannot-call'
  | 'out-of-reach'
  | 'shift-too-far'
  | 'cannot-transfer'
  // An impulse.
  | 'force-not-ready'
  | 'not-your-block'
  | 'completed'
  | 'other-force'
  | 'not-in-play'
  | 'no-activations'
  // An activation.
  | 'cannot-move'
  | 'no-entry'
  | 'no-way'
  | 'enemy-there'
  | 'no-mp'
  | 'already-acted'
  | 'moved-too-far'
  | 'event-forbids'
  | 'cannot-act'
  | 'no-target'
  | 'not-seen'
  | 'wrong-weapon'
  // Reactions, and what follows a fight.
  | 'cannot-react'
  | 'no-escape'
  | 'not-free'
  // Only from `explainAttack`.
  | 'hidden-block'
  | 'dummy';

// An activation and `explainAttack` both give these.

export const CANNOT_MOVE = refusal('cannot-move', 'The block may not move this turn');

export const NO_WAY = refusal('no-way', 'The block has no step to that place');

export const NO_ENTRY = refusal('no-entry', 'The block cannot come onto the map there');

export const ENEMY_THERE = refusal('enemy-there', 'An enemy block is there');

export const NO_MP = refusal('no-mp', 'The block has not the movement left for that step');

export const NOT_SEEN = refusal('not-seen', 'The block does not see that place');

export const WRONG_WEAPON = refusal(
  'wrong-weapon',
  'That weapon is out of range, too light for the target, or cannot fire from here',
);
