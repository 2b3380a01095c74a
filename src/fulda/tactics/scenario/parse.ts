import { undrafted } from '../../../core/drafts.js';
import { isFileContents, readJson } from '../../../core/json.js';
import { checkFormat, isRecord, parseWith } from '../../../core/parse.js';
import { sheetsOf } from './maps.js';
import { checkNeeds } from './needs.js';
import { planOf } from './plan.js';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type Scenario } from './scenario.js';
import { scenarioSchema } from './schema.js';
import { isTrusted, trust } from './trusted.js';

let schema: ReturnType<typeof scenarioSchema> | undefined;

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
  const parsed = parseWith((schema ??= scenarioSchema()), value, 'invalid-scenario');
  // The trip through JSON drops every key whose value is undefined.
  const scenario = JSON.parse(JSON.stringify({ ...parsed, $schema: undefined })) as Scenario;
  checkNeeds(planOf(scenario));
  return trust(scenario);
}

const writtenOut = new WeakMap<Scenario, Scenario>();

/** The same scenario with its maps and every value written out, so that it needs none of our data. */
export function selfContained(input: Scenario): Scenario {
  const scenario = parseScenario(input);
  if (scenario.completeValues && scenario.maps.every(isRecord)) return scenario;
  let whole = writtenOut.get(scenario);
  if (!whole) {
    const { values } = planOf(scenario);
    whole = trust({ ...scenario, maps: sheetsOf(scenario), values, completeValues: true });
    writtenOut.set(scenario, whole);
  }
  return whole;
}

const LINE_WIDTH = 100;

const entriesOf = (value: object): [label: string, item: unknown][] =>
  Array.isArray(value)
    ? value.map((item) => ['', item])
    : Object.entries(value).map(([key, item]) => [`${JSON.stringify(key)}: `, item]);

function makeLine(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const items = entriesOf(value).map(([label, item]) => label + makeLine(item));
  if (Array.isArray(value)) return `[${items.join(', ')}]`;
  return items.length === 0 ? '{}' : `{ ${items.join(', ')} }`;
}

function makeBlock(value: unknown, indent: string, label = ''): string {
  const line = indent + label + makeLine(value);
  if (typeof value !== 'object' || value === null || line.length < LINE_WIDTH) return line;
  const lines = entriesOf(value).map(([key, item]) => makeBlock(item, `${indent}  `, key));
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${indent}${label}${open}\n${lines.join(',\n')}\n${indent}${close}`;
}

/** The text of a scenario file, with one block a line, for people to edit. */
export const makeScenarioJson = (scenario: Scenario): string =>
  `${makeBlock(parseScenario(scenario), '')}\n`;
