import { describe, expect, test } from 'vitest';
import { heuristicBot, searchBot } from '../../src/bots/index.js';
import { createRng, memoir44 } from '../../src/index.js';
import { lineOf, play, position } from '../memoir44/position.js';
import { hasSureWin, smallPosition, takesSureWin } from './sure-wins.js';

const heuristic = heuristicBot(memoir44);
const BOTS = [
  ['heuristicBot', heuristic],
  ['searchBot', searchBot(memoir44, { iterations: 8 })],
];

/** What the heuristic does for the Allies in so many turns of theirs, while the Axis passes. */
function linesOf(start, turns = 1) {
  const rng = createRng(1);
  const state = memoir44.clone(start);
  const lines = [];
  while (!state.outcome && state.turn < start.turn + 2 * turns - 1) {
    const side = memoir44.toAct(state);
    const actions = memoir44.legalActions(state);
    const action =
      side === 'allies'
        ? heuristic.choose(memoir44.playerView(state, side), actions, rng)
        : (actions.find(({ type }) => type.startsWith('end-')) ?? actions[0]);
    if (side === 'allies') lines.push(lineOf(state, action));
    memoir44.step(state, action, rng);
  }
  return lines;
}

const takes = (state, type, turns) => linesOf(state, turns).some((line) => line.startsWith(type));

const FAR = { A1: 'axis infantry' };
const hold = (...hexes) => hexes.map((hex) => ({ kind: 'hold', hexes: [hex] }));

describe.each(BOTS)('%s takes a win that needs no dice', (_, bot) => {
  test.each([
    [
      'by two units together, though a fight tempts them',
      {
        units: { E7: 'allies infantry', I7: 'allies infantry', g8: 'axis infantry 1', ...FAR },
        objectives: [{ kind: 'sudden-death', side: 'allies', hexes: ['E5', 'I5'] }],
      },
    ],
    [
      'by the one card and section that reach',
      {
        units: { L9: 'allies infantry', G5: 'allies infantry', H5: 'axis infantry', ...FAR },
        objectives: hold('k6'),
        medals: 1,
        hands: { allies: ['probe-centre', 'probe-right', 'infantry-assault'] },
      },
    ],
    [
      'by both moves of Behind Enemy Lines',
      {
        units: { G9: 'allies infantry', ...FAR },
        objectives: hold('G3'),
        medals: 1,
        hands: { allies: ['probe-centre', 'behind-enemy-lines'] },
      },
    ],
    [
      'by an exit and an objective',
      {
        units: { f2: 'allies infantry', G7: 'allies infantry', ...FAR },
        objectives: [{ kind: 'exit', side: 'allies', hexes: ['G1'] }, ...hold('G5')],
        medals: 2,
      },
    ],
    [
      'once a friend has made way',
      {
        units: { E5: 'allies infantry', F5: 'allies artillery', ...FAR },
        objectives: [{ kind: 'hold', hexes: ['G5'], only: { classes: ['infantry'] } }],
        medals: 1,
      },
    ],
    [
      'by blowing a bridge',
      {
        units: { G7: 'allies infantry', H7: 'axis infantry', ...FAR },
        terrain: { L5: 'river + bridge' },
        specialRules: { bridgeDemolition: [{ side: 'allies', method: 'automatic', medals: 1 }] },
        medals: 1,
      },
    ],
    [
      'by the cards of two generals',
      {
        board: 'overlord',
        units: { B7: 'allies infantry', X7: 'allies infantry', ...FAR },
        objectives: hold('B5', 'X5'),
        specialRules: { overlord: true },
        medals: 2,
      },
    ],
  ])('%s', (_name, setting) => {
    expect(takesSureWin(memoir44, position(setting), bot, createRng(1))).toBe(true);
  });
});

test('the heuristic finds each win that trying every line of play finds', () => {
  const states = Array.from({ length: 16 }, (_, seed) => smallPosition(memoir44, createRng(seed)));
  const won = states.filter((state) => hasSureWin(memoir44, state, { most: 600 }));
  expect(won.length).toBeGreaterThan(3);
  for (const state of won)
    expect(takesSureWin(memoir44, state, heuristic, createRng(1))).toBe(true);
});

test('a unit in sandbags ignores a flag, though armour is next to it', () => {
  const units = { G5: 'allies infantry', f6: 'axis armour', g6: 'axis armour' };
  const start = position({ units, terrain: { G5: 'sandbags' }, first: 'axis' });
  const state = play(start, 'play-card probe-centre', 'order f6', 'attack f6 G5: flag star');
  expect(linesOf(state)[0]).toBe('hold');
});

describe('the heuristic uses a rule where it helps, and only there', () => {
  test('a rush reaches an enemy that a walk would not', () => {
    const line = Object.fromEntries(
      ['E7', 'F7', 'G7', 'H7'].map((hex) => [hex, 'allies infantry']),
    );
    const facing = (units) =>
      position({
        rules: ['soviet-rush'],
        nations: { allies: 'ru' },
        units,
        hands: { allies: ['probe-centre'] },
      });
    const guns = facing({ ...line, f4: 'axis artillery', h4: 'axis artillery' });
    expect(takes(guns, 'move-rush')).toBe(true);
    expect(takes(guns, 'attack')).toBe(true);
    // Two units that are in contact already have three dice each, and would have two.
    expect(takes(facing({ E7: line.E7, F7: line.F7, e6: 'axis infantry' }), 'start-rush')).toBe(
      false,
    );
  });

  test('a transfer saves a last figure that is under fire', () => {
    const near = (enemies) =>
      play(
        position({
          rules: ['kampfgruppen'],
          face: 'desert',
          nations: { allies: 'de' },
          units: { G5: 'allies infantry', f6: 'allies infantry', ...enemies },
          left: { G5: 1 },
        }),
        'play-card probe-centre',
        'order f6',
        'end-orders',
      );
    expect(takes(near({ H3: 'axis armour', I3: 'axis armour' }), 'transfer')).toBe(true);
    expect(takes(near(FAR), 'transfer')).toBe(false);
  });

  test('smoke is laid across a line of fire', () => {
    const facing = (enemies) =>
      position({
        units: { G5: 'allies infantry', ...enemies },
        specialRules: { smokeScreen: 'allies' },
      });
    expect(linesOf(facing({ I5: 'axis armour' }))[0]).toBe('lay-smoke H5');
    expect(linesOf(facing(FAR))[0]).toBe('decline');
  });

  const withStorch = (units, rest) =>
    position({
      rules: ['storch'],
      units: { G9: 'allies aircraft model=storch', ...units },
      terrain: { G9: 'airfield', ...rest?.terrain },
      objectives: rest?.objectives,
      specialRules: { airRules: { sorties: {} } },
      hands: { allies: ['attack-centre', 'probe-centre', 'assault-centre', 'direct-from-hq'] },
    });

  test('the Storch spots for guns that are in range', () => {
    const target = { G5: 'axis infantry' };
    expect(takes(withStorch({ ...target, E9: 'allies artillery' }), 'reconnoitre')).toBe(true);
    expect(takes(withStorch({ ...target, E9: 'allies armour' }), 'reconnoitre')).toBe(false);
  });

  test('the Storch lifts infantry over a river', () => {
    const river = Object.fromEntries([...'abcdefghijkl'].map((file) => [`${file}6`, 'river']));
    const units = { G7: 'allies infantry', ...FAR };
    const objectives = hold('G3');
    const lines = linesOf(withStorch(units, { terrain: river, objectives }), 2);
    expect(lines).toContain('pick-up');
    expect(lines).toContain('set-down G3');
    expect(takes(withStorch(units, { objectives: hold('G5') }), 'pick-up')).toBe(false);
  });

  test('an Air Sortie goes free with a section card, if there is something to strafe', () => {
    const facing = (enemies) =>
      position({
        units: { G9: 'allies infantry', ...enemies },
        specialRules: { airRules: {} },
        hands: { allies: ['probe-centre'] },
      });
    const lines = linesOf(facing({ G3: 'axis infantry', H3: 'axis infantry' }));
    expect(lines[0]).toBe('play-card probe-centre');
    expect(lines.some((line) => line.startsWith('strafe'))).toBe(true);
    expect(takes(facing({ A5: 'axis infantry' }), 'sortie')).toBe(false);
  });

  test("Overlord's commander deals a third card only if it has work to do", () => {
    const dealt = (units) =>
      linesOf(
        position({
          board: 'overlord',
          units,
          specialRules: { overlord: true },
          hands: { allies: ['probe-left', 'probe-centre', 'probe-right', 'recon-left'] },
        }),
      ).filter((line) => line.startsWith('deal-card')).length;
    const duel = (own, enemy) => ({ [own]: 'allies armour', [enemy]: 'axis infantry' });
    const flanks = { ...duel('B5', 'C5'), ...duel('X5', 'Y5') };
    expect(dealt({ ...flanks, ...duel('L5', 'M5') })).toBe(3);
    expect(dealt(flanks)).toBe(2);
  });
});
