import { warningOf } from '../m44/findings.js';
import type { ImportWarning } from '../m44/warnings.js';
import type { Scenario } from '../scenario.js';
import { findLacks } from './read-prose.js';
import type { Prose } from './sentences.js';

/** British figures switch on the Commonwealth's rule, which many of their briefings do not use. */
export function unnamedCommonwealth(prose: Prose, scenario: Scenario): ImportWarning[] {
  const { commonwealth, ...specialRules } = scenario.specialRules ?? {};
  if (!commonwealth || prose.rules === '') return [];
  const lacksOf = (played: Scenario) => JSON.stringify(findLacks(prose, played));
  if (lacksOf({ ...scenario, specialRules }) !== lacksOf(scenario)) return [];
  return [warningOf({ kind: 'unnamed-commonwealth' })];
}
