import * as v from 'valibot';
import { HexfrontError } from '../../../core/errors.js';
import { isRecord } from '../../../core/parse.js';
import { quote } from '../../../core/suggest.js';
import { amendScenario, type ImportOptions } from '../amend.js';
import { overridesSchema, parseOption } from '../edits.js';
import { warningOf } from '../m44/findings.js';
import type { Scenario } from '../scenario.js';
import { findLacks } from './read-prose.js';
import type { Prose } from './sentences.js';

/**
 * Import options that a file's prose calls for.
 *
 * @inline
 */
export interface Suggestion {
  /** The sentence, as it was written, on one line. */
  readonly quote: string;
  /** What would add its rules. They are valid alone, and together with the file's others. */
  readonly options: ImportOptions;
}

/** Each is tried on the scenario, which takes time. No real briefing comes near this. */
const MOST_SUGGESTIONS = 50;

/** Lists gain the items that they lack, and objects the keys. Otherwise the later value wins. */
function merge(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) {
    const had = new Set(earlier.map((item) => JSON.stringify(item)));
    return [
      ...(earlier as unknown[]),
      ...(later as unknown[]).filter((item) => !had.has(JSON.stringify(item))),
    ];
  }
  if (!isRecord(earlier) || !isRecord(later)) return later === undefined ? earlier : later;
  const keys = new Set([...Object.keys(earlier), ...Object.keys(later)]);
  return Object.fromEntries([...keys].map((key) => [key, merge(earlier[key], later[key])]));
}

const mergeAll = (all: readonly unknown[]) => all.reduce(merge, {}) as ImportOptions;

function fits(scenario: Scenario, options: ImportOptions): boolean {
  try {
    amendScenario(scenario, options);
    return true;
  } catch (error) {
    if (error instanceof HexfrontError) return false;
    throw error;
  }
}

/** The warnings and suggestions of a file's prose, for the scenario as it stands. */
function review(prose: Prose, scenario: Scenario) {
  const lacks = findLacks(prose, scenario);
  const suggestions: Suggestion[] = [];
  const wanted = lacks.filter(({ findings }) => findings.some(({ options }) => options));
  for (const { quote, findings } of wanted.slice(0, MOST_SUGGESTIONS)) {
    const options = mergeAll(findings.map((finding) => finding.options));
    const together = mergeAll([...suggestions.map((earlier) => earlier.options), options]);
    if (fits(scenario, options) && fits(scenario, together)) suggestions.push({ quote, options });
  }
  const warnings = lacks.map(({ quote }) => warningOf({ kind: 'rule-in-prose', quote }));
  return { suggestions, warnings };
}

const acceptSchema = v.optional(
  v.union(
    [v.boolean(), v.array(v.object({ options: overridesSchema }))],
    ({ input }) => `Expected true, false or a list of suggestions, but found ${quote(input)}`,
  ),
);

const NO_PROSE: Prose = { description: '', victory: '', rules: '' };

/** The scenario with an import's options, and what its prose still asks for after them. */
export function amendByProse(read: Scenario, options: ImportOptions | undefined, prose = NO_PROSE) {
  const amended = amendScenario(read, options);
  const accept = parseOption(acceptSchema, options?.accept, 'options.accept');
  if (!accept) return { scenario: amended, ...review(prose, amended) };
  const accepted = accept === true ? review(prose, amended).suggestions : accept;
  const suggested = amendScenario(amended, mergeAll(accepted.map((each) => each.options)));
  // What the caller wrote outranks what the prose suggests.
  const { sides, specialRules } = options!;
  const scenario = amendScenario(suggested, { sides, specialRules });
  return { scenario, ...review(prose, scenario) };
}
