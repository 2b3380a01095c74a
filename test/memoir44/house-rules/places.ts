import { readField } from '../fields.js';
import { eventsOf } from '../position.js';

/** Faces that neither hit, nor heal, nor break the ice. */
export const misses = (dice) => 'flag '.repeat(dice);

/** What a rule has reported of itself in the last action. */
export const effectsOf = (state, rule) =>
  eventsOf(state, 'rule-applied')
    .filter((event) => event.rule === rule)
    .map(({ effect }) => effect);

export const isInPlay = (state, rule) =>
  readField(state).stack.layers.some(({ id }) => id === rule);
