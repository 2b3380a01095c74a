import { describe, expect, test } from 'vitest';
import { army, played } from '../../commands.js';
import { diceFor, eventsOf, figuresOn, options, play, reach, terrainOn } from '../../position.js';
import {
  attacks,
  command,
  diceByRange,
  offers,
  refusalOf,
  skirmish,
  toBattle,
} from '../../skirmish.js';

const specialRules = { japanese: 'axis' };

describe('defence', () => {
  test.each([
    ['infantry', 'countryside', 'infantry', 'hill-cave', 1],
    ['armour', 'countryside', 'infantry', 'hill-cave', 1],
    ['artillery', 'countryside', 'infantry', 'hill-cave', 3],
    ['infantry', 'hill', 'infantry', 'hill-cave', 1],
    ['infantry', 'mountain', 'infantry', 'hill-cave', 1],
    ['infantry', 'mountain', 'infantry', 'mountain-cave', 1],
    ['infantry', 'countryside', 'sniper', 'hill-cave', 2],
    ['infantry', 'hill', 'infantry nation=de', 'hill-cave', 3],
    ['infantry', 'hill', 'infantry nation=de', 'mountain-cave', 1],
    ['infantry', 'mountain', 'infantry nation=de', 'mountain-cave', 3],
  ])('%s on %s against %s in a %s rolls %i', (type, F5, target, G5, dice) => {
    const units = { F5: `allies ${type}`, G5: `axis ${target}` };
    expect(diceFor(skirmish({ units, terrain: { F5, G5 }, specialRules }), 'F5', 'G5')).toBe(dice);
  });

  const setUp = {
    units: { F5: 'allies artillery', G5: 'axis infantry' },
    terrain: { G5: 'hill-cave' },
    specialRules,
  };

  test('Japanese infantry must ignore every flag', () => {
    const state = command(setUp, 'F5', 'attack F5 G5: flag flag flag');
    expect([offers(state), figuresOn(state, 'G5')]).toEqual([[], 4]);
  });

  test.each([
    ['barrage', 'flag star star star'],
    ['air-power', 'flag armour'],
  ])('corner case 12: a flag of %s drives it out', (card, faces) => {
    const state = play(played(card, setUp), `target G5: ${faces}`);
    expect(offers(state)).toEqual(['retreat f6', 'retreat g6']);
  });
});

test('a mountain cave is a mountain, even where there is no other', () => {
  const from = (F5) =>
    reach(
      skirmish({ units: { F5: 'allies infantry' }, terrain: { F5, G5: 'mountain-cave' } }),
      'F5',
    );
  expect(from('hill')).toContain('G5');
  expect(from('countryside')).not.toContain('G5');
  const terrain = { A5: 'mountain-cave' };
  expect(diceByRange('artillery', 'infantry', { terrain })).toBe('3 3 2 2 1 1 1');
});

describe('tunnels', () => {
  const terrain = { ...army('hill-cave', 'B5 C5 D5 J3'), J7: 'mountain-cave' };
  const setUp = (units, more) => ({ units, terrain, specialRules, first: 'axis', ...more });

  test.each([
    [{ B5: 'axis infantry' }, 'B5', 'J7 J3'],
    [{ B5: 'axis infantry', J3: 'axis infantry' }, 'B5', 'J7'],
    [{ A5: 'axis infantry' }, 'A5', ''],
    [{ B5: 'axis sniper' }, 'B5', ''],
    [{ B5: 'allies infantry' }, 'B5', ''],
  ])('with %j, the unit on %s reaches "%s"', (units, from, caves) => {
    const far = reach(skirmish(setUp(units)), from).filter((name) => name.startsWith('J'));
    expect(far.join(' ')).toBe(caves);
  });

  test('a closed cave is no exit', () => {
    const closed = { ...specialRules, closedHexes: [{ side: 'axis', hexes: ['J3'] }] };
    const state = skirmish(setUp({ B5: 'axis infantry' }, { specialRules: closed }));
    expect(reach(state, 'B5')).not.toContain('J3');
  });

  test.each([
    ['J3', 'L3'],
    ['D5', 'F5'],
  ])('going to %s is the whole move, and leaves a battle at any range', (to, enemy) => {
    const units = { B5: 'axis infantry', [enemy]: 'allies infantry' };
    const state = command(setUp(units), 'B5', `move B5 ${to}`);
    expect(eventsOf(state, 'moved')).toMatchObject([{ rule: 'cave-tunnels' }]);
    expect(options(state)).toEqual([`attack ${to} ${enemy}`, 'end-battles']);
  });

  test('a unit that is walled in still has them', () => {
    const walls = { ...terrain, A1: 'hill-cave', B1: 'river', a2: 'river' };
    const state = command(setUp({ A1: 'axis infantry' }, { terrain: walls }), 'A1', 'move A1 J3');
    expect(figuresOn(state, 'J3')).toBe(4);
  });

  test.each([
    ['A5', 'B5'],
    ['B5', 'C5'],
  ])('corner case 23: after walking from %s to the cave on %s they are shut', (from, to) => {
    const state = command(setUp({ [from]: 'axis infantry' }), from, `move ${from} ${to}`);
    expect(options(state, 'move').length).toBeGreaterThan(0);
    expect(refusalOf(state, { type: 'move', unit: to, to: 'J3' }).code).toBe('out-of-reach');
  });
});

describe('sealing', () => {
  const sealing = (units, G5 = 'hill-cave', more = {}) =>
    toBattle(command({ units, terrain: { G5 }, specialRules, ...more }, 'G5'));

  test.each([
    ['hill-cave', 'star flag flag', ['hill']],
    ['mountain-cave + wire', 'grenade star star', ['mountain', 'wire']],
    ['hill-cave', 'grenade infantry flag', ['hill-cave']],
  ])('%s, on %s, becomes %j, and the battle is spent', (cave, faces, kinds) => {
    const start = sealing({ G5: 'allies infantry', I5: 'axis infantry' }, cave);
    expect(attacks(start)).toEqual(['attack G5 I5']);
    const state = play(start, `seal-cave G5: ${faces}`);
    expect(terrainOn(state, 'G5')).toEqual(kinds);
    expect(state.turn).toBe(2);
  });

  test('the dice are those of its close assault', () => {
    const state = play(sealing({ G5: 'allies cavalry' }), 'seal-cave G5: flag star');
    expect(terrainOn(state, 'G5')).toEqual(['hill']);
  });

  test.each([
    [{ G5: 'allies infantry', H5: 'axis infantry' }, 'hill-cave', 'allies', 'enemy-adjacent'],
    [{ G5: 'allies artillery', I5: 'axis infantry' }, 'hill-cave', 'allies', 'no-cave'],
    [{ G5: 'axis infantry', I5: 'allies infantry' }, 'hill-cave', 'axis', 'no-cave'],
  ])('%j on a %s is refused', (units, cave, first, code) => {
    const state = sealing(units, cave, { first });
    expect(refusalOf(state, { type: 'seal-cave', unit: 'G5' }).code).toBe(code);
  });

  test.each([
    ['F5', ['seal-cave G5']],
    ['E5', []],
  ])('after a move from %s: %j', (from, expected) => {
    const setUp = { units: { [from]: 'allies infantry' }, terrain: { G5: 'hill-cave' } };
    const state = toBattle(command(setUp, from, `move ${from} G5`));
    expect(options(state, 'seal')).toEqual(expected);
  });
});
