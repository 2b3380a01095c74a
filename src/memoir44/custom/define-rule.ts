import * as v from 'valibot';
import { fields, isRecord, listOf, parseWith, whole } from '../../core/parse.js';
import {
  AFTER_OURS,
  checkedSettings,
  nameSchema,
  refuseRule,
} from '../../core/rules/definition.js';
import type { Limits } from '../../core/rules/settings.js';
import { defineHandler, type Handler } from '../rules/handler.js';
import { defineMark } from '../rules/mark.js';
import { makeRule, partsOf, type Rule, type RuleParts } from '../rules/rule.js';
import type { AnyAction, Shape, Shaped, Term } from '../rules/terms.js';
import { ADD_ON_NEEDS } from '../scenario/add-ons.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Side } from '../side.js';
import { amendmentOf } from './amendment.js';
import { describeSchema, describersOf, type RuleDescribers } from './describers.js';
import { hintSchema, type RuleHint } from './hint.js';
import { checkOfKind, isMark, kindSchema, listMarks, type RuleMark } from './marks.js';
import { checkedPresentation, type RuleArt, type RuleWords } from './presentation.js';
import { rowSchemas, tablesOf, type CardRow, type TerrainRow, type UnitRow } from './rows.js';
import type { Seams } from './seams.js';
import { attacksTried } from './strikes.js';
import { MOST_REMEMBERED, scenarioTools, type RuleScenario, type RuleTools } from './tools.js';

type None = Record<never, never>;

type Shapes = Readonly<Record<string, Shape>>;

type Intersection<Union> = (Union extends unknown ? (all: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The seams that some add-ons publish. */
type PublishedBy<Needed> = Intersection<
  Needed extends Rule<infer T> ? Term<T, 'published'> : never
>;

type Asked<Decisions> = Shaped<Decisions> & { side: Side };

type SeamsOf<Actions, Decisions, Needed> = Seams<Shaped<Actions>, Asked<Decisions>> &
  PublishedBy<Needed>;

/** A rule of your own. The compiler works out the type parameters from what you write. */
export interface RuleDefinition<
  Id extends string = string,
  Settings extends object = None,
  Actions extends Shapes = None,
  Decisions extends Shapes = None,
  Code extends string = never,
  Needed extends Rule = never,
> {
  /** In kebab case, and not one of the library's. Saves hold it. */
  readonly id: Id;
  /** Its place in the order of house rules. By default it applies after all of the library's. */
  readonly number?: number;
  /** Its name, in English. The default is its id. */
  readonly title?: string;
  /** What it changes, in a sentence of English, which may follow its settings. */
  readonly summary?: string | ((settings: NoInfer<Settings>) => string);
  /** The defaults of what a game may set otherwise: whole numbers, words, booleans, lists and tables. */
  readonly settings?: Settings;
  /** For a setting, the least and the most, or the words allowed. A number is from 0 to 99 by default. */
  readonly limits?: Limits;
  /** Whether it can come into play in a scenario. If not, it is left out. The default is yes. */
  readonly matters?: (scenario: Scenario, tools: RuleScenario) => boolean;
  /** Add-ons that it brings into play, and whose published seams it may amend. */
  readonly needs?: readonly Needed[];
  /** The fields of each action that it adds, such as `{ entrench: { unit: 'unit' } }`. */
  readonly actions?: Actions;
  /** The fields of each decision that it puts to a player, besides `type` and `side`. */
  readonly decisions?: Decisions;
  /** The English reason for each of its refusals, by code. */
  readonly refusals?: Readonly<Record<Code, string>>;
  /** What it notes in the state: see `defineMark`. */
  readonly marks?: readonly RuleMark[];
  /** What it tells `describeCard` and its kin. By default, its marks on a unit and on the state. */
  readonly describe?: RuleDescribers;
  /** Unit types, by name. A scenario that has one switches the rule on. */
  readonly units?: Readonly<Record<string, UnitRow>>;
  /** Terrain, by name. A scenario that has one switches the rule on. */
  readonly terrain?: Readonly<Record<string, TerrainRow>>;
  /** Command cards, by name. */
  readonly cards?: Readonly<Record<string, CardRow>>;
  /** What `hexfront/render` says of it, in English and French. */
  readonly words?: NoInfer<
    RuleWords<Extract<Shaped<Actions>, AnyAction>, keyof Decisions & string, Code, Settings>
  >;
  /** Its badge, and the symbols of its unit types and terrain. */
  readonly art?: RuleArt;
  /** What the bots make of its actions. By default one is worth its attacks, and one with none is a last resort. */
  readonly hint?: NoInfer<RuleHint<Shaped<Actions>, Settings>>;
  /** Promises that its `applyRoll` changes no losses. Otherwise the odds list it as `uncounted`. */
  readonly keepsOdds?: boolean;
  /** The seams that it changes. Each may call the one that it replaces, through `below`. A rule that only adds rows needs none. */
  readonly amend?: (
    below: NoInfer<SeamsOf<Actions, Decisions, Needed>>,
    tools: NoInfer<
      RuleTools<Settings, Asked<Decisions>, Code, SeamsOf<Actions, Decisions, Needed>>
    >,
  ) => NoInfer<Partial<SeamsOf<Actions, Decisions, Needed>>>;
}

const MOST_LISTED = 100;

function definitionSchema() {
  const maybe = v.optional;
  const shapes = (...reserved: string[]) =>
    maybe(
      v.record(
        nameSchema(),
        v.record(
          v.pipe(v.string(), v.notValues(reserved, 'The library gives that field')),
          kindSchema(),
        ),
      ),
    );
  const isAddOn = (rule: unknown): boolean =>
    isRecord(rule) && Object.hasOwn(ADD_ON_NEEDS, String(rule.id));
  return fields({
    id: v.pipe(
      nameSchema(),
      v.check(
        (id) => !isAddOn({ id }),
        ({ input }) => `The library already uses the id "${input}"`,
      ),
    ),
    number: maybe(whole(1, AFTER_OURS)),
    title: maybe(v.string()),
    summary: maybe(v.union([v.string(), v.function()])),
    settings: maybe(v.record(v.string(), v.unknown())),
    limits: maybe(
      v.record(v.string(), v.union([v.strictTuple([v.number(), v.number()]), v.array(v.string())])),
    ),
    matters: maybe(v.function()),
    needs: maybe(
      listOf(v.custom(isAddOn, 'Expected an add-on from hexfront/memoir44/rules'), MOST_LISTED),
    ),
    actions: shapes('type'),
    decisions: shapes('type', 'side'),
    refusals: maybe(v.record(nameSchema(), v.string())),
    marks: maybe(listOf(v.custom(isMark, 'Expected a mark: see defineMark'), MOST_LISTED)),
    describe: describeSchema(),
    ...rowSchemas(),
    words: maybe(v.unknown()),
    art: maybe(v.unknown()),
    hint: hintSchema(),
    keepsOdds: maybe(v.boolean()),
    amend: maybe(v.function()),
  });
}

const handlerFor = ([type, shape]: [string, Shape]): Handler =>
  defineHandler<{ type: string }, { decision: string }>({
    type,
    fields: (is) => ({
      side: is.side,
      ...Object.fromEntries(
        Object.entries(shape).map(([key, kind]) => [key, checkOfKind(is, kind)]),
      ),
    }),
    options: (field, decision, out) => field.rules.answers(field, decision, out),
  });

/** A definition as the library reads it, whatever its types. */
export type AnyDefinition = RuleDefinition<string, None, Shapes, Shapes, string, Rule>;

/**
 * A house rule of your own, to give to `createMemoir44`.
 *
 * @throws `HexfrontError`: `invalid-rule`, naming the cause and the place.
 */
export function defineRule<
  const Id extends string,
  Settings extends object = None,
  const Actions extends Shapes = None,
  const Decisions extends Shapes = None,
  Code extends string = never,
  Needed extends Rule = never,
>(
  definition: RuleDefinition<Id, Settings, Actions, Decisions, Code, Needed>,
): Rule<{
  id: Id;
  settings: Settings;
  action: Extract<Shaped<Actions>, AnyAction>;
  decision: keyof Decisions & string;
  /** The fields of its decisions. */
  question: Extract<Shaped<Decisions>, AnyAction>;
  refusal: Code;
  needs: NonNullable<Needed['terms']>;
}> {
  const own = parseWith(definitionSchema(), definition, 'invalid-rule') as AnyDefinition;
  const { id, matters, actions = {}, decisions = {} } = own;
  const note = defineMark(`${id}:note`, (is) => is.between(-MOST_REMEMBERED, MOST_REMEMBERED));
  const tables = tablesOf(own);
  if (!own.amend && !tables) refuseRule(id, 'The key "amend" is missing');
  const parts: RuleParts = {
    id,
    number: own.number ?? AFTER_OURS,
    title: own.title,
    summary: own.summary,
    ...(own.settings && checkedSettings(own)),
    matters:
      matters && ((scenario, known) => matters(scenario, scenarioTools(id, scenario, known))),
    needs: own.needs,
    asks: own.needs?.flatMap((rule) => partsOf(rule).asks ?? []),
    amend: amendmentOf(own, note, tables),
    actions,
    attacks: Object.fromEntries(Object.keys(actions).map((type) => [type, attacksTried])),
    handlers: Object.entries(decisions).map(handlerFor),
    marks: [note, ...listMarks(own.marks)],
    describe: describersOf(own),
    tables,
    definition: { ...own, ...checkedPresentation(own) },
  };
  return makeRule(parts) as never;
}
