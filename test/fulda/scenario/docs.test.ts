import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseScenario } from '../../../src/fulda/tactics/scenario/parse.js';
import { planOf } from '../../../src/fulda/tactics/scenario/plan.js';

const page = readFileSync(new URL('../../../docs/fulda-scenarios.md', import.meta.url), 'utf8');
const [scenario, values] = [...page.matchAll(/```json\n([^`]+)```/g)].map(([, json]) =>
  JSON.parse(json),
);

test("the manual's examples work", () => {
  expect(planOf(parseScenario(scenario)).values.units.m1.heavy.firepower).toBe(9);
  const { units } = planOf(parseScenario({ ...scenario, values })).values;
  expect([units['rifle-squad'].heavy, units.jeep.passengers]).toEqual([undefined, 1]);
});
