import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../src/index.js';
import { EXPANSIONS } from '../../src/memoir44/expansions/index.js';
import { playOn } from './game-suite.js';
import { randomScenario } from './random-scenario.js';

test('between them the random scenarios use every add-on, and each plays', () => {
  const unused = new Set(EXPANSIONS);
  for (let seed = 0; seed < 150; seed++) {
    const [scenario, rng] = [memoir44.parseScenario(randomScenario(seed)), createRng(seed)];
    for (const rule of unused) if (rule.matters(scenario)) unused.delete(rule);
    playOn(memoir44, memoir44.createGame(scenario, {}, rng), rng, 300);
  }
  expect([...unused].map(({ id }) => id)).toEqual([]);
});

test('no add-on is loaded for a scenario of the base game', () => {
  expect(EXPANSIONS.filter((rule) => rule.matters(memoir44.scenarios[0]))).toEqual([]);
});

test('no two rules share an id', () => {
  const ids = [...EXPANSIONS, ...memoir44.houseRules].map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});
