import { expect, test } from 'vitest';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import { fuldaWords, memoir44Words } from '../../src/render/index.js';

const start = (scenario) => fulda.createGame(scenario, { setUp: 'ready-made' }, createRng(1));
const french = fuldaWords('fr');

function namesIn(state, words) {
  const { forces, roster } = fulda.orderOfBattle(state);
  return [
    ...forces.map(({ id, side }) => `${words.force(state, id)} (${side})`),
    ...roster.map(({ id }) => words.block(state, id)),
  ];
}

test.each(memoir44.scenarios)('$name has a French name', (scenario) => {
  expect(memoir44Words('en').scenario(scenario)).toBe(scenario.name);
  expect(memoir44Words('fr').scenario(scenario)).toMatch(/^L(e|a|es) /);
});

test('any other scenario keeps its name, and one without a name is refused', () => {
  const words = memoir44Words('fr');
  expect(words.scenario({ name: 'constructor' })).toBe('constructor');
  expect(() => words.scenario(null)).toThrow(/at scenario/);
  expect(() => words.scenario({})).toThrow(/name/);
});

test.each(fulda.scenarios)(
  'the forces and blocks of $name have French names, all different',
  (scenario) => {
    const names = namesIn(start(scenario), french);
    expect(names.filter((name) => /platoon|guard|tanks|post|logistics/i.test(name))).toEqual([]);
    expect(new Set(names).size).toBe(names.length);
  },
);

test('a force and its blocks are translated together, and a person keeps their name', () => {
  expect(namesIn(start(fulda.scenarios[0]), french)).toEqual(
    expect.arrayContaining([
      'Impulsion de chars (nato)',
      'Chars 1 (OTAN)',
      'Impulsion Morris (nato)',
      'Milton (OTAN)',
    ]),
  );
});

test("the names in a user's battle stay as they are", () => {
  const file = JSON.parse(fulda.makeScenarioJson(fulda.scenarios[0]));
  const state = start(fulda.parseScenario({ ...file, name: 'Club night' }));
  expect(namesIn(state, french)).toEqual(
    expect.arrayContaining(['Impulsion Tank platoon (nato)', 'Tank platoon 1 (OTAN)']),
  );
});
