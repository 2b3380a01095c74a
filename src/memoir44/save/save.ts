import * as v from 'valibot';
import { deepFreeze } from '../../core/commit.js';
import { readJson } from '../../core/json.js';
import { within } from '../../core/errors.js';
import { checkFormat, listOf, parseWith, whole } from '../../core/parse.js';
import { cloneState } from '../clone.js';
import { chooseRules } from '../create.js';
import { fieldOf, stackOf } from '../field.js';
import { givenState } from '../play.js';
import { parseScenario } from '../scenario/parse.js';
import { planOf } from '../scenario/plan.js';
import type { State } from '../state.js';
import { LONGEST_LIST, makeChecks } from './checks.js';
import { checkConsistency, demand } from './consistency.js';
import { progressSchema } from './state-schema.js';

const FORMAT = 'hexfront-memoir44-save';
const VERSION = 1;

/** Versioned JSON that holds the whole game, with its scenario and rules, but not the generator. */
export function save(given: State): string {
  const state = givenState(given);
  const { scenario, houseRules } = state;
  const progress = { ...state, viewer: undefined, scenario: undefined, houseRules: undefined };
  return JSON.stringify({ format: FORMAT, version: VERSION, scenario, houseRules, progress });
}

const envelopeSchema = v.object({
  version: whole(1, VERSION),
  scenario: v.looseObject({}),
  houseRules: listOf(v.string(), LONGEST_LIST),
  progress: v.looseObject({ units: v.pipe(listOf(v.unknown(), LONGEST_LIST), v.minLength(1)) }),
});

/** The frozen state that `save` wrote. It throws if the text is not a sound save. */
export function load<S extends State = State>(text: string | Uint8Array): S {
  const json = readJson(text);
  checkFormat(json, FORMAT, VERSION);
  const saved = parseWith(envelopeSchema, json, 'invalid-save');
  const setting = {
    scenario: within('scenario', () => parseScenario(saved.scenario)),
    houseRules: chooseRules(saved.houseRules),
  };
  const { board, objectives } = planOf(setting.scenario);
  const units = saved.progress.units.length;
  const schema = progressSchema(makeChecks(board.size, units), stackOf(setting), units);
  const progress = parseWith(schema, saved.progress, 'invalid-save', 'progress');

  const lengths = { occupants: board.size, terrain: board.size, holders: objectives.length };
  for (const [key, length] of Object.entries(lengths) as [keyof typeof lengths, number][]) {
    demand(progress[key].length === length, `Expected ${length} entries`, key);
  }
  const state = cloneState({ viewer: null, ...setting, ...progress }) as S;
  checkConsistency(fieldOf(state));
  return deepFreeze(state);
}
