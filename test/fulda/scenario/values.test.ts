import { expect, test } from 'vitest';
import { parseWith } from '../../../src/core/parse.js';
import { DEFAULT_VALUES as values } from '../../../src/fulda/tactics/scenario/default-values.js';
import { valuesSchema } from '../../../src/fulda/tactics/scenario/values-schema.js';

test('our values fit their schema', () => {
  expect(parseWith(valuesSchema(), values, 'invalid-scenario')).toEqual(values);
});

test('the constants', () => {
  expect(values).toMatchObject({
    maxOsl: 4,
    operationalOsl: 3,
    activations: 5,
    leaderlessActivations: 3,
    outOfCommandCost: 2,
    commanderActivations: 2,
    surgeActivations: 2,
    commandRange: 6,
    commanderRange: 10,
    contactRange: 3,
    fullMp: { foot: 6, vehicle: 12 },
    actionMp: { foot: 3, vehicle: 6 },
    withdrawMp: { foot: 2, vehicle: 4 },
    withdrawOn: { elite: 7, veteran: 5, recruit: 3 },
    apertureArc: 60,
    smokeRadius: 1,
    flareRadius: 5,
    scoutRange: 10,
    scoutOn: { outdoors: 6, indoors: 3 },
    workOn: { engineer: 9, other: 3 },
    rallyOn: 3,
    explodesOn: 3,
    driftsOn: 5,
    bailOutLoss: 2,
    nightSight: { unaided: 2, nightVision: 10 },
    laneBeyond: 2,
    indoorShield: 2,
    scatterMp: 2,
    supportRange: { leader: 15, observer: 20 },
    heights: { vehicle: 1, wreck: 2, smoke: 2 },
  });
});

test.each([
  ['ground', 'clear', 1, 1],
  ['ground', 'trees', 2, 3],
  ['ground', 'mound', 2, 3],
  ['ground', 'sewer', 2, undefined],
  ['ground', 'water', undefined, undefined],
  ['links', 'wall', undefined, undefined],
  ['links', 'zone-limit', 1, undefined],
  ['links', 'aperture', 1, undefined],
  ['links', 'outer-wall', 3, undefined],
  ['links', 'stairs', 2, undefined],
  ['links', 'ladder', 3, undefined],
  ['links', 'climb', 3, undefined],
  ['links', 'roof', 1, undefined],
  ['links', 'access', 2, undefined],
  ['links', 'tunnel', 1, undefined],
  ['counters', 'barricade', 1, 3],
  ['counters', 'wreck', 1, 3],
  ['counters', 'population', 1, undefined],
])('the cost of %s: %s', (table, key, foot, vehicle) => {
  expect([values.costs.foot[table][key], values.costs.vehicle[table][key]]).toEqual([
    foot,
    vehicle,
  ]);
});

test('the modifiers of a duel', () => {
  expect(values.modifiers).toEqual({
    inCommand: 1,
    byOsl: [-2, -1, 0, 0],
    fortified: 3,
    indoors: 2,
    lightCover: 1,
    higher: 1,
    surprise: 1,
    afterMoving: -1,
    hiddenTarget: -2,
    closeToVehicle: 2,
    closeToVehicleRange: 2,
    dark: -1,
  });
});

test.each([
  ['margin', [0, 2, 5, 8, 11]],
  ['elite', [0, 1, 1, 2, 3]],
  ['veteran', [0, 1, 2, 3, 4]],
  ['recruit', [0, 1, 3, 4, 4]],
])('the losses: %s', (key, row) => {
  expect(values.losses.map((column) => column[key])).toEqual(row);
});

test.each([
  ['lane', 0, 2, 1, 0, 0],
  ['blast', 1, 4, 1, 0, 0],
  ['wreck', 1, 4, 1, 0, 0],
  ['toxic', 1, 4, 1, 0, 0],
  ['ied', 1, 6, 2, 2, 1],
  ['charge', 0, 9, 4, 4, 3],
  ['mortar', 2, 5, 2, 1, 0],
  ['artillery', 3, 6, 3, 2, 1],
  ['air-strike', 2, 7, 3, 3, 3],
])('the effect %s', (kind, radius, hitsOn, soft, armoured, tank) => {
  const loss = { foot: soft, unarmoured: soft, armoured, tank };
  expect(values.effects[kind]).toEqual({ radius, hitsOn, loss });
});

const weapon = (line) => (line ? `${line.firepower}/${line.range} ${line.upTo}` : '-');

// Class, defence, assault; the light and the heavy weapon; traits; seats.
test.each([
  ['leader', 'foot 2 3', '2/8', '-', '', 0],
  ['commander', 'foot 2 2', '2/6', '-', '', 0],
  ['fire-observer', 'foot 2 1', '1/6', '-', 'observer fire-observer', 0],
  ['mg-team', 'foot 2 2', '5/15', '-', '', 0],
  ['engineers', 'foot 2 5', '3/8', '-', 'engineer', 0],
  ['sniper', 'foot 3 1', '4/20', '-', 'observer no-lane', 0],
  ['recon-team', 'foot 3 3', '3/8', '-', 'observer night-vision', 0],
  ['aid-team', 'foot 1 1', '-', '-', 'support', 0],
  ['truck', 'unarmoured 0 0', '-', '-', '', 3],
  ['logistics', 'unarmoured 0 0', '-', '-', 'support', 0],
  ['command-post', 'armoured 2 1', '2/8', '-', '', 0],
  ['rifle-squad', 'foot 2 4', '4/10', '3/4 tank', '', 0],
  ['panzergrenadiers', 'foot 2 5', '4/10', '4/5 tank', '', 0],
  ['nato-at-team', 'foot 1 1', '2/6', '7/20 tank', 'blast outdoors-only night-vision', 0],
  ['m113', 'armoured 3 2', '4/15', '-', '', 2],
  ['m2-bradley', 'armoured 4 3', '4/15', '6/25 tank', 'blast night-vision', 2],
  ['marder', 'armoured 4 3', '4/15', '5/20 armoured', 'night-vision', 2],
  ['m60a3', 'tank 6 5', '4/15', '7/30 tank', 'blast distance-breach night-vision', 0],
  ['m1', 'tank 7 5', '4/15', '8/30 tank', 'blast distance-breach night-vision', 0],
  ['amx-30', 'tank 5 5', '5/15', '7/30 tank', 'blast distance-breach', 0],
  ['motor-rifle-squad', 'foot 2 4', '4/8', '4/5 tank', '', 0],
  ['pact-at-team', 'foot 1 1', '2/6', '6/20 tank', 'blast outdoors-only', 0],
  ['brdm-2', 'armoured 2 1', '4/15', '4/15 armoured', 'observer', 0],
  ['btr-70', 'armoured 2 2', '4/15', '4/15 armoured', '', 2],
  ['bmp-1', 'armoured 3 3', '4/12', '5/15 tank', 'blast distance-breach', 2],
  ['bmp-2', 'armoured 3 3', '4/15', '6/25 tank', 'blast', 2],
  ['t-64', 'tank 6 5', '4/15', '7/25 tank', 'blast distance-breach', 0],
  ['t-72', 'tank 6 5', '4/15', '7/25 tank', 'blast distance-breach', 0],
  ['t-80', 'tank 7 5', '4/15', '7/30 tank', 'blast distance-breach night-vision', 0],
])('the unit type %s', (type, body, light, heavy, traits, seats) => {
  const unit = values.units[type];
  expect(`${unit.class} ${unit.defence} ${unit.assault}`).toBe(body);
  expect(weapon(unit.light)).toBe(light === '-' ? light : `${light} unarmoured`);
  expect(weapon(unit.heavy)).toBe(heavy);
  expect((unit.traits ?? []).join(' ')).toBe(traits);
  expect(unit.passengers ?? 0).toBe(seats);
});
