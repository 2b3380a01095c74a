import fc from 'fast-check';
import { expect, test } from 'vitest';
import tables from '../../../data/memoir44/m44.json';
import { createRng, memoir44 } from '../../../src/index.js';
import { damage, orOwnError, pick, playOn, settings } from '../../properties/game-suite.js';
import { m44File } from './files.js';

const OPTIONS = {
  airdrop: { side: 'ALLIES', range: 2, center: 'G5', nbr_units: [1, 2], unit: { name: 'infus' } },
  airdrop2: {
    side: 'AXIS',
    nbr_units: 1,
    option: 'NEED_FULL_DAY_VISIBILITY',
    unit: { name: 'inf2ger' },
  },
  blowbridge_opt2: { side: 'AXIS', option: 'NEED_NEIGHBOUR_UNIT' },
  empty_section_medals: { side: 'AXIS', sections: [0], count_for: 1 },
  must_have_unit_exit: { side: 'AXIS', min_nbr_units: 1 },
  smoke_screen: { side: 'ALLIES' },
  supply_train_rules: { side: 'AXIS' },
  hill317: ['G5'],
  russian_commissar_rule: 'ALLIES',
  partial_blitz_rules: 'all',
  deck_reshuffling: false,
  night_visibility_rules: true,
  italy_high_command: true,
  north_african_desert_rules: true,
  gung_ho: true,
};

/** A valid file of any of the pieces that the reader knows, however oddly they are combined. */
function randomM44(rng) {
  const one = (...tablesOfNames) => pick(tablesOfNames.flatMap(Object.keys), rng);
  const maybe = (odds, make) => (rng.int(odds) === 0 ? make() : undefined);
  const side = () => pick(['ALLIES', 'AXIS'], rng);
  const tile = (names) => ({
    name: one(names),
    orientation: 1 + rng.int(6),
    behavior: maybe(4, () => one(tables.tileBehaviours)),
    original_owner: maybe(4, side),
  });
  const hexagons = Array.from({ length: 20 }, (_, i) => {
    const row = 3 + rng.int(6);
    return {
      row,
      col: 6 + 2 * rng.int(6) + (row % 2),
      terrain: maybe(2, () => tile(tables.tiles)),
      rect_terrain: maybe(8, () => tile(tables.unitTiles)),
      unit: maybe(i < 8 ? 1 : 3, () => ({
        name: one(tables.unitKinds) + one(tables.figureSets),
        badge: maybe(2, () => one(tables.badges)),
        behavior: maybe(6, () => one(tables.unitBehaviours)),
        equipment: maybe(6, () => one(tables.equipment)),
      })),
      tags: maybe(4, () => [
        {
          name: one(tables.tags),
          side: side(),
          behavior: maybe(2, () => one(tables.tagBehaviours)),
        },
      ]),
    };
  });
  const options = Object.fromEntries(Object.entries(OPTIONS).filter(() => rng.int(4) === 0));
  return m44File({ hexagons, info: { options }, board: { face: pick(['COUNTRY', 'BEACH'], rng) } });
}

const CHANGES = {
  sides: { axis: { cards: 3, medals: 2 } },
  specialRules: { airRules: { sorties: { deck: 2 } }, night: null, japanese: 'axis' },
  terrain: [{ where: { hexes: ['G5', 'H5'] }, set: { kind: 'road', shape: 'bend' } }],
  units: [
    { add: { hex: 'A1', side: 'allies', type: 'infantry' } },
    { where: { hexes: ['A1'] }, set: { leader: true } },
  ],
  objectives: [
    { add: { kind: 'hold', hexes: ['G5', 'H5'], count: 2 } },
    { remove: { kind: 'hold' } },
  ],
};

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom('constructor', '__proto__', [[]], JSON.parse('{"__proto__": {"side": "axis"}}')),
);

const damaged = (text, value, rng) => JSON.stringify(damage(JSON.parse(text), value, rng));

function withDamagedBytes(text, rng) {
  const bytes = Buffer.from(text, pick(['utf8', 'utf16le'], rng));
  bytes[rng.int(bytes.length)] = rng.int(256);
  return rng.int(4) === 0 ? bytes.subarray(0, rng.int(bytes.length)) : bytes;
}

const ownText = (text) => memoir44.makeScenarioJson(memoir44.importM44(text).scenario);

test.each([
  ['a damaged .m44 file', (text, value, rng) => [damaged(text, value, rng)]],
  ['a damaged scenario', (text, value, rng) => [damaged(ownText(text), value, rng)]],
  ['damaged bytes', (text, _, rng) => [withDamagedBytes(pick([text, ownText(text)], rng), rng)]],
  ['damaged options', (text, value, rng) => [text, damage(structuredClone(CHANGES), value, rng)]],
])(
  "%s: a game that plays, or the library's own error",
  (_, spoil) => {
    const seen = new Set();
    const property = fc.property(fc.nat(), junk, (seed, value) => {
      const rng = createRng(seed);
      const text = randomM44(rng);
      // Undamaged, it must import.
      memoir44.importM44(text, CHANGES);
      const input = spoil(text, value, rng);
      const scenario = orOwnError(() => memoir44.readScenario(...input).scenario);
      const houseRules = pick(['all', []], rng);
      const state =
        scenario && orOwnError(() => memoir44.createGame(scenario, { houseRules }, rng));
      seen.add(state ? 'played' : 'refused');
      if (!state) return;
      expect(memoir44.parseScenario(memoir44.makeScenarioJson(scenario))).toStrictEqual(scenario);
      playOn(memoir44, state, rng, 150);
    });
    fc.assert(property, settings(60));
    expect(seen).toEqual(new Set(['played', 'refused']));
  },
  600_000,
);
