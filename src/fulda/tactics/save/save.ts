import { NO_CHANCE } from '../../../core/chance.js';
import { deepFreeze } from '../../../core/commit.js';
import { parseWith } from '../../../core/parse.js';
import { remembered } from '../../../core/remembered.js';
import { writtenChoice } from '../../../core/rules/choice.js';
import { readSave, writeSave } from '../../../core/save-file.js';
import { cloneState } from '../clone.js';
import { contextOf, fieldOf } from '../context.js';
import { givenState } from '../play.js';
import { rulesInState, type Rulebook } from '../rulebook.js';
import { knownScenario } from '../scenario/known.js';
import type { State } from '../state.js';
import { judge } from '../turn/turn.js';
import { checkConsistency } from './consistency.js';
import { progressSchema } from './schema.js';

const FORMAT = { format: 'hexfront-fulda-save', version: 1 };

/** Versioned JSON that holds the whole battle, with its maps and values, but not the generator. */
export function save(given: State): string {
  const state = givenState(given);
  const { scenario, houseRules, settings } = state;
  const progress = {
    ...state,
    viewer: undefined,
    scenario: undefined,
    outcome: undefined,
    houseRules: undefined,
    settings: undefined,
  };
  return writeSave(FORMAT, {
    scenario,
    houseRules: houseRules && writtenChoice({ houseRules, settings }),
    progress,
  });
}

const schemaOf = remembered(progressSchema);

export function load<S extends State = State>(book: Rulebook, text: string | Uint8Array): S {
  const saved = readSave(FORMAT, text);
  const fixed = {
    scenario: knownScenario(saved.scenario),
    ...rulesInState(book, saved.houseRules, 'invalid-save'),
  };
  const schema = schemaOf(contextOf(book, fixed));
  const progress = parseWith(schema, saved.progress, 'invalid-save', 'progress');
  const field = fieldOf(book, cloneState({ ...fixed, outcome: null, ...progress }), NO_CHANCE);
  checkConsistency(field);
  if (progress.pending.length === 0) field.state.outcome = judge(field);
  return deepFreeze(field.state as S);
}
