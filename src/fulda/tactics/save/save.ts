import { NO_CHANCE } from '../../../core/chance.js';
import { deepFreeze } from '../../../core/commit.js';
import { isRecord, parseWith } from '../../../core/parse.js';
import { remembered } from '../../../core/remembered.js';
import { writtenChoice } from '../../../core/rules/choice.js';
import { readSave, writeSave } from '../../../core/save-file.js';
import { cloneState } from '../clone.js';
import { contextOf, fieldOf } from '../context.js';
import { givenState } from '../play.js';
import { revisionInState, rulesInState, type Rulebook } from '../rulebook.js';
import { knownScenario } from '../scenario/known.js';
import type { State } from '../state.js';
import { playedRevision } from '../superseded/revisions.js';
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
  // The revision comes first, since a later one may be why the rest cannot be read.
  const named = isRecord(saved.progress) ? saved.progress.revision : undefined;
  const { revision } = revisionInState(playedRevision(named, 'invalid-save', 'progress.revision'));
  const fixed = {
    revision,
    scenario: knownScenario(saved.scenario),
    ...rulesInState(book, saved.houseRules, 'invalid-save'),
  };
  const schema = schemaOf(contextOf(book, fixed));
  const progress = parseWith(schema, saved.progress, 'invalid-save', 'progress');
  const field = fieldOf(book, cloneState({ ...progress, ...fixed, outcome: null }), NO_CHANCE);
  checkConsistency(field);
  if (progress.pending.length === 0) field.state.outcome = judge(field);
  return deepFreeze(field.state as S);
}
