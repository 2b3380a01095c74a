import { expect, test } from 'vitest';
import { army } from '../../commands.js';
import { diceFor, eventsOf, figuresOn, play, terrainOn } from '../../position.js';
import { attacks, command, offers, refusalOf, skirmish, toBattle } from '../../skirmish.js';

const specialRules = { japanese: 'axis' };
const first = 'axis';
const RETREAT = ['retreat f6', 'retreat g6'];

const underFire = (unit, faces, terrain = {}) =>
  command(
    { specialRules, terrain, units: { G5: `axis ${unit}`, G3: 'allies artillery' } },
    'G3',
    `attack G3 G5: ${faces}`,
  );

test.each([
  ['infantry', 'flag star star', {}, []],
  ['engineers', 'flag star star', {}, []],
  ['infantry', 'flag flag star', {}, RETREAT],
  ['infantry', 'flag flag star', { G5: 'sandbags' }, []],
  ['infantry', 'flag flag flag', { G5: 'sandbags' }, RETREAT],
  ['infantry', 'flag flag star', { G5: 'bunker owner=allies' }, RETREAT],
  ['infantry flags=1', 'flag flag star', {}, ['hold', ...RETREAT]],
  ['infantry nation=jp', 'flag star star', {}, []],
  ['infantry nation=th', 'flag star star', {}, RETREAT],
  ['armour', 'flag star star', {}, RETREAT],
  ['sniper', 'flag star star', {}, RETREAT],
])('%s under %s in %j has the choice %j', (unit, faces, terrain, choice) => {
  const state = underFire(unit, faces, terrain);
  expect([offers(state), figuresOn(state, 'G5') > 0]).toEqual([choice, true]);
});

test('the flags left over are one hex each', () => {
  const state = play(underFire('infantry', 'flag flag star'), 'retreat f6');
  expect([offers(state), figuresOn(state, 'f6')]).toEqual([[], 4]);
});

test.each([
  ['barrage', 'flag star star star'],
  ['air-power', 'flag armour'],
])('corner case 12: a flag of %s moves Japanese infantry', (card, faces) => {
  const state = skirmish({
    specialRules,
    units: { G5: 'axis infantry' },
    hands: { allies: [card] },
  });
  expect(offers(play(state, `play-card ${card}`, `target G5: ${faces}`))).toEqual(RETREAT);
});

test.each([
  ['axis infantry', undefined, 'H5', 4],
  ['axis infantry', undefined, 'I5', 2],
  ['axis infantry', 3, 'H5', 3],
  ['axis infantry 3', undefined, 'H5', 3],
  ['axis special-forces', undefined, 'H5', 4],
  ['axis armour', undefined, 'H5', 3],
  ['axis sniper', undefined, 'H5', 1],
  ['allies infantry', undefined, 'H5', 3],
])('%s on G5 with %s figures left attacks %s with %i dice', (unit, left, to, dice) => {
  const enemy = unit.startsWith('axis') ? 'allies infantry' : 'axis infantry';
  const state = skirmish({
    specialRules,
    units: { G5: unit, [to]: enemy },
    left: left && { G5: left },
  });
  expect(diceFor(state, 'G5', to)).toBe(dice);
});

test.each([
  ['infantry star star', 'star star star'],
  ['star star star', 'star star star star'],
])('corner case 6: after an Ambush of %s the attack rolls %s', (ambush, attack) => {
  const units = { G5: 'axis infantry', H5: 'allies infantry' };
  const setUp = { specialRules, first, units, hands: { allies: ['ambush'] } };
  const state = command(setUp, 'G5', 'attack G5 H5', `ambush: ${ambush} ${attack}`);
  expect(eventsOf(state, 'attacked')[1].faces.join(' ')).toBe(attack);
});

const advance = (unit, to, enemies, terrain = {}, rest = {}) =>
  command(
    {
      specialRules,
      first,
      terrain,
      units: { E5: `axis ${unit}`, ...army('allies infantry', enemies) },
      ...rest,
    },
    'E5',
    `move E5 ${to}`,
  );

test.each([
  ['infantry', 'G5', 'H5', {}, ['attack G5 H5']],
  ['infantry', 'G5', 'I5', {}, []],
  ['infantry', 'F5', 'H5', {}, ['attack F5 H5']],
  ['infantry', 'G5', 'H5', { G5: 'town' }, []],
  ['infantry nation=th', 'G5', 'H5', {}, []],
  ['special-forces', 'G5', 'I5', {}, ['attack G5 I5']],
  ['machine-gun-team lateWar=true', 'G5', 'H5', {}, ['attack G5 H5']],
  ['machine-gun-team lateWar=false', 'G5', 'H5', {}, []],
])(
  '%s that goes from E5 to %s, with an enemy on %s and %j, has %j',
  (unit, to, enemy, terrain, open) => {
    expect(attacks(advance(unit, to, enemy, terrain))).toEqual(open);
  },
);

test('a charge gives no fire at range, but Infantry Assault does', () => {
  const units = { E5: 'axis infantry', I5: 'allies infantry' };
  const charged = toBattle(advance('infantry', 'G5', 'I5', { G5: 'wire' }));
  expect(refusalOf(charged, { type: 'attack', unit: 'G5', target: 'I5' })).toMatchObject({
    code: 'close-assault-only',
  });
  const state = skirmish({ specialRules, first, units, hands: { axis: ['infantry-assault'] } });
  const moved = play(state, 'play-card infantry-assault centre', 'order E5', 'move E5 G5');
  expect(attacks(moved)).toEqual(['attack G5 I5']);
});

test('corner case 23: the charge obeys stop terrain', () => {
  const units = { E5: 'axis infantry', H5: 'allies infantry' };
  const state = command(
    { specialRules, first, units, terrain: { F5: 'wire' } },
    'E5',
    'end-orders',
  );
  expect(refusalOf(state, { type: 'move', unit: 'E5', to: 'G5' }).code).toBe('out-of-reach');
});

test('corner case 23: Japanese infantry may move two hexes and remove wire', () => {
  const state = play(advance('infantry', 'G5', 'A1', { G5: 'wire' }), 'remove-wire G5');
  expect(terrainOn(state, 'G5')).toEqual([]);
});
