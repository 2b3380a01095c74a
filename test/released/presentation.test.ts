import { describe, expect, test } from 'vitest';
import { readSetups } from './play.js';
import { presentationCases } from './presentation.js';
import { defineOwnRules, releases } from './store.js';

await defineOwnRules();

describe.each(releases)('words, pictures and the bot are those of $name', ({ read }) => {
  const expected = read('presentation.json');

  test.each(presentationCases(readSetups(read)))('$name', ({ name, compute }) => {
    expect(compute()).toEqual(expected[name]);
  });
});
