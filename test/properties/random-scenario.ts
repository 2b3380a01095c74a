import { createRng } from '../../src/index.js';
import { boardOf, makeHexName } from '../../src/memoir44/board/board.js';
import { TERRAIN_KINDS } from '../../src/memoir44/board/terrain-kinds.js';
import { TERRAIN } from '../../src/memoir44/board/terrain.js';
import { ARMOUR_CLASSES, PROFILES, UNIT_TYPES } from '../../src/memoir44/unit-types.js';
import { scenarioOf } from '../memoir44/position.js';
import { pick } from './game-suite.js';

const SIDES = ['allies', 'axis'];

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

function randomSpecialRules({ int, hexes, sometimes, side }) {
  const drop = () => ({
    side: side(),
    unit: { type: 'special-forces' },
    count: 1 + int(3),
    regroups: int(2) === 0,
    ...sometimes(2, () => ({ aim: hexes(1)[0] })),
  });
  return {
    ...sometimes(3, () => ({ airDrops: [drop()] })),
    ...sometimes(3, () => ({
      airStrikes: [{ side: side(), ...sometimes(2, () => ({ whileHolding: hexes(9) })) }],
    })),
    ...sometimes(4, () => ({ growingHand: { side: side(), cards: 6 } })),
    ...sometimes(4, () => ({ revisedSight: true })),
  };
}

/** A crowded scenario that may use any terrain, unit, objective and special rule. */
export function randomScenario(seed) {
  const type = pick(
    ['standard', 'standard', 'standard', 'breakthrough', 'overlord'],
    createRng(seed),
  );
  const dice = makeDice(seed, boardOf(type));
  const { int, one, hexes, sometimes } = dice;
  const features = (overlay, count) => {
    const all = TERRAIN_KINDS.filter((kind) => TERRAIN[kind].overlay === overlay);
    const kinds = Array.from({ length: 5 }, () => one(all));
    return hexes(count).map((hex) => ({ hex, kind: one(kinds) }));
  };
  const units = hexes(18).map((hex, index) => {
    const type = index < 6 ? 'infantry' : one(UNIT_TYPES);
    return {
      hex,
      side: SIDES[index % 2],
      type,
      ...sometimes(6, () => ({ figures: 1 + int(4) })),
      ...(PROFILES[type].class === 'armour' && { armourClass: one(ARMOUR_CLASSES) }),
    };
  });
  return {
    ...scenarioOf({
      units: {},
      medals: 4 + int(3),
      cards: { allies: 1 + int(6), axis: 2 + int(5) },
    }),
    board: type,
    face: one(['country', 'beach', 'winter', 'desert']),
    top: dice.side(),
    first: dice.side(),
    terrain: [...features(false, 30), ...features(true, 14)],
    units,
    objectives: Array.from({ length: int(3) }, () => randomObjective(dice)),
    specialRules: randomSpecialRules(dice),
  };
}
