import { test } from 'vitest';
import { memoir44 } from '../../src/index.js';
import { expectPlaythrough } from './playthrough.js';
import { readFileSync } from 'node:fs';

/** The recordings keep their own scenarios, so that the bundled ones may be rebalanced. */
const scenario = (name) =>
  memoir44.parseScenario(readFileSync(new URL(`scenarios/${name}.json`, import.meta.url)));

test.each([
  ['bridges', 'bridges', []],
  ['bridges-house-rules', 'bridges', ['firepower', 'retreat', 'armour-classes']],
  ['beach', 'beach', []],
  ['expansions-1', 'expansions-1', []],
  ['expansions-2', 'expansions-2', []],
  ['expansions-3', 'expansions-3', []],
])('the recorded game %s replays unchanged', (name, file, houseRules) =>
  expectPlaythrough(name, memoir44, scenario(file), { houseRules }),
);
