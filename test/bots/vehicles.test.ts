import { expect, test } from 'vitest';
import { heuristicBot } from '../../src/bots/index.js';
import { createRng, memoir44 } from '../../src/index.js';
import { lineOf, position } from '../memoir44/position.js';

const FAR = { A9: 'axis infantry' };

/** The actions of the heuristic in the first turn, as lines. */
function firstTurn(setup) {
  const [bot, rng, lines] = [heuristicBot(memoir44), createRng(1), []];
  for (let state = position(setup); state.turn === 1;) {
    const view = memoir44.playerView(state, memoir44.toAct(state));
    const action = bot.choose(view, memoir44.legalActions(view), rng);
    lines.push(lineOf(state, action));
    state = memoir44.applyAction(state, action, rng);
  }
  return lines;
}

const count = (lines, type) => lines.filter((line) => line.startsWith(type)).length;

test('a truck drives to a weakened unit and re-supplies it', () => {
  const units = { E3: 'allies supply-truck', H3: 'allies armour', ...FAR };
  expect(count(firstTurn({ units, left: { H3: 1 } }), 'resupply')).toBeGreaterThan(0);
});

test.each([
  ['attack-centre', 2],
  ['recon-centre', 0],
])('with %s, %i units of 2 break through', (card, units) => {
  const armourBreakthrough = [{ side: 'allies', unit: { type: 'armour' }, count: 2 }];
  const setup = {
    units: { G1: 'allies infantry', ...FAR },
    specialRules: { armourBreakthrough },
    hands: { allies: [card] },
  };
  expect(count(firstTurn(setup), 'break-through')).toBe(units);
});

test('a supply train runs to the station and unloads', () => {
  const lines = firstTurn({
    units: { F5: 'allies train', E5: 'allies wagon', ...FAR },
    terrain: {
      D5: 'railway',
      E5: 'railway',
      F5: 'railway',
      G5: 'railway',
      H5: 'rail-station',
      I5: 'railway',
    },
    specialRules: { supplyTrain: ['F5', 'E5'].map((hex) => ({ hex, unit: { type: 'infantry' } })) },
  });
  expect(count(lines, 'detrain')).toBe(2);
});
