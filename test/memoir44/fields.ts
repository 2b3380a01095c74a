import { fieldOf as fieldIn, readField as readIn } from '../../src/memoir44/game/fields.js';
import { makeRule } from '../../src/memoir44/rules/rule.js';
import { addRule, WHOLE_CATALOGUE } from '../../src/memoir44/whole-game.js';

// The inside of the whole game, for the tests that need it.

export const fieldOf = (state, rng) => fieldIn(WHOLE_CATALOGUE, state, rng);

export const readField = (state) => readIn(WHOLE_CATALOGUE, state);

/** Adds a rule that may amend any seam, as the library's own do. */
export const addLibraryRule = (parts) => addRule(makeRule(parts));
