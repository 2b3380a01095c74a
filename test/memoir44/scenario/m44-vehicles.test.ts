import { expect, test } from 'vitest';
import { NO_COUNTRIES, onG5, read, understood } from './files.js';

const unitOf = (unit) => understood({ ...onG5({ unit }), info: NO_COUNTRIES }).units[0];
const codes = (changes) => read(changes).warnings.map(({ code }) => code);

test.each([
  [{ name: 'vehus' }, 'supply-truck', undefined],
  [{ name: 'vehger', nbr_units: '3' }, 'supply-truck', 3],
  [{ name: 'vehger', badge: 'badge42' }, 'half-track', undefined],
  [{ name: 'tankus', badge: 'badge42', nbr_units: 1 }, 'half-track', 1],
  [{ name: 'tankbrit', badge: 'badge43' }, 'patrol-car', undefined],
  [{ name: 'infus', badge: 'badge44' }, 'tank-destroyer', undefined],
  [{ name: 'tank2ger', badge: 'badge44', nbr_units: 1 }, 'tank-destroyer', 1],
  [{ name: 'vehger', badge: 'badge35' }, 'mobile-artillery', undefined],
])('%j is a %s', (unit, type, figures) => {
  expect([unitOf(unit).type, unitOf(unit).figures]).toEqual([type, figures]);
});

test('a vehicle whose badge names no unit is a truck, with a warning', () => {
  expect(codes(onG5({ unit: { name: 'vehus', badge: 'badge47' } }))).toEqual(['unknown-badge']);
});

test("a carrier is the bottom player's, even on the top row", () => {
  const { scenario } = read({ hexagons: [{ row: 0, col: 0, rect_terrain: { name: 'pcarrier' } }] });
  expect(scenario.units).toEqual([{ hex: 'A9', side: 'allies', type: 'aircraft-carrier' }]);
});

test('a rope bridge is a plain bridge', () => {
  expect(understood(onG5({ rect_terrain: { name: 'pbridge' } })).terrain).toEqual([
    { hex: 'G5', kind: 'bridge' },
  ]);
});

const breakthrough = (option) => ({ info: { options: { armor_breakthrough_rules: option } } });

test("a breakthrough's nbr_units counts units, not figures", () => {
  const { specialRules } = understood(
    breakthrough({
      ALLIES: { nbr_units: 3, name: 'tankus', badge: 'badge44' },
      AXIS: { nbr_units: '1', name: 'tank2ger', behavior: 'CANNOT_EXIT' },
    }),
  );
  expect(specialRules.armourBreakthrough).toEqual([
    { side: 'allies', unit: { type: 'tank-destroyer' }, count: 3 },
    { side: 'axis', unit: { type: 'elite-armour' }, count: 1, cannotExit: true },
  ]);
});

test.each([
  [{ AXIS: { nbr_units: 2, name: 'infger' } }, 'unusable-value'],
  [{ AXIS: { name: 'tankger' } }, 'missing-value'],
  [{ NEUTRAL: { nbr_units: 2, name: 'tankger' } }, 'unknown-key'],
])('the breakthrough %j warns of %s', (option, code) => {
  expect(codes(breakthrough(option))).toEqual([code]);
});

const LOCO = { row: 4, col: 12, rect_terrain: { name: 'loco' } };
const WAGON = { row: 4, col: 14, rect_terrain: { name: 'wagon' } };
const train = (hexagons, name, counts) => ({
  hexagons,
  info: { options: { supply_train_rules: { side: 'AXIS', unit: { name }, nbr_units: counts } } },
});

test('a supply train has so many units in its locomotive and its wagon', () => {
  const { units, specialRules } = understood(train([LOCO, WAGON], 'infger', [1, 2]));
  expect(units.map(({ side }) => side)).toEqual(['axis', 'axis']);
  expect(specialRules.supplyTrain).toEqual(
    ['G5', 'H5', 'H5'].map((hex) => ({ hex, unit: { type: 'infantry' } })),
  );
});

test('passengers with no car, or that no train carries, give a warning', () => {
  expect(codes(train([LOCO], 'infger', [1, 1]))).toEqual(['missing-value']);
  expect(codes(train([LOCO, WAGON], 'gunger', [1, 1]))).toEqual(['unusable-value']);
});
