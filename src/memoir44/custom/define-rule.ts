import * as v from 'valibot';
import { deepFreeze } from '../../core/commit.js';
import { HexfrontError } from '../../core/errors.js';
import { describeUnknownWord, fields, isRecord, parseWith } from '../../core/parse.js';
import { quote } from '../../core/suggest.js';
import { OFFICIAL } from '../events.js';
import { EXPANSIONS } from '../expansions/index.js';
import { HOUSE_RULES } from '../house-rules/index.js';
import { addRule } from '../house-rules/known.js';
import { defineMark } from '../rules/mark.js';
import type { Rules } from '../rules/rule.js';
import type { Scenario } from '../scenario/scenario.js';
import type { UserRuleId } from '../vocabulary.js';
import { guardSeam, type Seam } from './numbers.js';
import { SEAM_NAMES, type Seams } from './seams.js';
import { makeTools, MOST_REMEMBERED, type RuleTools } from './tools.js';

/** A house rule of your own. */
export interface RuleDefinition {
  /** In kebab case, and not one of the library's. Saves hold it. */
  readonly id: string;
  /** Whether it can come into play in a scenario. If not, it is left out. The default is yes. */
  readonly matters?: (scenario: Scenario) => boolean;
  /** The seams that it changes. Each may call the one that it replaces, through `below`. */
  readonly amend: (below: Seams, tools: RuleTools) => Partial<Seams>;
}

/** Users' rules apply after all of the library's, in the order of their ids. */
const AFTER_OURS = 1000;

const definitionSchema = fields({
  id: v.pipe(
    v.string(),
    v.regex(
      /^[a-z][a-z0-9-]{0,49}$/,
      ({ input }) =>
        `Expected up to 50 small letters, digits and hyphens, but found ${quote(input)}`,
    ),
    v.check(
      (id) =>
        ![OFFICIAL, 'all', 'none'].includes(id) &&
        ![...EXPANSIONS, ...HOUSE_RULES].some((rule) => rule.id === id),
      ({ input }) => `The library already uses the id ${quote(input)}`,
    ),
  ),
  matters: v.optional(v.function()),
  amend: v.function(),
});

function checkSeams(id: string, changes: Partial<Seams>): Partial<Rules> {
  const fail = (cause: string): never => {
    throw new HexfrontError('invalid-rule', cause, `the rule "${id}"`);
  };
  const given: unknown = changes;
  if (!isRecord(given)) return fail(`amend must return an object of seams, not ${quote(given)}`);
  const guarded: Record<string, unknown> = {};
  for (const [name, seam] of Object.entries(given)) {
    if (!SEAM_NAMES.includes(name))
      fail(`There is no such seam. ${describeUnknownWord(name, SEAM_NAMES)}`);
    if (typeof seam !== 'function') fail(`The seam ${name} must be a function`);
    guarded[name] = guardSeam(id, name, seam as Seam);
  }
  // Its refusals may have codes of its own, which the engine only passes on.
  return guarded;
}

/** The seams as a user's rule sees them. Games share their answers, so none can be written to. */
function publish(below: Rules): Seams {
  const entries = SEAM_NAMES.map((name) => {
    const seam = below[name as keyof Rules] as Seam;
    return [name, (...args: unknown[]) => deepFreeze(seam(...args))];
  });
  return Object.freeze(Object.fromEntries(entries) as Seams);
}

/**
 * Makes a house rule of your own known to the library, and returns its id for `createGame`. Call it
 * before loading a save that uses the rule. Defining an id again replaces the rule for new games.
 */
export function defineRule(definition: RuleDefinition): string {
  parseWith(definitionSchema, definition, 'invalid-rule');
  const { id, matters, amend } = definition as RuleDefinition & { id: UserRuleId };
  const note = defineMark(`${id}:note`, (is) => is.between(-MOST_REMEMBERED, MOST_REMEMBERED));
  const tools = Object.freeze(makeTools(id, note));
  addRule({
    id,
    number: AFTER_OURS,
    title: id,
    summary: '',
    matters,
    marks: [note],
    amend: (below) => checkSeams(id, amend(publish(below), tools)),
  });
  return id;
}
