import * as v from 'valibot';
import { fields, listOf, whole, word, type Entries } from '../../core/parse.js';
import { quote } from '../../core/suggest.js';
import { BOARD_FACES, BOARD_TYPES, type BoardType } from '../board/board.js';
import { PRINTED } from '../tables.js';
import { DATE_PATTERN, isRealDate } from './date.js';
import { LIMITS } from './limits.js';
import { objectiveSchema } from './objective-schema.js';
import {
  featureSchema,
  hexSchema,
  nationSchema,
  sideSchema,
  unitSpecSchema,
} from './piece-schemas.js';
import {
  FRONTS,
  type Army,
  type Label,
  type PlacedFeature,
  type PlacedUnit,
  type Scenario,
} from './scenario.js';
import { specialRulesSchema } from './special-rules-schema.js';
import { asLine, asParagraphs } from './text.js';

export { featureSchema, traitsSchema } from './piece-schemas.js';

export const SCENARIO_FORMAT = 'hexfront-memoir44-scenario';
export const SCENARIO_VERSION = 1;

const line = v.pipe(v.string(), v.transform(asLine), v.minLength(1), v.maxLength(LIMITS.line));

const describeDate = ({ input }: { input: unknown }): string =>
  `Expected a real date as YYYY-MM-DD, but found ${quote(input)}`;

const date = v.pipe(
  v.string(describeDate),
  v.regex(DATE_PATTERN, describeDate),
  v.check(isRealDate, describeDate),
);

const army = fields({
  cards: whole(1, LIMITS.cards),
  medals: whole(1, LIMITS.medals),
  nation: v.optional(nationSchema),
} satisfies Entries<Army>);

/** The format of a scenario on this board, which decides what hexes there are. */
export function scenarioSchema(board: BoardType, tables = PRINTED) {
  const hex = hexSchema(board);
  const feature = fields({
    hex,
    ...featureSchema(tables).entries,
  } satisfies Entries<PlacedFeature>);
  const unit = fields({
    hex,
    side: sideSchema,
    ...unitSpecSchema(tables).entries,
  } satisfies Entries<PlacedUnit>);
  const label = fields({ hex, text: line } satisfies Entries<Label>);

  return fields({
    $schema: v.optional(v.string()),
    format: word([SCENARIO_FORMAT]),
    version: v.pipe(whole(1, SCENARIO_VERSION), v.literal(SCENARIO_VERSION)),
    name: line,
    briefing: v.optional(
      v.pipe(v.string(), v.transform(asParagraphs), v.maxLength(LIMITS.briefing)),
    ),
    front: v.optional(word(FRONTS)),
    date: v.optional(date),
    board: word(BOARD_TYPES),
    face: word(BOARD_FACES),
    top: sideSchema,
    first: sideSchema,
    sides: fields({ allies: army, axis: army }),
    terrain: listOf(feature, LIMITS.terrain),
    units: listOf(unit, LIMITS.hexes),
    objectives: v.optional(listOf(objectiveSchema(board, tables), LIMITS.objectives)),
    specialRules: v.optional(specialRulesSchema(board, tables)),
    labels: v.optional(listOf(label, LIMITS.labels)),
  } satisfies Entries<Scenario & { $schema?: string }>);
}
