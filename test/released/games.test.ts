import { describe, expect, test } from 'vitest';
import { checksumsOf, firstEffect, GAMES, play, readSetups } from './play.js';
import { defineOwnRules, releases } from './store.js';

await defineOwnRules();

describe.each(releases)('seeded games are those of $name', ({ read }) => {
  const { setups, scenarios, keys, catalogue } = readSetups(read);
  const expected = read('games.json');
  const known = new Set(keys);

  test.each(setups)('$name', (setup) => {
    const sums = checksumsOf(GAMES[setup.game], play(setup, scenarios), (key) => known.has(key));
    expect(sums).toEqual(expected[setup.name]);
  });

  test.each(catalogue.houseRules)('%s changes the game that stands for it', (id) => {
    const setup = setups.find(({ alone }) => alone === id);
    expect(setup.options).toEqual({ houseRules: [id] });
    expect(firstEffect(setup, scenarios)).toBeGreaterThanOrEqual(0);
  });
});
