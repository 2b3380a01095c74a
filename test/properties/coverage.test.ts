import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../src/index.js';
import * as addOns from '../../src/memoir44/expansions/index.js';
import { ADD_ON_NEEDS } from '../../src/memoir44/scenario/add-ons.js';
import { playOn } from './game-suite.js';
import { randomScenario } from './random-scenario.js';

const ADD_ONS = Object.values(addOns).map(({ id }) => id);

test('between them the random scenarios use every add-on, and each plays', () => {
  const unused = new Set(ADD_ONS);
  for (let seed = 0; seed < 150; seed++) {
    const [scenario, rng] = [memoir44.parseScenario(randomScenario(seed)), createRng(seed)];
    for (const id of memoir44.neededRules(scenario)) unused.delete(id);
    playOn(memoir44, memoir44.createGame(scenario, {}, rng), rng, 300);
  }
  expect([...unused]).toEqual([]);
});

test('no add-on is loaded for a scenario of the base game', () => {
  expect(memoir44.neededRules(memoir44.scenarios[0])).toEqual([]);
});

test('the scenario format calls for each add-on, and for nothing else', () => {
  expect(Object.keys(ADD_ON_NEEDS).sort()).toEqual(ADD_ONS.toSorted());
});
