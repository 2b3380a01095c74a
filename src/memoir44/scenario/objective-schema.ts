import * as v from 'valibot';
import {
  describeUnknownWord,
  fields,
  listOf,
  truth,
  whole,
  word,
  type Entries,
} from '../../core/parse.js';
import { quote } from '../../core/suggest.js';
import { SECTIONS, type BoardType } from '../board/board.js';
import { namesIn, PRINTED } from '../tables.js';
import { UNIT_CLASSES } from '../unit-types.js';
import { LIMITS } from './limits.js';
import { hexesSchema, rowName, sideSchema } from './piece-schemas.js';
import type {
  EmptySectionObjective,
  ExitObjective,
  HoldObjective,
  SuddenDeath,
  UnitFilter,
} from './scenario.js';

export const OBJECTIVE_KINDS = ['hold', 'sudden-death', 'exit', 'empty-section'] as const;

export function objectiveSchema(board: BoardType, tables = PRINTED) {
  const hexes = hexesSchema(board);
  const medals = v.optional(whole(1, LIMITS.medals));
  const count = v.optional(whole(1, LIMITS.hexes));
  const maybeTrue = v.optional(truth());
  const someOf = <Word extends string>(words: readonly Word[], one = word(words)) =>
    v.optional(v.pipe(listOf(one, words.length), v.minLength(1)));
  const only = v.optional(
    fields({
      classes: someOf(UNIT_CLASSES),
      types: someOf(namesIn(tables.units), rowName(tables.units)),
      from: v.optional(hexes),
    } satisfies Entries<UnitFilter>),
  );

  const hold = fields({
    kind: word(['hold']),
    side: v.optional(sideSchema),
    hexes,
    medals,
    count,
    control: v.optional(word(['majority', 'sole'])),
    kept: v.optional(word(['for-good', 'until-taken'])),
    turnStart: maybeTrue,
    required: maybeTrue,
    heldBy: v.optional(sideSchema),
    only,
    removes: v.optional(rowName(tables.terrain)),
  } satisfies Entries<HoldObjective>);

  const suddenDeath = fields({
    kind: word(['sudden-death']),
    side: sideSchema,
    hexes,
    count,
    turnStart: maybeTrue,
    turnEnd: maybeTrue,
    only,
  } satisfies Entries<SuddenDeath>);

  const exit = fields({
    kind: word(['exit']),
    side: sideSchema,
    hexes,
    infantryMedals: medals,
  } satisfies Entries<ExitObjective>);

  const emptySection = fields({
    kind: word(['empty-section']),
    side: sideSchema,
    sections: v.pipe(
      listOf(word(SECTIONS), SECTIONS.length),
      v.minLength(1),
      v.transform((sections) => [...new Set(sections)]),
    ),
    medals,
  } satisfies Entries<EmptySectionObjective>);

  return v.variant('kind', [hold, suddenDeath, exit, emptySection], ({ input, path }) =>
    path
      ? describeUnknownWord(input, OBJECTIVE_KINDS)
      : `Expected an object, but found ${quote(input)}`,
  );
}
