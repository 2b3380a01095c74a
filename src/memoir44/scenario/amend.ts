import * as v from 'valibot';
import { HexfrontError } from '../../core/errors.js';
import { fields, isRecord, word, type Entries } from '../../core/parse.js';
import { makeHexName } from '../board/board.js';
import type { Side } from '../side.js';
import { PRINTED } from '../tables.js';
import {
  applyEdits,
  parseOption,
  overridden,
  overridesSchema,
  type Edit,
  type Overrides,
  type PieceList,
} from './edits.js';
import { OBJECTIVE_KINDS } from './objective-schema.js';
import { parseScenario } from './parse.js';
import { hexesSchema, sideSchema } from './piece-schemas.js';
import { makePlan } from './plan.js';
import type { Army, Front, Objective, PlacedFeature, PlacedUnit, Scenario } from './scenario.js';
import { scenarioSchema } from './schema.js';
import { specialRulesSchema } from './special-rules-schema.js';
import type { SpecialRules } from './special-rules.js';

/**
 * Changes to an imported scenario, for what its file says only in prose. The keys are those of a
 * scenario. Each list takes edits, in order: `{ add }`, `{ where, set }` or `{ remove }`. Elsewhere,
 * and in `set`, a value replaces the file's, and `null` takes it away.
 */
export interface ImportOptions {
  /** A title in place of the file's. */
  readonly name?: string;
  /** The first day of the battle, as `YYYY-MM-DD`. */
  readonly date?: string | null;
  /** The theatre of the battle. */
  readonly front?: Front | null;
  /** The side that plays first. */
  readonly first?: Side;
  /** New values for a side's `cards`, `medals` or `nation`. */
  readonly sides?: Readonly<Partial<Record<Side, Overrides<Army>>>>;
  /** Each key given replaces the file's rule as a whole. The others stay. */
  readonly specialRules?: Overrides<SpecialRules>;
  /** Without a `kind`, an edit picks the ground of each hex. Open ground is `countryside`. */
  readonly terrain?: readonly Edit<PlacedFeature, 'kind'>[];
  /** An edit picks units by `hexes`, `side` and `type`. One that picks none is an error. */
  readonly units?: readonly Edit<PlacedUnit, 'side' | 'type'>[];
  /** An edit picks objectives by `hexes`, `kind` and `side`. One that picks none is an error. */
  readonly objectives?: readonly Edit<Objective, 'kind' | 'side'>[];
  /**
   * The suggestions to apply: `true` for all, or some of those that an import of the file gave.
   * They follow the other options, whose `sides` and `specialRules` still have the last word.
   */
  readonly accept?:
    | boolean
    | readonly {
        /** The changes that a suggestion makes. */
        readonly options: ImportOptions;
      }[];
}

const anything = v.optional(v.unknown());
const overrides = v.optional(overridesSchema);

/** Only the outline: each value is checked as part of what it changes. */
const outlineSchema = fields({
  name: anything,
  date: anything,
  front: anything,
  first: anything,
  sides: v.optional(fields({ allies: overrides, axis: overrides })),
  specialRules: overrides,
  terrain: anything,
  units: anything,
  objectives: anything,
  accept: anything,
} satisfies Entries<Record<keyof ImportOptions, unknown>>);

const isGround = ({ kind }: Pick<PlacedFeature, 'kind'>): boolean => !PRINTED.terrain[kind].overlay;

/** The ground of each hex that has no tile. */
function printedGrounds(scenario: Scenario, laid: readonly PlacedFeature[]): PlacedFeature[] {
  const { board, terrain } = makePlan({ ...scenario, terrain: [] }, PRINTED);
  const covered = new Set(laid.filter(isGround).map(({ hex }) => hex));
  return terrain
    .map(([printed], hex) => ({
      hex: makeHexName(board, hex),
      kind: printed?.kind ?? 'countryside',
    }))
    .filter(({ hex }) => !covered.has(hex));
}

function listsOf(scenario: Scenario, { entries }: ReturnType<typeof scenarioSchema>) {
  const hexes = v.optional(hexesSchema(scenario.board));
  const side = v.optional(sideSchema);
  const terrain: PieceList<PlacedFeature> = {
    noun: 'terrain',
    piece: entries.terrain.item,
    where: fields({ hexes, kind: v.optional(entries.terrain.item.entries.kind) }),
    hexesOf: ({ hex }) => [hex],
    candidates: (laid, { kind }) => [
      ...(kind ? laid : laid.filter(isGround)),
      ...printedGrounds(scenario, laid),
    ],
  };
  const units: PieceList<PlacedUnit> = {
    noun: 'unit',
    piece: entries.units.item,
    where: fields({ hexes, side, type: v.optional(entries.units.item.entries.type) }),
    hexesOf: ({ hex }) => [hex],
  };
  const objectives: PieceList<Objective> = {
    noun: 'objective',
    piece: entries.objectives.wrapped.item,
    where: fields({ hexes, side, kind: v.optional(word(OBJECTIVE_KINDS)) }),
    hexesOf: (objective) => ('hexes' in objective ? objective.hexes : []),
  };
  return { terrain, units, objectives };
}

/** The likeliest mistake, for which the nearest key would be no help. */
function refuseStraySpecialRule({ board }: Scenario, options: unknown): void {
  const known = specialRulesSchema(board).entries;
  const stray = isRecord(options) && Object.keys(options).find((key) => Object.hasOwn(known, key));
  if (!stray) return;
  throw new HexfrontError(
    'invalid-argument',
    `"${stray}" belongs inside "specialRules"`,
    `options.${stray}`,
  );
}

/** The scenario with an import's options, which may be anything that a user wrote, but `accept`. */
export function amendScenario(scenario: Scenario, options: unknown): Scenario {
  if (options === undefined) return scenario;
  refuseStraySpecialRule(scenario, options);
  const outline = parseOption(
    outlineSchema,
    parseOption(overridesSchema, options, 'options'),
    'options',
  );
  const { sides, specialRules, terrain, units, objectives, name, date, front, first } = outline;
  const schema = scenarioSchema(scenario.board);
  const draft = overridden(scenario, {
    name,
    date,
    front,
    first,
    sides: {
      allies: overridden(scenario.sides.allies, sides?.allies),
      axis: overridden(scenario.sides.axis, sides?.axis),
    },
    specialRules: specialRules && overridden(scenario.specialRules, specialRules),
  });
  const lists = listsOf(scenario, schema);
  const goals = applyEdits(
    scenario.objectives ?? [],
    objectives,
    lists.objectives,
    'options.objectives',
  );
  const amended = {
    ...parseOption(schema, draft, 'options'),
    terrain: applyEdits(scenario.terrain, terrain, lists.terrain, 'options.terrain'),
    units: applyEdits(scenario.units, units, lists.units, 'options.units'),
    objectives: goals.length > 0 ? goals : undefined,
  };
  try {
    return parseScenario(amended);
  } catch (error) {
    if (!(error instanceof HexfrontError)) throw error;
    const cause = error.message.replace(
      ` (at ${error.place})`,
      `, in the resulting ${error.place}`,
    );
    throw new HexfrontError('invalid-argument', cause, 'options');
  }
}
