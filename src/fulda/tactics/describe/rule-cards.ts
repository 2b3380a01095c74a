import { SIDES } from '../../side.js';
import { DEFAULT_VALUES } from '../scenario/default-values.js';
import type { Rule } from '../seams/define-rule.js';
import { layersOf } from '../seams/stack.js';
import type { CardId } from '../state.js';
import { cards } from './lists.js';

function cardsWith(rules: readonly Rule[]): CardId[] {
  try {
    const seams = layersOf(DEFAULT_VALUES, rules).at(-1)!.rules;
    return SIDES.flatMap((side) => seams.cards(side).map(({ id }) => id));
  } catch {
    // A faulty rule is reported to the game that switches it on, and must not stop the others.
    return [];
  }
}

/** Our cards, and those that these rules add with their default settings, alone or together. */
export const cardsOf = (rules: readonly Rule[]): readonly CardId[] =>
  Object.freeze([
    ...new Set([...cards, ...[...rules.map((rule) => [rule]), rules].flatMap(cardsWith)]),
  ]);
