import * as v from 'valibot';
import { deepFreeze } from '../../core/commit.js';
import { within } from '../../core/errors.js';
import { listOf, parseWith } from '../../core/parse.js';
import { chooseRules, writtenChoice } from '../../core/rules/choice.js';
import { readSave, writeSave } from '../../core/save-file.js';
import { cloneState } from '../clone.js';
import type { Catalogue } from '../game/catalogue.js';
import { contextFor, storedRevisionOf } from '../game/contexts.js';
import { fieldOf, givenState } from '../game/fields.js';
import type { Check } from '../rules/checks.js';
import type { Context } from '../rules/context.js';
import type { Progress, State } from '../state.js';
import { namesIn } from '../tables.js';
import { LONGEST_LIST, makeChecks } from './checks.js';
import { checkConsistency, demand } from './consistency.js';
import { progressSchema } from './state-schema.js';

const SAVE = { format: 'hexfront-memoir44-save', version: 1 };

export function save(given: State): string {
  const state = givenState(given);
  const setting = { scenario: undefined, houseRules: undefined, settings: undefined };
  return writeSave(SAVE, {
    scenario: state.scenario,
    houseRules: writtenChoice(state),
    progress: { ...state, viewer: undefined, ...setting },
  });
}

/** What must be known before the rest can be checked. */
const outlineSchema = v.object({
  houseRules: v.array(v.unknown()),
  progress: v.object({
    revision: v.optional(v.unknown()),
    units: v.pipe(listOf(v.unknown(), LONGEST_LIST), v.minLength(1)),
  }),
});

/** Building a schema takes longer than checking a save with it. */
function schemaFor(context: Context, units: number): Check<Progress> {
  if (context.saveSchema?.units !== units) {
    const checks = makeChecks(context.plan.board.size, units, namesIn(context.tables.cards));
    context.saveSchema = { units, schema: progressSchema(checks, context, units) };
  }
  return context.saveSchema.schema;
}

export function load(catalogue: Catalogue, text: string | Uint8Array): State {
  const saved = readSave(SAVE, text);
  const outline = parseWith(outlineSchema, saved, 'invalid-save');
  // The rules come first, since a missing one may be why the scenario cannot be read.
  const chosen = chooseRules(catalogue.contents.houseRules, outline.houseRules, 'invalid-save');
  const scenario = within('scenario', () => catalogue.contents.scenarioFor(saved.scenario));
  const played = storedRevisionOf(outline.progress.revision, 'invalid-save', 'progress.revision');
  const context = contextFor(catalogue, scenario, writtenChoice(chosen), played);
  const { board, objectives } = context.plan;
  const schema = schemaFor(context, outline.progress.units.length);
  const progress = parseWith(schema, saved.progress, 'invalid-save', 'progress');

  const lengths = { occupants: board.size, terrain: board.size, holders: objectives.length };
  for (const [key, length] of Object.entries(lengths) as [keyof typeof lengths, number][]) {
    demand(progress[key].length === length, `Expected ${length} entries`, key);
  }
  const { houseRules, settings, revision } = context;
  const state = cloneState({
    viewer: null,
    scenario,
    houseRules,
    settings,
    ...progress,
    revision,
  }) as State;
  checkConsistency(fieldOf(catalogue, state));
  return deepFreeze(state);
}
