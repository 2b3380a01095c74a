import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { playOn } from '../../properties/game-suite.js';
import { AS_PRINTED } from './as-printed.js';
import { PUBLISHED } from './published.js';

const FOLDER = `${PUBLISHED}/scenarios/`;
const FILES = existsSync(FOLDER) ? readdirSync(FOLDER) : [];

const asPrinted = (file) =>
  memoir44.importM44(readFileSync(FOLDER + file), AS_PRINTED[file]).scenario;
const numbered = (id) => asPrinted(FILES.find((file) => file.startsWith(`${id}-`)));

describe.skipIf(FILES.length === 0)(
  'published scenarios, with the options of their briefings',
  () => {
    test('each file that has options exists', () => {
      expect(FILES).toEqual(expect.arrayContaining(Object.keys(AS_PRINTED)));
    });

    test.each(FILES)('%s imports, plays and is saved', (file) => {
      const rng = createRng(1);
      const start = memoir44.createGame(asPrinted(file), {}, rng);
      const state = playOn(memoir44, start, rng, file in AS_PRINTED ? 1500 : 150);
      expect(state.turn).toBeGreaterThan(1);
      expect(memoir44.load(memoir44.save(state))).toEqual(state);
    });

    test('the Axis starts with the medal of Mont Pinçon', () => {
      expect(memoir44.createGame(numbered(4258), {}, createRng(1)).players.axis.medals).toBe(1);
    });

    test.each([
      [23, { kind: 'sudden-death', count: 3, turnEnd: true }],
      [29, { kind: 'sudden-death', count: 2, turnEnd: true }],
      [4231, { kind: 'hold', removes: 'headquarters' }],
      [1517, { kind: 'exit', side: 'allies', hexes: ['Q9', 'R9'] }],
      [5841, { kind: 'exit', side: 'axis', hexes: ['C1', 'G1', 'J1'] }],
    ])('the data of %d gives %j', (id, terms) => {
      expect(numbered(id).objectives).toContainEqual(expect.objectContaining(terms));
    });
  },
);
