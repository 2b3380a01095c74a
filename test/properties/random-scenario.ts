import { createRng } from '../../src/index.js';
import { boardOf, makeHexName, parseHexName } from '../../src/memoir44/board/board.js';
import { TERRAIN_KINDS } from '../../src/memoir44/board/terrain-kinds.js';
import { TERRAIN } from '../../src/memoir44/board/terrain.js';
import { isWheeled } from '../../src/memoir44/expansions/units/vehicles/kinds.js';
import {
  AIRCRAFT_MODELS,
  ARMOUR_CLASSES,
  PROFILES,
  UNIT_TYPES,
} from '../../src/memoir44/unit-types.js';
import { scenarioOf } from '../memoir44/position.js';
import { pick } from './game-suite.js';
import { withBriefing } from './random-briefing.js';
import { withVehicles } from './random-vehicles.js';

const SIDES = ['allies', 'axis'];
const SHAPED = ['road', 'hill-road', 'railway', 'wadi'];

function makeDice(seed, board) {
  const rng = createRng(seed);
  const one = (items) => pick(items, rng);
  // The armies meet in the middle of the board, so that random play has much to do.
  const arena = board.row
    .map((_, hex) => hex)
    .filter((hex) => Math.abs(board.col[hex] - 12) <= 8 && board.row[hex] >= board.rows - 9);
  const hexes = (count) => [
    ...new Set(Array.from({ length: count }, () => makeHexName(board, one(arena)))),
  ];
  const sometimes = (odds, make) => (rng.int(odds) === 0 ? make() : {});
  return { int: (bound) => rng.int(bound), one, hexes, sometimes, side: () => one(SIDES) };
}

function randomObjective({ int, one, hexes, sometimes, side }) {
  return one([
    () => ({
      kind: 'hold',
      hexes: hexes(3),
      medals: 1 + int(2),
      ...sometimes(2, () => ({ side: side() })),
      ...sometimes(3, () => ({ control: one(['majority', 'sole']) })),
      ...sometimes(3, () => ({ kept: one(['for-good', 'until-taken']) })),
      ...sometimes(3, () => ({ turnStart: true })),
    }),
    () => ({ kind: 'sudden-death', side: side(), hexes: hexes(3) }),
    () => ({ kind: 'exit', side: side(), hexes: hexes(4) }),
    () => ({ kind: 'empty-section', side: side(), sections: ['left', 'right'] }),
  ])();
}

/** A maker of each special rule. */
function specialRuleMakers({ int, one, hexes, sometimes, side }, terrain, objectives) {
  const laid = (...kinds) =>
    terrain.filter(({ kind }) => kinds.includes(kind)).map(({ hex }) => hex);
  const exit = objectives.find(({ kind }) => kind === 'exit');
  const mines = terrain.find(({ kind }) => kind === 'minefield');
  const yes = () => true;
  return {
    commissar: side,
    japanese: side,
    marines: side,
    commonwealth: side,
    italian: side,
    italianHighCommand: side,
    airDrops: () => [
      {
        side: side(),
        unit: { type: 'special-forces' },
        count: 1 + int(3),
        regroups: int(2) === 0,
        ...sometimes(2, () => ({ aim: hexes(1)[0] })),
        ...sometimes(2, () => ({ when: 1 + int(4) })),
      },
    ],
    airStrikes: () => [{ side: side(), ...sometimes(2, () => ({ whileHolding: hexes(9) })) }],
    airRules: () => ({
      sorties: { allies: int(3), axis: int(3), deck: int(6) },
      aircraft: { allies: [one(AIRCRAFT_MODELS), 'p-38'], axis: [one(AIRCRAFT_MODELS), 'storch'] },
    }),
    blitz: yes,
    slowArmour: () => [side()],
    desert: yes,
    night: () => ({ falling: int(3) === 0, rolledBy: side() }),
    smokeScreen: side,
    oasisRecovery: () => hexes(12),
    headquarters: () => hexes(4).map((hex) => ({ hex, owner: side() })),
    bridgeDemolition: () =>
      laid('bridge', 'pontoon', 'rail-bridge').length > 0
        ? [{ side: side(), method: one(['automatic', 'dice']), medals: int(2) }]
        : undefined,
    sabotage: () => hexes(5).map((hex) => ({ side: side(), hex, stars: 1 + int(3) })),
    spotting: () => [{ side: side(), hexes: hexes(15) }],
    closedHexes: () => [{ side: side(), hexes: hexes(4), classes: ['armour'] }],
    decoyMedal: () => mines && SIDES.find((other) => other !== mines.owner),
    exitsNeeded: () => exit && { side: exit.side, count: 1 },
    deck: () => one(['standard', 'breakthrough']),
    airPowerAsBombard: yes,
    timeLimit: () => sometimes(2, () => ({ winner: side() })),
    growingHand: () => ({ side: side(), cards: 6 }),
    revisedSight: yes,
  };
}

function randomSpecialRules(dice, terrain, objectives) {
  const chosen = Object.entries(specialRuleMakers(dice, terrain, objectives))
    .filter(([name]) => dice.int(name === 'airRules' ? 3 : 5) === 0)
    .map(([name, make]) => [name, make()]);
  return Object.fromEntries(chosen.filter(([, value]) => value !== undefined));
}

/** A few kinds, each many times over, so that they are met. */
function randomFeatures({ int, one, hexes, side }, overlay, count) {
  const all = TERRAIN_KINDS.filter((kind) => TERRAIN[kind].overlay === overlay);
  const kinds = Array.from({ length: overlay ? 4 : 7 }, () => one(all));
  return hexes(count).map((hex) => {
    const kind = one(kinds);
    return {
      hex,
      kind,
      ...(kind === 'minefield' && { owner: side() }),
      ...(SHAPED.includes(kind) && { shape: one(['straight', 'bend']), orientation: 1 + int(6) }),
    };
  });
}

function randomUnit({ int, one, sometimes }, hex, index) {
  const type = index < 6 ? 'infantry' : one(UNIT_TYPES.filter((other) => other !== 'wagon'));
  const infantry = PROFILES[type].class === 'infantry' && !isWheeled({ type });
  return {
    hex,
    side: SIDES[index % 2],
    type,
    ...(type !== 'aircraft' && sometimes(6, () => ({ figures: 1 + int(4) }))),
    ...(PROFILES[type].class === 'armour' && {
      armourClass: one(ARMOUR_CLASSES),
      ace: int(4) === 0,
    }),
    ...(infantry && sometimes(2, () => ({ [one(['camouflaged', 'leader', 'boats'])]: true }))),
    ...(type === 'cavalry' && { motorised: int(2) === 0 }),
  };
}

/** Gives each train a wagon where there is room, and puts the units at sea in landing craft. */
function withTransport(units, terrain, board, face) {
  const wagons = units.flatMap(({ hex, side, type }) => {
    const behind = makeHexName(board, parseHexName(board, hex) - 1);
    return type === 'train' && !units.some((unit) => unit.hex === behind)
      ? [{ hex: behind, side, type: 'wagon' }]
      : [];
  });
  const isAtSea = ({ hex }) =>
    face === 'beach' &&
    board.row[parseHexName(board, hex)] === board.rows - 1 &&
    !terrain.some((laid) => laid.hex === hex);
  const sails = (unit) =>
    isAtSea(unit) && ['infantry', 'armour'].includes(PROFILES[unit.type].class);
  return [
    ...units.map((unit) => (sails(unit) ? { ...unit, landingCraft: true } : unit)),
    ...wagons,
  ];
}

function crowdedScenario(seed) {
  const type = pick(
    ['standard', 'standard', 'standard', 'breakthrough', 'overlord'],
    createRng(seed),
  );
  const board = boardOf(type);
  const dice = makeDice(seed, board);
  const { int, one, hexes } = dice;
  const face = one(['country', 'beach', 'winter', 'desert']);
  const terrain = [...randomFeatures(dice, false, 34), ...randomFeatures(dice, true, 14)];
  const units = hexes(18).map((hex, index) => randomUnit(dice, hex, index));
  const objectives = Array.from({ length: int(3) }, () => randomObjective(dice));
  return {
    ...scenarioOf({
      units: {},
      medals: 4 + int(3),
      cards: { allies: 1 + int(6), axis: 2 + int(5) },
      nations: { allies: one(['us', 'gb', 'ru']), axis: one(['de', 'de', 'it', 'jp', 'fi']) },
    }),
    front: one(['western', 'eastern', 'eastern', 'mediterranean', 'pacific']),
    date: `194${int(5)}-${one(['01', '04', '07', '10'])}-15`,
    board: type,
    face,
    top: dice.side(),
    first: dice.side(),
    terrain,
    units: withTransport(units, terrain, board, face),
    objectives,
    specialRules: randomSpecialRules(dice, terrain, objectives),
  };
}

/** Most of the wide boards are played by Overlord's rules. */
const withOverlord = (scenario, seed) =>
  scenario.board === 'overlord' && seed % 4 !== 0
    ? { ...scenario, specialRules: { ...scenario.specialRules, overlord: true } }
    : scenario;

/** A crowded scenario that may use any terrain, unit, objective and special rule. */
export const randomScenario = (seed) =>
  withOverlord(withBriefing(withVehicles(crowdedScenario(seed), seed), seed), seed);
