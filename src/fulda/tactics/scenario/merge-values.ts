import { deepFreeze } from '../../../core/commit.js';
import { lazy } from '../../../core/lazy.js';
import { isRecord, parseWith } from '../../../core/parse.js';
import { DEFAULT_VALUES } from './default-values.js';
import { fail } from './faults.js';
import type { Scenario } from './scenario.js';
import { valuesSchema } from './values-schema.js';
import type { Values } from './values.js';

function merge(base: unknown, changes: unknown): unknown {
  if (!isRecord(changes)) return changes;
  const merged = new Map(isRecord(base) ? Object.entries(base) : []);
  for (const [key, change] of Object.entries(changes)) {
    if (change === null) merged.delete(key);
    else merged.set(key, merge(merged.get(key), change));
  }
  return Object.fromEntries(merged);
}

function checkValues({ maxOsl, operationalOsl, modifiers, losses, units }: Values): void {
  if (operationalOsl > maxOsl) {
    fail(`"operationalOsl" is above "maxOsl", which is ${maxOsl}`, 'values.operationalOsl');
  }
  if (modifiers.byOsl.length < maxOsl) {
    fail(`Expected a modifier for each OSL from 1 to ${maxOsl}`, 'values.modifiers.byOsl');
  }
  if (losses[0]?.margin !== 0) fail('The first row needs a margin of 0', 'values.losses');
  losses.forEach(({ margin }, i) => {
    if (margin <= (losses[i - 1]?.margin ?? -1)) {
      fail('Each margin must be higher than the one before', `values.losses[${i}].margin`);
    }
  });
  if (units.dummy) fail('"dummy" cannot be a unit type', 'values.units.dummy');
}

const schema = lazy(valuesSchema);

/** The values that a scenario is played with: ours, with its changes. */
export function mergeValues({ values: changes, completeValues }: Scenario): Values {
  if (changes === undefined && !completeValues) return DEFAULT_VALUES;
  const merged = merge(completeValues ? {} : DEFAULT_VALUES, changes ?? {});
  const values = parseWith(schema(), merged, 'invalid-scenario', 'values');
  checkValues(values);
  return deepFreeze(values);
}
