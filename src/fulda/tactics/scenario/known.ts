import { undrafted } from '../../../core/drafts.js';
import { within } from '../../../core/errors.js';
import { knownScenarios } from '../../../core/known-scenarios.js';
import { remembered } from '../../../core/remembered.js';
import { parseScenario } from './parse.js';
import type { Plan } from './plan-types.js';
import { planOf } from './plan.js';
import type { Scenario } from './scenario.js';
import { isTrusted } from './trusted.js';

const byContent = knownScenarios(parseScenario, isTrusted);

/** The checked scenario that holds the same as that of a state or a save. */
export const knownScenario = (value: unknown): Scenario =>
  isTrusted(value) ? value : within('scenario', () => byContent(value));

const planByIdentity = remembered((scenario: Scenario) => planOf(knownScenario(scenario)));

/** The plan of a state's scenario, which may have come through JSON. Each object is checked once. */
export const knownPlan = (scenario: Scenario): Plan => planByIdentity(undrafted(scenario));
