import { expect, test } from 'vitest';
import { createRng, fulda } from '../../../src/index.js';

// The largest maps that a scenario may have. A search that runs away fails by the test's time limit.

const sheets = (ids, rest) =>
  [...ids].map((id) => ({ id, ground: Array(99).fill('.'.repeat(99)), ...rest }));

const start = (maps, pact, rest) =>
  fulda.createGame(
    {
      format: 'hexfront-fulda-scenario',
      version: 1,
      number: 1,
      name: 'Limits',
      maps,
      defender: 'nato',
      nato: { forces: [{ name: 'N', setUp: ['A9901'], blocks: [{ type: 'leader' }] }] },
      pact: {
        forces: [{ name: 'P', ...pact, blocks: [{ type: 'leader' }, { type: 'commander' }] }],
      },
      landmarks: { depot: ['A0101'] },
      ...rest,
    },
    { setUp: 'ready-made' },
    createRng(1),
  );

test('sight between two rooms with thousands of walls', () => {
  const row = (i) => String(2 + 2 * i).padStart(2, '0');
  const teeth = Array.from({ length: 39 }, (_, i) => `${row(i)}03-${row(i)}97`);
  const comb = ['0202-9802', ...teeth].join(' ');
  const sees = (apertures) => {
    const maps = sheets('AB', { buildings: [{ number: 1, rooms: [comb], apertures }] });
    const state = start(maps, { setUp: ['B9901-B9909'] });
    return fulda.hasLineOfSight(state, ...['A1.1', 'B1.1'].map((n) => fulda.placeNamed(state, n)));
  };
  expect([sees('0297E 0202W'), sees('0202W')]).toEqual([true, false]);
}, 30_000);

test('the reach of a block that may enter anywhere', () => {
  const state = start(
    sheets('AB'),
    { entry: ['A0101-B9999'] },
    { values: { fullMp: { foot: 40 } } },
  );
  const costs = fulda.reachable(state, 1).map(({ cost }) => cost);
  // Every clear hex costs 1 MP to enter, and one holds an enemy.
  expect(costs).toEqual(Array(2 * 99 * 99 - 1).fill(1));
}, 30_000);
