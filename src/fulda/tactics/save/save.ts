import * as v from 'valibot';
import { NO_CHANCE } from '../../../core/chance.js';
import { deepFreeze } from '../../../core/commit.js';
import { within } from '../../../core/errors.js';
import { readJson } from '../../../core/json.js';
import { checkFormat, parseWith, whole } from '../../../core/parse.js';
import { fieldOf } from '../briefing.js';
import { cloneState } from '../clone.js';
import { givenState } from '../play.js';
import { parseScenario } from '../scenario/parse.js';
import { planOf } from '../scenario/plan.js';
import type { State } from '../state.js';
import { judge } from '../turn/turn.js';
import { checkConsistency } from './consistency.js';
import { progressSchema } from './schema.js';

const FORMAT = 'hexfront-fulda-save';
const VERSION = 1;

/** Versioned JSON that holds the whole battle, with its maps and values, but not the generator. */
export function save(given: State): string {
  const state = givenState(given);
  const progress = { ...state, viewer: undefined, scenario: undefined, outcome: undefined };
  return JSON.stringify({ format: FORMAT, version: VERSION, scenario: state.scenario, progress });
}

const envelopeSchema = v.object({
  version: whole(1, VERSION),
  scenario: v.looseObject({}),
  progress: v.unknown(),
});

/** The frozen state that `save` wrote. It throws if the text is not a sound save. */
export function load<S extends State = State>(text: string | Uint8Array): S {
  const json = readJson(text);
  checkFormat(json, FORMAT, VERSION);
  const saved = parseWith(envelopeSchema, json, 'invalid-save');
  const scenario = within('scenario', () => parseScenario(saved.scenario));
  const progress = parseWith(
    progressSchema(planOf(scenario)),
    saved.progress,
    'invalid-save',
    'progress',
  );
  const field = fieldOf(cloneState({ scenario, outcome: null, ...progress }), NO_CHANCE);
  checkConsistency(field);
  if (progress.pending.length === 0) field.state.outcome = judge(field);
  return deepFreeze(field.state as S);
}
