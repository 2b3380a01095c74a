import { undrafted } from '../../../core/drafts.js';
import { isFileContents, readJson } from '../../../core/json.js';
import { lazy } from '../../../core/lazy.js';
import { checkFormat, isRecord, parseWith } from '../../../core/parse.js';
import { printJson } from '../../../core/print-json.js';
import { remembered } from '../../../core/remembered.js';
import { sheetsOf } from './maps.js';
import { checkNeeds } from './needs.js';
import { planOf } from './plan.js';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type Scenario } from './scenario.js';
import { scenarioSchema } from './schema.js';
import { isTrusted, trust } from './trusted.js';

const schema = lazy(scenarioSchema);

/**
 * Checks a Fulda scenario, given as text, bytes or an object, and returns a frozen copy. A scenario
 * that the library made is returned as it is.
 *
 * @throws `HexfrontError`, naming the cause and the place.
 */
export function parseScenario(given: unknown): Scenario {
  const input = undrafted(given);
  if (isTrusted(input)) return input;
  const value = isFileContents(input) ? readJson(input) : input;
  checkFormat(value, SCENARIO_FORMAT, SCENARIO_VERSION);
  const parsed = parseWith(schema(), value, 'invalid-scenario');
  // The trip through JSON drops every key whose value is undefined.
  const scenario = JSON.parse(JSON.stringify({ ...parsed, $schema: undefined })) as Scenario;
  checkNeeds(planOf(scenario));
  return trust(scenario);
}

const writtenOut = remembered((scenario: Scenario): Scenario => {
  const { values } = planOf(scenario);
  return trust({ ...scenario, maps: sheetsOf(scenario), values, completeValues: true });
});

/** The same scenario with its maps and every value written out, so that it needs none of our data. */
export function selfContained(input: Scenario): Scenario {
  const scenario = parseScenario(input);
  return scenario.completeValues && scenario.maps.every(isRecord) ? scenario : writtenOut(scenario);
}

const LINE_WIDTH = 100;

/** The text of a scenario file, with one block a line, for people to edit. */
export const makeScenarioJson = (scenario: Scenario): string =>
  printJson(parseScenario(scenario), {
    staysOnLine: (line) => line.length < LINE_WIDTH,
    escapesInvisible: false,
  });
