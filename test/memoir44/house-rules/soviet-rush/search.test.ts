import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../../src/index.js';
import { boardOf, makeHexName } from '../../../../src/memoir44/board/board.js';
import { army } from '../../commands.js';
import { play, position } from '../../position.js';
import { form, offeredTo, RUSH } from './rush.js';

const soviets = (card, hexes, board = 'standard', settings = {}) =>
  position({
    board,
    rules: [{ id: RUSH, ...settings }],
    nations: { allies: 'ru' },
    hands: { allies: [card] },
    units: { A9: 'axis infantry', ...army('allies infantry', hexes.join(' ')) },
  });

function hexesWhere(type, isWanted) {
  const board = boardOf(type);
  const hexes = [...board.row.keys()];
  return hexes
    .filter((hex) => isWanted(board.rows - board.row[hex], board.col[hex]))
    .map((hex) => makeHexName(board, hex));
}

test.each([4, 8])('a line is formed among %i full rows of an Overlord board', (rows) => {
  const hexes = hexesWhere('overlord', (row) => row <= rows);
  const state = play(soviets('general-advance', hexes, 'overlord'), 'play-card general-advance');
  // A fifth unit needs the centre's orders too, and the centre is one hex too far for them.
  expect(offeredTo(form(state, 'E3 D3 c2 b2'), 'join-rush')).toBe('');
});

test('the longest lines that settings allow are formed in such a crowd too', () => {
  const hexes = hexesWhere('overlord', (row) => row <= 8);
  const crowd = soviets('general-advance', hexes, 'overlord', { fewestUnits: 5, unitsPerOrder: 3 });
  const state = play(crowd, 'play-card general-advance');
  // The left section's two orders now pay for six units.
  expect(offeredTo(form(state, 'E3 D3 c2 b2'), 'join-rush')).toContain('a2');
});

/** The orders of each card in the left section and in the centre. */
const ORDERS = {
  'assault-left': [99, 0],
  'assault-centre': [0, 99],
  'attack-left': [3, 0],
  'probe-centre': [0, 2],
  'recon-in-force': [1, 1],
  'general-advance': [2, 2],
};
const SECTION_LINE = 7;
const BOARD = boardOf('standard');

const areAdjacent = (a, b) => BOARD.neighbours[a.hex].includes(b.hex);

const sectionsOf = ({ hex }, card) =>
  [BOARD.col[hex] <= SECTION_LINE, BOARD.col[hex] >= SECTION_LINE].flatMap((isIn, section) =>
    isIn && ORDERS[card][section] > 0 ? [section] : [],
  );

function isConnected(line) {
  const reached = new Set(line.slice(0, 1));
  for (const unit of reached)
    for (const next of line) if (areAdjacent(unit, next)) reached.add(next);
  return reached.size === line.length;
}

/** The rule, with no search in it. */
function mayRush(line, card, { fewestUnits = 2, unitsPerOrder = 2 }) {
  const sections = new Set(line.flatMap((unit) => sectionsOf(unit, card)));
  const orders = [...sections].reduce((sum, section) => sum + ORDERS[card][section], 0);
  const inside = line.filter((unit) => sectionsOf(unit, card).length > 0);
  const hasComrade = (unit) =>
    line.some((other) => areAdjacent(unit, other) && other.marks.rushed === unit.marks.rushed);
  return (
    line.length >= fewestUnits &&
    line.length <= unitsPerOrder * orders &&
    2 * inside.length > line.length &&
    line.every((unit) => unit.figures >= 3 || hasComrade(unit)) &&
    isConnected(line)
  );
}

const subsetsOf = (units) =>
  units.reduce((all, unit) => [...all, ...all.map((some) => [...some, unit])], [[]]);

/** Twelve units about the section line, some of them weakened in one of two earlier rushes. */
function randomFront(card, rng, settings) {
  const free = hexesWhere('standard', (row, col) => row <= 4 && col >= 4 && col <= 12);
  const hexes = Array.from({ length: 12 }, () => free.splice(rng.int(free.length), 1)[0]);
  const state = soviets(card, hexes, 'standard', settings);
  const veterans = rng.int(4);
  for (const unit of state.units) {
    if (unit.side !== 'allies' || rng.int(3) >= veterans) continue;
    unit.marks = { rushed: 1 + rng.int(2) };
    unit.figures = 2 + rng.int(2);
  }
  return play(state, `play-card ${card}`);
}

const SETTINGS = [{}, { fewestUnits: 3, unitsPerOrder: 1 }, { fewestUnits: 5, unitsPerOrder: 3 }];
const CASES = Object.keys(ORDERS).flatMap((card) => SETTINGS.map((settings) => [card, settings]));

test.each(CASES)('%s with %j offers just the units of lines that may rush', (card, settings) => {
  for (let seed = 1; seed <= 10; seed++) {
    const rng = createRng(seed);
    const start = randomFront(card, rng, settings);
    const units = start.units.filter(({ side }) => side === 'allies');
    const rushes = subsetsOf(units).filter((line) => mayRush(line, card, settings));
    const mayAdd = (line, unit) =>
      !line.includes(unit) &&
      (line.length === 0
        ? sectionsOf(unit, card).length > 0
        : line.some((member) => areAdjacent(member, unit))) &&
      rushes.some((rush) => [...line, unit].every((member) => rush.includes(member)));

    for (let walk = 0; walk < 4; walk++) {
      let state = start;
      for (const line = []; ;) {
        const type = line.length === 0 ? 'start-rush' : 'join-rush';
        const offered = memoir44.legalActions(state).filter((action) => action.type === type);
        expect(new Set(offered.map(({ unit }) => unit)), `seed ${seed}`).toEqual(
          new Set(units.filter((unit) => mayAdd(line, unit)).map(({ id }) => id)),
        );
        if (offered.length === 0) break;
        const action = offered[rng.int(offered.length)];
        line.push(start.units[action.unit]);
        state = memoir44.applyAction(state, action, rng);
      }
    }
  }
});
