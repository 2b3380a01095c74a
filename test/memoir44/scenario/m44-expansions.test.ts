import { expect, test } from 'vitest';
import { readScenario } from '../../../src/memoir44/scenario/read.js';
import { NO_COUNTRIES, onG5, ownFile, read, understood } from './files.js';

const inRow = (...entries) => entries.map((layers, i) => ({ row: 4, col: 12 + 2 * i, ...layers }));
const mines = { name: 'tag3', behavior: 'MINE_FIELD', side: 'AXIS', group: [] };
const bridge = (more) => ({
  terrain: { name: 'river' },
  rect_terrain: { name: 'bridge', ...more },
});

// prettier-ignore
test.each([
  [{ terrain: { name: 'wcurve', orientation: 4 } }, [{ kind: 'wadi', shape: 'bend', orientation: 4 }]],
  [{ terrain: { name: 'wcurved' } }, [{ kind: 'frozen-river' }]],
  [{ terrain: { name: 'droadFL', orientation: 2 } }, [{ kind: 'road', shape: 'left-fork', orientation: 2 }]],
  [{ terrain: { name: 'wroadY' } }, [{ kind: 'road', shape: 'junction' }]],
  [{ terrain: { name: 'railX' } }, [{ kind: 'railway', shape: 'crossing' }]],
  [{ terrain: { name: 'wrailFR' } }, [{ kind: 'railway', shape: 'right-fork' }]],
  [{ terrain: { name: 'hillcurve' } }, [{ kind: 'hill-road', shape: 'bend' }]],
  [{ terrain: { name: 'wrailroad' } }, [{ kind: 'level-crossing' }]],
  [{ terrain: { name: 'wcastle' } }, [{ kind: 'fortress' }]],
  [{ terrain: { name: 'pmcave' } }, [{ kind: 'mountain-cave' }]],
  [{ rect_terrain: { name: 'abatis' } }, [{ kind: 'road-block' }]],
  [{ rect_terrain: { name: 'pbunker', original_owner: 'AXIS' } }, [{ kind: 'field-bunker' }]],
  [{ terrain: { name: 'river' }, rect_terrain: { name: 'ford' } }, [{ kind: 'ford' }]],
  [{ terrain: { name: 'curve', behavior: 'FORD' } }, [{ kind: 'ford' }]],
  [{ terrain: { name: 'riverFR', behavior: 'FORDABLE_STREAM' } }, [{ kind: 'stream' }]],
  [{ tags: [mines] }, [{ kind: 'minefield', owner: 'axis' }]],
])('the pieces %j, listed once or twice', (layers, features) => {
  const { hexagons } = onG5(layers);
  for (const listed of [hexagons, [...hexagons, ...hexagons]]) {
    expect(understood({ hexagons: listed }).terrain).toEqual(features.map((feature) => ({ hex: 'G5', ...feature })));
  }
});

// prettier-ignore
test.each([
  [{ unit: { name: 'inf2ger', badge: 'badge6' } }, 'axis', 'engineers'],
  [{ unit: { name: 'infus', badge: 'badge12' } }, 'allies', 'engineers'],
  [{ unit: { name: 'infger', badge: 'badge26', nbr_units: '1' } }, 'axis', 'sniper'],
  [{ unit: { name: 'infger', badge: 'badge30', nbr_units: 3 } }, 'axis', 'ski-troops'],
  [{ unit: { name: 'infus', badge: 'badge29', equipment: 'motorized' } }, 'allies', 'cavalry', { motorised: true }],
  [{ unit: { name: 'infus', equipment: 'motorized' } }, 'allies', 'infantry'],
  [{ unit: { name: 'infus', badge: 'badge37' } }, 'allies', 'anti-tank-team'],
  [{ unit: { name: 'infus', badge: 'badge41' } }, 'allies', 'mortar-team'],
  [{ unit: { name: 'infus', badge: 'badge45' } }, 'allies', 'machine-gun-team'],
  [{ unit: { name: 'inf2us', badge: 'badge50' } }, 'allies', 'special-forces'],
  [{ unit: { name: 'tank2us', badge: 'badge33' } }, 'allies', 'flame-tank'],
  [{ unit: { name: 'gunger', badge: 'badge5' } }, 'axis', 'big-gun'],
  [{ unit: { name: 'gunger', badge: 'badge35' } }, 'axis', 'mobile-artillery'],
  [{ unit: { name: 'gunger', badge: 'badge46' } }, 'axis', 'heavy-anti-tank-gun'],
  [{ unit: { name: 'tank2ger', nbr_units: 1, equipment: 'wittmann' }, tags: [{ name: 'tag1', behavior: 'IS_WITTMANN' }] }, 'axis', 'tiger', { ace: true }],
  [{ unit: { name: 'infus', equipment: 'boat' } }, 'allies', 'infantry', { boats: true }],
  [{ unit: { name: 'gunger' }, tags: [{ name: 'tag14' }] }, 'axis', 'artillery', { camouflaged: true }],
  [{ unit: { name: 'tankus' }, rect_terrain: { name: 'barge' } }, 'allies', 'armour', { landingCraft: true }],
  [{ unit: { name: 'plnger' } }, 'axis', 'aircraft'],
  [{ rect_terrain: { name: 'pdestroyer', original_owner: 'ALLIES' } }, 'allies', 'destroyer'],
  [{ rect_terrain: { name: 'loco', orientation: 2, original_owner: 'ALLIES' } }, 'allies', 'train'],
  [{ rect_terrain: { name: 'wagon', original_owner: 'AXIS' } }, 'axis', 'wagon'],
])('the unit of %j', (layers, side, type, rest = {}) => {
  const hexagons = [{ row: 0, col: 0, ...layers }];
  expect(understood({ hexagons }).units).toEqual([{ hex: 'A9', side, type, ...rest }]);
});

// prettier-ignore
test.each([
  [{ unit: { name: 'infjp' } }, { japanese: 'axis' }],
  [{ unit: { name: 'gunbrit' } }, { commonwealth: 'allies' }],
  [{ unit: { name: 'plnus' } }, { airRules: {} }],
  [{ terrain: { name: 'dcamp' } }, undefined],
  [{ terrain: { name: 'dcamp', original_owner: 'AXIS' } }, { headquarters: [{ hex: 'G5', owner: 'axis' }] }],
  [{ terrain: { name: 'buildings', behavior: 'HEADQUARTER', original_owner: 'AXIS' } }, { headquarters: [{ hex: 'G5', owner: 'axis' }] }],
  [{ terrain: { name: 'oasis', behavior: 'OASIS_RECOVERY' } }, { oasisRecovery: ['G5'] }],
  [{ tags: [{ ...mines, behavior: 'DECOY_MEDAL_MINE_FIELD' }] }, { decoyMedal: 'allies' }],
  [{ terrain: { name: 'hills', properties: { isImpassable: { ALLIES: [2, 3], AXIS: true } } } }, { closedHexes: [{ side: 'allies', hexes: ['G5'], classes: ['armour', 'artillery'] }, { side: 'axis', hexes: ['G5'] }] }],
])('the rules that come with %j', (layers, rules) => {
  expect(understood({ ...onG5(layers), info: NO_COUNTRIES }).specialRules).toEqual(rules);
});

const drop = { side: 'ALLIES', nbr_units: 2, unit: { name: 'infus' } };
const dropped = { side: 'allies', count: 2, unit: { type: 'infantry' } };

// prettier-ignore
test.each([
  [{ russian_commissar_rule: 'ALLIES', blitz_rules: true }, { commissar: 'allies', blitz: true }],
  [{ gung_ho: true, british_commonwealth: true }, { marines: 'allies', commonwealth: 'allies' }],
  [{ italy_royal_army: true, italy_high_command: true }, { italian: 'axis', italianHighCommand: 'axis' }],
  [{ north_african_desert_rules: true, partial_blitz_rules: 'ALLIES' }, { desert: true, slowArmour: ['allies'] }],
  [{ partial_blitz_rules: 'all' }, { slowArmour: ['allies', 'axis'] }],
  [{ night_visibility_rules: true }, { night: {} }],
  [{ night_visibility_team_turn: 'AXIS', night_visibility_reverse_rule: true }, { night: { falling: true, rolledBy: 'axis' } }],
  [{ deck_name: 'AIR_POWER_AS_ARTILLERY_BOMBARD_DECK', deck_reshuffling: false }, { airPowerAsBombard: true, timeLimit: {} }],
  [{ smoke_screen: { side: 'AXIS' } }, { smokeScreen: 'axis' }],
  [{ blitz_rules: false, gung_ho: 'false', deck_reshuffling: true, mine_deck_name: 'PACIFIC' }, undefined],
  [{ airdrop: { ...drop, center: 'G5' }, airdrop2: { ...drop, center: 'anywhere', option: 'NEED_FULL_DAY_VISIBILITY', option2: 'TARGET_DROP_CENTER' } }, { airDrops: [dropped, { ...dropped, when: 'daylight' }] }],
])('the options %j', (options, rules) => {
  expect(understood({ info: { options } }).specialRules).toEqual(rules);
});

test('only the marked bridges may be blown, and some score', () => {
  const blown = { behavior: 'CAN_BE_BLOWN' };
  const { specialRules } = understood({
    hexagons: inRow(bridge(blown), bridge({ ...blown, behavior2: 'ONE_MEDAL_IF_BLOWN' }), bridge()),
    info: { options: { blowbridge_opt2: { side: 'AXIS', option: 'NEED_NEIGHBOUR_UNIT' } } },
  });
  expect(specialRules.bridgeDemolition).toEqual([
    { side: 'axis', needsNeighbour: true, hexes: ['G5'] },
    { side: 'axis', needsNeighbour: true, hexes: ['H5'], medals: 1 },
  ]);
});

test('units must leave by an exit that there is', () => {
  const info = { options: { must_have_unit_exit: { side: 'AXIS', min_nbr_units: 2 } } };
  const exit = onG5({ tags: [{ name: 'tag4', behavior: 'EXIT_MARKER', side: 'AXIS' }] });
  expect(understood({ ...exit, info }).specialRules).toEqual({
    exitsNeeded: { side: 'axis', count: 2 },
  });
  expect(read({ info }).warnings).toMatchObject([{ code: 'impossible-objective' }]);
});

// prettier-ignore
test.each([
  [{ country_player2: 'GB' }, [{ name: 'infbrit' }, { name: 'infus' }], ['gb', 'us']],
  [{ country_player2: 'CA' }, [{ name: 'infbrit' }, { name: 'infus' }], ['gb', 'ca']],
  [{ country_player2: 'GB' }, [{ name: 'infus' }, { name: 'infus' }], [undefined, undefined]],
  [{ country_player1: 'DE' }, [{ name: 'infger', badge: 'badge38' }, { name: 'infger' }], ['it', 'de']],
  [{ country_player1: 'IT' }, [{ name: 'infger', badge: 'badge38' }, { name: 'infger' }], ['it', 'de']],
])('only in a mixed army does each unit name its nation: %j %j', (info, units, nations) => {
  const scenario = understood({ info, hexagons: inRow(...units.map((unit) => ({ unit }))) });
  expect(scenario.units.map(({ nation }) => nation)).toEqual(nations);
});

// prettier-ignore
test.each([
  ['missing-rules', onG5({ tags: [{ name: 'tag1' }] })],
  ['missing-value', { info: { options: { armor_breakthrough_rules: { AXIS: { nbr_units: 2 } } } } }],
  ['missing-value', { info: { options: { supply_train_rules: { side: 'AXIS' } } } }],
  ['unknown-tag', onG5({ tags: [{ name: 'tag9' }] })],
  ['unknown-badge', onG5({ unit: { name: 'tankus', badge: 'badge26' } })],
  ['unknown-behaviour', onG5({ unit: { name: 'tankus', equipment: 'boat' } })],
  ['missing-value', onG5({ tags: [{ name: 'tag3' }] })],
  ['missing-value', onG5({ tags: [{ name: 'tag15' }] })],
  ['missing-value', onG5({ rect_terrain: { name: 'barge' } })],
  ['missing-value', onG5(bridge({ behavior: 'CAN_BE_BLOWN' }))],
  ['missing-value', { info: { options: { airdrop2: drop } } }],
  ['unusable-value', { info: { options: { blowbridge_opt2: { side: 'AXIS' } } } }],
  ['conflicting-hex', onG5({ rect_terrain: { name: 'wagon' }, unit: { name: 'gunus' } })],
])('%s for %j', (code, changes) => {
  expect(read(changes).warnings).toMatchObject([{ code }]);
});

test('an Overlord board without its rules warns, in our own format', () => {
  const text = JSON.stringify(ownFile({ board: 'overlord' }));
  expect(readScenario(text).warnings).toMatchObject([{ code: 'overlord' }]);
});
