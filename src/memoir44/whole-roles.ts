import type { Role } from './expansions/overlord/fronts.js';
import { roleAtHand } from './expansions/overlord/roles.js';
import { readField } from './game/fields.js';
import type { Position } from './state.js';
import { WHOLE_CATALOGUE } from './whole-game.js';
import type { Action } from './whole-types.js';

/**
 * In Overlord, the role that must decide for the side that `toAct` gives. The moves and the battles
 * belong to all the `generals`: pass one of the legal actions to learn whose it is. It is `null` at
 * the end, and in a game without Overlord's rules.
 */
export function roleToAct(position: Position, action?: Action): Role | 'generals' | null {
  const field = readField(WHOLE_CATALOGUE, position);
  return field.state.scenario.specialRules?.overlord ? roleAtHand(field, action) : null;
}
