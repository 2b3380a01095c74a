import { deepFreeze } from '../../../core/commit.js';
import type { Scenario } from './scenario.js';

const trusted = new WeakSet<object>();

/** Freezes a scenario that is known to be valid, so that it is never checked again. */
export function trust(scenario: Scenario): Scenario {
  trusted.add(deepFreeze(scenario));
  return scenario;
}

export const isTrusted = (value: unknown): value is Scenario =>
  typeof value === 'object' && value !== null && trusted.has(value);
