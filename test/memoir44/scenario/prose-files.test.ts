import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { startRandomGame } from '../../../src/cli/random-game.js';
import { createRng, memoir44 } from '../../../src/index.js';
import { AS_PRINTED } from './as-printed.js';
import { PUBLISHED } from './published.js';

const FOLDER = `${PUBLISHED}/`;
const isThere = existsSync(FOLDER);
const jsonAt = (path: string) => JSON.parse(readFileSync(FOLDER + path, 'utf8'));
const pathsIn = (folder: string) =>
  isThere ? readdirSync(FOLDER + folder).map((name) => `${folder}/${name}`) : [];

const PROSE = isThere ? jsonAt('scenario-prose.json') : {};
const TRANSCRIBED = pathsIn('scenarios');
const nameOf = (path: string) => path.replace(/^.*\/(?:site-)?/, '');

/** A file as a player has it, with its paragraphs of rules. */
function withProse(path: string, { bare = false } = {}): string {
  const file = jsonAt(path);
  const prose = PROSE[nameOf(path)];
  if (prose) file.text = { en: { ...file.text?.en, ...prose } };
  if (bare) file.options = file.game_info.options = undefined;
  return JSON.stringify(file);
}

const inProse = ({ warnings }: memoir44.ImportResult) =>
  warnings.filter(({ code }) => code === 'rules-in-prose');

/** A rule's value, without what is written in two ways: a default, or one drop of six as six. */
const gist = (key: string, value) =>
  key === 'airDrops'
    ? value?.flatMap(({ side, unit, count, regroups }) =>
        Array(count).fill({ side, unit, regroups }),
      )
    : value;

describe.skipIf(!isThere)('published scenarios with their prose', () => {
  test.each(['scenarios/', 'editor-files/site-'])('Pegasus Bridge in %s gets its hand', (start) => {
    const { scenario } = memoir44.importM44(withProse(`${start}2-pegasus-bridge.m44`), {
      accept: true,
    });
    expect(scenario.sides.axis.cards).toBe(2);
    expect(scenario.specialRules).toEqual({ growingHand: { side: 'axis', cards: 4 } });
  });

  test('the suggestions bring back the rules that the options name, and no other', () => {
    const [named, missed, extra]: string[][] = [[], [], []];
    for (const path of TRANSCRIBED) {
      const bare = withProse(path, { bare: true });
      const [whole, left, back, printed] = [
        memoir44.importM44(withProse(path)),
        memoir44.importM44(bare),
        memoir44.importM44(bare, { accept: true }),
        memoir44.importM44(withProse(path), AS_PRINTED[nameOf(path)]),
      ].map(({ scenario }) => scenario.specialRules ?? {});
      const text = (rules, key) => JSON.stringify(gist(key, rules[key]));
      for (const key of Object.keys(whole).filter((key) => text(whole, key) !== text(left, key))) {
        named.push(key);
        if (text(back, key) !== text(whole, key)) missed.push(`${path} ${key}`);
      }
      extra.push(...Object.keys(back).filter((key) => !(key in printed || key in left)));
    }
    expect(named.length).toBeGreaterThan(50);
    expect(missed.length / named.length, missed.join()).toBeLessThan(0.05);
    // Elster's three exits, which its options ask for in another way.
    expect(extra).toEqual(['exitsNeeded']);
  });

  test('with the options of their briefings, only what no option gives is left', () => {
    const warned = TRANSCRIBED.filter(
      (path) => inProse(memoir44.importM44(withProse(path), AS_PRINTED[nameOf(path)])).length > 0,
    );
    expect(warned.map(nameOf)).toEqual(['23806-german-counterattack-at-chaumont.m44']);
  });

  test("the editor's placeholders give no warning", () => {
    for (const path of pathsIn('editor-files')) {
      expect(inProse(memoir44.importM44(readFileSync(FOLDER + path))), path).toEqual([]);
    }
  });

  test.each([...TRANSCRIBED, ...pathsIn('editor-files')])('%s plays to the end', (path) => {
    const plain = memoir44.importM44(withProse(path));
    const { scenario, suggestions } = memoir44.importM44(withProse(path), { accept: true });
    expect(suggestions).toEqual([]);
    if (new Set(scenario.units.map(({ side }) => side)).size < 2) {
      expect(() => memoir44.createGame(scenario, {}, createRng(1))).toThrow(
        expect.objectContaining({ code: 'unplayable-scenario' }),
      );
      return;
    }
    const games: [memoir44.Scenario, memoir44.GameOptions][] = [
      [plain.scenario, {}],
      [plain.scenario, { houseRules: 'all' }],
    ];
    if (plain.suggestions.length > 0) games.push([scenario, {}], [scenario, { houseRules: 'all' }]);
    for (const [battle, options] of games) {
      const { state, playOut } = startRandomGame(memoir44, battle, options, createRng(1));
      playOut(20_000);
      expect(memoir44.outcome(state)).not.toBeNull();
    }
  });
});
