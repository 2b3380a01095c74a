import { expect, test } from 'vitest';
import { explain, figuresOn, finishTurn, options, play, reach, sees } from '../../position.js';
import { aircraftHex, airPosition, flyOn, idleTurn, sortie } from './air.js';

/** An Allied P-40 over G3, with the Axis to play. */
const overhead = (setting) =>
  play(sortie(airPosition(setting), 'p-40', ['G1', 'g2', 'G3']), 'end-flight');

const reordered = (setting, dice) =>
  play(idleTurn(overhead(setting)), 'play-card probe-centre', `order G3: ${dice}`);

test('it flies four hexes, its entry included, over any unit or terrain, and to none twice', () => {
  const state = sortie(
    airPosition({ units: { g2: 'axis infantry' }, terrain: { G3: 'river' } }),
    'p-40',
    ['G1', 'g2', 'G3'],
  );
  expect(options(state, 'fly').sort()).toEqual(['fly F3', 'fly H3', 'fly f2', 'fly f4', 'fly g4']);
  expect(options(play(state, 'fly g4'), 'fly')).toEqual([]);
});

test('it ends on an empty hex', () => {
  const start = airPosition({ units: { g2: 'allies infantry', g4: 'allies infantry' } });
  expect(options(sortie(start, 'p-40', ['G1', 'g2']))).not.toContain('end-flight');
  expect(options(sortie(start, 'p-40', ['G1', 'g2', 'G3']))).not.toContain('fly g4');
});

test('it must move, may not come back, and flies even if the moves are ended', () => {
  const state = play(reordered({}, ''), 'end-moves');
  expect(options(state)).not.toContain('end-flight');
  expect(options(play(state, 'fly H3'))).not.toContain('fly G3');
});

test.each(['probe-right', 'barrage'])('not ordered by %s, it leaves, for no medal', (card) => {
  const state = finishTurn(
    play(idleTurn(overhead({ hands: { allies: [card] } })), `play-card ${card}`),
  );
  expect([aircraftHex(state), state.players.axis.medals]).toEqual([null, 0]);
});

test.each([
  ['probe-centre', true],
  ['direct-from-hq', true],
  ['armor-assault', true],
  ['probe-right', false],
  ['firefight', false],
  ['move-out', false],
])('%s can order it: %s', (card, can) => {
  const state = play(idleTurn(overhead({ hands: { allies: [card] } })), `play-card ${card}`);
  expect(options(state).includes('order G3')).toBe(can);
});

test('in flight it blocks no sight, is no target, holds nothing, and can be passed but not stopped under', () => {
  const objectives = [{ kind: 'hold', hexes: ['G3'] }];
  const state = overhead({ units: { F3: 'axis infantry', H3: 'allies armour' }, objectives });
  expect(sees(state, 'F3', 'H3')).toBe(true);
  expect(state.players.allies.medals).toBe(0);
  expect(options(play(state, 'play-card probe-centre', 'order F3', 'end-moves'), 'attack')).toEqual(
    ['attack F3 H3'],
  );
  const open = overhead({ units: { F3: 'axis infantry' } });
  expect(reach(open, 'F3')).toContain('H3');
  expect(reach(open, 'F3')).not.toContain('G3');
});

test('a retreat may pass under it, but not end there', () => {
  const units = { g4: 'allies infantry', H3: 'allies infantry', H5: 'axis infantry' };
  const ready = play(overhead({ units }), 'play-card probe-centre', 'order H5');
  expect(figuresOn(play(ready, 'attack H5 g4: flag star star'), 'g4')).toBe(3);
  const passing = play(ready, 'attack H5 g4: flag flag star');
  expect(options(passing).sort()).toEqual(['retreat f2', 'retreat g2']);
});

test.each([
  ['open ground', {}, 0],
  ['a hill', { terrain: { G3: 'hill' } }, 1],
  ['a forest', { terrain: { G3: 'forest' } }, 2],
  ['a bunker on a hill', { terrain: { G3: 'hill + bunker' } }, 2],
  ['two enemies', { units: { F3: 'axis infantry 1', H3: 'axis artillery' } }, 2],
  ['a town and an enemy', { terrain: { G3: 'town' }, units: { F3: 'axis armour' } }, 3],
])('the air check over %s', (_, setting, dice) => {
  const ordered = play(
    idleTurn(overhead(setting)),
    'play-card probe-centre',
    `order G3: ${'star '.repeat(dice)}`,
  );
  expect(options(ordered)).toContain('start-flight G3');
});

test('an adjacent enemy aircraft adds two dice', () => {
  const met = play(sortie(overhead(), 'bf-109', ['F1', 'f2']), 'end-flight');
  expect(options(play(met, 'play-card probe-centre', 'order G3: flag infantry'))).toContain(
    'start-flight G3',
  );
});

test.each([
  ['no enemy near', {}, 'grenade star', 0],
  ['an unconfirmed kill', { F3: 'axis infantry' }, 'grenade star star flag', 0],
  ['a confirmed kill', { F3: 'axis infantry' }, 'star grenade star grenade', 1],
])('a grenade loses it: %s', (_, units, dice, medals) => {
  const state = reordered({ units, terrain: { G3: 'forest' } }, dice);
  expect([aircraftHex(state), state.players.axis.medals]).toEqual([null, medals]);
});

test('it lands on an empty airfield, and then needs no order and makes no check', () => {
  const start = airPosition({ terrain: { g2: 'airfield' }, units: { h2: 'axis artillery' } });
  expect(options(sortie(start, 'p-40', ['G1']))).not.toContain('land');
  const landed = idleTurn(idleTurn(idleTurn(play(sortie(start, 'p-40', ['G1', 'g2']), 'land'))));
  expect(figuresOn(landed, 'g2')).toBe(1);
  const off = play(
    flyOn(play(landed, 'play-card direct-from-hq', 'order g2'), 'g2', ['G3']),
    'end-flight',
  );
  expect([figuresOn(off, 'g2'), aircraftHex(off)]).toEqual([0, 'G3']);
});

test('on the ground it blocks sight, has no cover, ignores flags, and a grenade is worth a medal', () => {
  const units = { G5: 'axis aircraft', F5: 'allies infantry' };
  const start = airPosition({ units, terrain: { G5: 'airfield + sandbags' } });
  expect(sees(start, 'F5', 'H5')).toBe(false);
  expect(explain(start, 'F5', 'G5')).toMatchObject({ dice: 3, hitOn: ['grenade'] });
  expect(explain(start, 'G5', 'F5').dice).toBe(0);
  const ready = play(start, 'play-card direct-from-hq', 'order F5');
  expect(figuresOn(play(ready, 'attack F5 G5: flag flag infantry'), 'G5')).toBe(1);
  expect(play(ready, 'attack F5 G5: grenade star star').players.allies.medals).toBe(1);
});

test('Barrage cannot name an aircraft in flight', () => {
  expect(options(play(overhead({ hands: { axis: ['barrage'] } }), 'play-card barrage'))).toEqual([
    'target M1',
    'end-targets',
  ]);
});
