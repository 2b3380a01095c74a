import * as v from 'valibot';
import { fields, listOf, truth, whole, word } from '../../core/parse.js';
import type { CardId } from '../cards.js';
import type { Check, Checks, FieldChecks } from '../rules/checks.js';
import type { Field } from '../rules/field.js';
import { SIDES } from '../side.js';
import { namesIn } from '../tables.js';

/** No list in a game comes near this: the widest board has 230 hexes. */
export const LONGEST_LIST = 2000;

export const makeChecks = (hexes: number, units: number, cards: readonly CardId[]): Checks => ({
  unit: whole(0, units - 1),
  hex: whole(0, hexes - 1),
  hexOrNowhere: whole(-1, hexes - 1),
  side: word(SIDES),
  card: word(cards),
  count: whole(0, 99),
  turn: whole(0, 2 ** 30),
  boolean: truth(),
  word: v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,63}$/)),
  between: whole,
  oneOf: (words) => word(words),
  listOf: (item) => listOf(item, LONGEST_LIST),
  orNull: (value) => v.nullable(value),
  object: <T>(checks: FieldChecks<T>) => fields(checks as v.ObjectEntries) as unknown as Check<T>,
});

export const checksFor = ({ board, state, tables }: Field): Checks =>
  makeChecks(board.size, state.units.length, namesIn(tables.cards));
