import { expect, test } from 'vitest';
import { played, score } from '../../commands.js';
import { diceFor, figuresOn, options, play, reach } from '../../position.js';
import { attacks, command, diceByRange, offers, skirmish } from '../../skirmish.js';
import { hitOn } from './trials.js';

const ROW = [...'ABCDEFGH'].map((letter) => `${letter}5`);
const GUN = '3 3 2 2 1 1';

function longestMoveWithBattle(unit) {
  const battlesAfter = (hexes) => {
    const units = { A5: `allies ${unit}`, [ROW[hexes + 1]]: 'axis infantry' };
    const state = command({ units }, 'A5');
    const move = `move A5 ${ROW[hexes]}`;
    const moving = play(state, 'end-orders');
    return options(moving).includes(move) && attacks(play(moving, move)).length > 0;
  };
  return [1, 2, 3, 4].filter(battlesAfter).length;
}

test.each([
  ['infantry', 4, '1/2', '3 2 1', 'infantry grenade'],
  ['special-forces', 4, '2/2', '3 2 1', 'infantry grenade'],
  ['resistance', 3, '1/2', '3 2 1', 'infantry grenade'],
  ['engineers', 4, '1/2', '3 2 1', 'infantry grenade'],
  ['ski-troops', 3, '3/3', '3 2', 'infantry grenade'],
  ['cavalry', 4, '3/3', '2 1', 'infantry grenade'],
  ['sniper', 1, '2/2', '1 1 1 1 1', 'grenade'],
  ['armour', 3, '3/3', '3 3 3', 'armour grenade'],
  ['elite-armour', 4, '3/3', '3 3 3', 'armour grenade'],
  ['armour longestMove=2', 3, '2/2', '3 3 3', 'armour grenade'],
  ['infantry longestMove=3', 4, '1/2', '3 2 1', 'infantry grenade'],
  ['infantry longestMove=0', 4, '0/0', '3 2 1', 'infantry grenade'],
  ['flame-tank', 3, '3/3', '3 3 3', 'armour grenade'],
  ['tiger', 1, '3/3', '3 3 3', 'armour grenade'],
  ['artillery', 2, '0/1', GUN, 'grenade'],
  ['big-gun', 2, '0/1', `${GUN} 1 1`, 'grenade'],
  ['mobile-artillery', 2, '1/2', GUN, 'grenade'],
  ['rockets', 2, '1/2', GUN, 'grenade'],
  ['heavy-anti-tank-gun', 2, '0/1', '2 2 2 2', 'grenade'],
  ['anti-tank-team lateWar=false', 4, '0/2', '3 2 1', 'infantry grenade'],
  ['anti-tank-team lateWar=true', 4, '1/2', '3 2 1', 'infantry grenade'],
  ['machine-gun-team lateWar=false', 4, '0/2', '3 2 1', 'infantry grenade'],
  ['machine-gun-team lateWar=true', 4, '1/2', '3 2 1', 'infantry grenade'],
  ['mortar-team lateWar=false', 4, '0/2', '3 2 1', 'infantry grenade'],
  ['mortar-team lateWar=true', 4, '1/2', '3 2 1 1', 'infantry grenade'],
])('%s has %i figures, moves %s, rolls %s and is hit by %s', (unit, ...row) => {
  const state = skirmish({ units: { A5: `allies ${unit}` } });
  const move = reach(state, 'A5').filter((at) => ROW.includes(at)).length;
  expect([
    figuresOn(state, 'A5'),
    `${longestMoveWithBattle(unit)}/${move}`,
    diceByRange(unit, 'infantry'),
    hitOn('infantry', unit),
  ]).toEqual(row);
});

test.each([
  ['infantry', 0],
  ['engineers', 0],
  ['cavalry', 0],
  ['mobile-artillery', 0],
  ['resistance', 1],
  ['ski-troops', 1],
  ['sniper', 1],
])('%s stops in a forest, and then has %i attacks', (unit, count) => {
  const setUp = { units: { E5: `allies ${unit}`, G5: 'axis infantry' }, terrain: { F5: 'forest' } };
  const state = command(setUp, 'E5', 'move E5 F5');
  expect([options(state, 'move'), attacks(state).length]).toEqual([[], count]);
});

test.each([
  ['cavalry', 1],
  ['engineers', 1],
  ['resistance', 3],
  ['ski-troops', 3],
  ['sniper', 3],
])('%s retreats up to %i hexes for a flag', (unit, most) => {
  const units = { E5: 'allies artillery', G5: `axis ${unit}` };
  let state = command({ units }, 'E5', 'attack E5 G5: flag star star');
  let hexes = 0;
  for (; offers(state).length > 0; hexes++) state = play(state, offers(state).at(-1));
  expect(hexes).toBe(most);
});

test.each([
  ['engineers', 'grenade star star', 'takes ground'],
  ['ski-troops', 'grenade star star', 'takes ground'],
  ['sniper', 'grenade', 'takes ground'],
  ['cavalry', 'grenade star', 'overruns'],
  ['flame-tank', 'grenade star star', 'overruns'],
  ['tiger', 'grenade star star', 'overruns'],
  ['anti-tank-team', 'grenade star star', 'stays'],
  ['machine-gun-team', 'grenade star star', 'stays'],
  ['mortar-team', 'grenade star star', 'stays'],
  ['big-gun', 'grenade star star', 'stays'],
  ['mobile-artillery', 'grenade star star', 'stays'],
  ['rockets', 'grenade star star', 'stays'],
  ['heavy-anti-tank-gun', 'grenade star', 'stays'],
])('%s wins a close assault with %s, and %s', (unit, faces, result) => {
  const units = { F5: `allies ${unit}`, G5: 'axis infantry 1', H5: 'axis infantry' };
  const won = command({ units }, 'F5', `attack F5 G5: ${faces}`);
  const overruns = () => offers(play(won, 'take-ground')).includes('attack G5 H5');
  const advances = offers(won).includes('take-ground');
  expect(advances ? (overruns() ? 'overruns' : 'takes ground') : 'stays').toBe(result);
});

test.each([
  ['big-gun', 3, 3],
  ['mobile-artillery', 3, 3],
  ['rockets', 3, 3],
  ['heavy-anti-tank-gun', 0, 2],
  ['sniper', 0, 1],
  ['engineers', 0, 1],
  ['flame-tank', 0, 1],
  ['mortar-team lateWar=false', 2, 2],
  ['mortar-team lateWar=true', 2, 2],
  ['machine-gun-team', 0, 1],
])('at two hexes, %s rolls %i over a forest and %i into a town', (unit, ...dice) => {
  const units = { E5: `allies ${unit}`, G5: 'axis infantry' };
  const into = (terrain) => diceFor(skirmish({ units, terrain }), 'E5', 'G5');
  expect([into({ F5: 'forest' }), into({ G5: 'town' })]).toEqual(dice);
});

test('the heavy anti-tank gun ignores even the cover that holds against artillery', () => {
  const units = { F5: 'allies heavy-anti-tank-gun', G5: 'axis infantry' };
  expect(diceFor(skirmish({ units, terrain: { G5: 'wadi' } }), 'F5', 'G5')).toBe(2);
});

test.each([
  ['sniper', 0],
  ['tiger', 1],
  ['big-gun 1', 1],
])('%s is worth %i medals', (unit, medals) => {
  const units = { F5: 'allies infantry', G5: `axis ${unit}` };
  const confirmation = unit === 'tiger' ? ' grenade' : '';
  const state = command({ units }, 'F5', `attack F5 G5: grenade star star${confirmation}`);
  expect([figuresOn(state, 'G5'), score(state)]).toEqual([0, [medals, 0]]);
});

test.each([
  ['mobile-artillery', ['order F5']],
  ['rockets', ['order F5']],
  ['heavy-anti-tank-gun', ['order F5']],
  ['mortar-team', []],
])('Artillery Bombard and %s: %j', (unit, orders) => {
  const units = { A1: 'allies artillery', F5: `allies ${unit}`, M9: 'axis infantry' };
  expect(options(played('artillery-bombard', { units }), 'order F5')).toEqual(orders);
});
