import { describe, expect, test } from 'vitest';
import { orderable, played } from '../../commands.js';
import { diceFor, figuresOn, finishTurn, play, reach, sees } from '../../position.js';
import { attacks, command, offers, skirmish } from '../../skirmish.js';

// Entry, cover, sight and flags are in board/terrain.test.ts. These are the table's other columns.

/** Kind; then for infantry and armour that enter it: whether they battle, and take ground. */
const ENTERING = [
  ...'palm-forest barracks factory lighthouse power-plant rail-station prison-camp hill-forest hill-village'
    .split(' ')
    .map((kind) => [kind, 'none', 'none']),
  ...'cemetery airfield supply-depot headquarters hospital hill-road high-ground wadi coastline pier stream road railway level-crossing pontoon rail-bridge smoke'
    .split(' ')
    .map((kind) => [kind, 'ground', 'ground']),
  ...'dam fortress hill-cave ravine'.split(' ').map((kind) => [kind, 'ground']),
  ['jungle', 'ground', 'ground'],
  ['radar-station', 'battle', 'battle'],
  ['oasis', 'battle', 'battle'],
  ['ridge', 'battle', 'battle'],
  ['ford', 'battle', 'battle'],
  ['minefield owner=allies', 'battle', 'battle'],
  ['flooded-field', 'battle', 'none'],
  ['marsh', 'battle', 'none'],
  ['rice-paddy', 'battle', 'none'],
  ['trenches', 'battle', 'none'],
  ['city-ruins', 'none'],
  ['dragons-teeth', 'battle'],
  ['road-block', 'battle'],
].flatMap(([kind, ...byArm]) =>
  byArm.map((does, arm) => [['infantry', 'armour'][arm], kind, does]),
);

/** Attacks with a grenade on every die. */
const crush = (state, from, to) =>
  play(state, `attack ${from} ${to}: ${'grenade '.repeat(diceFor(state, from, to))}`);

test.each(ENTERING)('%s that enters %s: %s', (type, G5, does) => {
  const units = { F5: `allies ${type}`, H5: 'axis infantry 1' };
  const state = command({ units, terrain: { G5 } }, 'F5', 'move F5 G5');
  expect(attacks(state)).toEqual(does === 'none' ? [] : ['attack G5 H5']);
  if (does === 'none') return;
  expect(offers(crush(state, 'G5', 'H5')).includes('take-ground')).toBe(does === 'ground');
});

test.each([
  ...'jungle ford stream marsh flooded-field trenches railway pier oasis'
    .split(' ')
    .map((kind) => ['armour', kind, true]),
  ...'city-ruins dam fortress hill-cave ravine dragons-teeth road-block lake escarpment'
    .split(' ')
    .map((kind) => ['armour', kind, false]),
  ...'marsh rice-paddy trenches'.split(' ').map((kind) => ['artillery', kind, false]),
])('%s retreats into %s: %s', (type, g6, open) => {
  const units = { F5: 'allies infantry', G5: `axis ${type}` };
  const state = command(
    { units, terrain: { g6, f6: 'river' } },
    'F5',
    'attack F5 G5: flag star star',
  );
  expect(figuresOn(state, 'g6') > 0).toBe(open);
});

describe.each(['marsh', 'rice-paddy', 'flooded-field'])('leaving %s', (F5) => {
  const setUp = (type) => ({
    units: { F5: `allies ${type}`, H5: 'axis infantry' },
    terrain: { F5 },
  });

  test('takes the whole move', () => {
    expect(reach(skirmish(setUp('armour')), 'F5')).toHaveLength(6);
  });

  test('costs armour its battle, but not infantry', () => {
    expect(attacks(command(setUp('armour'), 'F5', 'move F5 G5'))).toEqual([]);
    expect(attacks(command(setUp('infantry'), 'F5', 'move F5 G5'))).toEqual(['attack G5 H5']);
  });

  test('armour takes ground out of it, without an overrun', () => {
    const { units, terrain } = setUp('armour');
    const state = command({ units: { ...units, G5: 'axis infantry 1' }, terrain }, 'F5');
    expect(offers(play(crush(state, 'F5', 'G5'), 'take-ground'))).toEqual([]);
  });
});

test.each([
  ['flooded-field', false],
  ['marsh', true],
])('%s is entered as a second step: %s', (G5, open) => {
  const state = skirmish({ units: { E5: 'allies infantry' }, terrain: { G5 } });
  expect(reach(state, 'E5').includes('G5')).toBe(open);
});

test('a move over coastline is two hexes at most', () => {
  const state = skirmish({ units: { E5: 'allies armour' }, terrain: { F5: 'coastline' } });
  expect(reach(state, 'E5')).toContain('G5');
  expect(reach(state, 'E5')).not.toContain('H5');
});

test('armour cannot climb a bluff from coastline', () => {
  const terrain = { F5: 'coastline', G5: 'bluff', f6: 'river', f4: 'river' };
  expect(reach(skirmish({ units: { F5: 'allies armour' }, terrain }), 'F5')).not.toContain('G5');
});

test.each([
  ['marsh', false],
  ['rice-paddy', false],
  ['forest', false],
  ['town', false],
  ['jungle', true],
  ['railway', true],
  ['coastline', true],
])('corner case 19: armour that takes ground into %s overruns: %s', (G5, overruns) => {
  const units = { F5: 'allies armour', G5: 'axis infantry 1', H5: 'axis infantry' };
  const hands = { allies: ['direct-from-hq', 'probe-centre'], axis: ['probe-left'] };
  const ordered = command({ units, terrain: { G5 }, hands }, 'F5');
  const taken = play(crush(ordered, 'F5', 'G5'), 'take-ground');
  expect(offers(taken).includes('attack G5 H5')).toBe(overruns);

  const theirs = overruns ? finishTurn(taken) : taken;
  const ours = finishTurn(play(theirs, 'play-card probe-left'));
  expect(attacks(play(ours, 'play-card probe-centre', 'order G5'))).toEqual(['attack G5 H5']);
});

test.each([
  ['infantry', true],
  ['armour', false],
])('%s in trenches may ignore a flag: %s', (type, may) => {
  const units = { F5: 'allies infantry', G5: `axis ${type}` };
  const state = command({ units, terrain: { G5: 'trenches' } }, 'F5', 'attack F5 G5: flag star');
  expect(offers(state).includes('hold')).toBe(may);
});

describe.each([
  ['hill-road', 3],
  ['ridge', 3],
  ['hill-cave', 3],
  ['hill-forest', 2],
  ['hill-village', 2],
])('%s is as high as a hill', (kind, dice) => {
  test(`a hill gives no cover against it, and infantry on a hill rolls ${dice} at it`, () => {
    const units = { F5: 'allies infantry', G5: 'axis infantry' };
    const state = skirmish({ units, terrain: { F5: kind, G5: 'hill' } });
    expect([diceFor(state, 'F5', 'G5'), diceFor(state, 'G5', 'F5')]).toEqual([3, dice]);
  });

  test('it is part of a plateau, where only woods and houses block', () => {
    const seesAcross = (F5, G5) =>
      sees(skirmish({ units: {}, terrain: { F5, G5, H5: 'hill' } }), 'F5', 'H5');
    expect(seesAcross(kind, 'hill')).toBe(true);
    expect(seesAcross('hill', kind)).toBe(dice === 3);
  });

  test('it leads to a mountain', () => {
    const terrain = { F5: kind, G5: 'mountain' };
    expect(reach(skirmish({ units: { F5: 'allies infantry' }, terrain }), 'F5')).toContain('G5');
  });
});

describe('fortresses', () => {
  const setUp = (type) => ({
    units: { F5: 'allies artillery', G5: `axis ${type}` },
    terrain: { G5: 'fortress' },
  });

  test('corner case 30: whoever holds it may ignore every flag, or retreat', () => {
    const state = command(setUp('infantry'), 'F5', 'attack F5 G5: flag flag flag');
    expect(offers(state)).toEqual(['hold', 'retreat f6', 'retreat g6']);
    expect(figuresOn(play(state, 'hold'), 'G5')).toBe(4);
  });

  test('corner case 30: whoever holds it has its cover', () => {
    const units = { F5: 'allies armour', G5: 'axis infantry' };
    expect(diceFor(skirmish({ ...setUp('infantry'), units }), 'F5', 'G5')).toBe(1);
  });

  test('artillery set up in one never leaves, and loses nothing to flags', () => {
    expect(reach(skirmish(setUp('artillery')), 'G5')).toEqual([]);
    const state = command(setUp('artillery'), 'F5', 'attack F5 G5: flag flag flag');
    expect(figuresOn(state, 'G5')).toBe(2);
  });

  test.each([
    ['barrage', 'flag star star star'],
    ['air-power', 'flag armour'],
  ])('corner case 12: a flag of %s moves its occupant', (card, faces) => {
    const state = play(played(card, setUp('infantry')), `target G5: ${faces}`);
    expect(offers(state)).toEqual(['retreat f6', 'retreat g6']);
  });
});

test('corner case 29: Dig In passes over fords and the sea', () => {
  const units = { A9: 'axis infantry' };
  const terrain = { C5: 'ford', E5: 'ocean', G5: 'stream', I5: 'ford + bridge' };
  for (const hex in terrain) units[hex] = 'allies infantry';
  expect(orderable(played('dig-in', { units, terrain }))).toBe('G5 I5');
});
