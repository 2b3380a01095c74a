import { describe, expect, test } from 'vitest';
import table from '../../../data/memoir44/terrain.json';
import { diceFor, figuresOn, options, play, reach, sees, terrainOn } from '../position.js';
import { attacks, command, offers, skirmish, toBattle } from '../skirmish.js';

const ARMS = ['infantry', 'armour', 'artillery'];

/** Kind; entry, dice lost against it and dice lost from it, by arm; blocks sight; flags ignored. */
const ROWS = [
  ['countryside', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['forest', 'stop stop stop', [1, 2, 0], [0, 0, 0], true, 0],
  ['hedgerow', 'stop stop stop', [1, 2, 0], [0, 0, 0], true, 0],
  ['town', 'stop stop stop', [1, 2, 0], [0, 2, 0], true, 0],
  ['church', 'stop stop stop', [1, 2, 0], [0, 2, 0], true, 1],
  ['hill', 'free free free', [1, 1, 0], [0, 0, 0], true, 0],
  // The climb takes 2 hexes of movement: all that infantry has, and more than artillery has.
  ['steep-hill', 'stop free no', [1, 1, 0], [0, 0, 0], true, 0],
  ['bluff', 'free free free', [1, 1, 0], [0, 0, 0], true, 0],
  ['cliff', 'free free free', [1, 1, 0], [0, 0, 0], true, 0],
  ['mountain', 'no no no', [2, 2, 0], [0, 0, 0], true, 0],
  ['beach', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['shore', 'stop stop stop', [0, 0, 0], [3, 3, 3], false, 0],
  ['ocean', 'stop stop stop', [0, 0, 0], [3, 3, 3], false, 0],
  ['river', 'no no no', [0, 0, 0], [0, 0, 0], false, 0],
  ['wide-river', 'no no no', [0, 0, 0], [0, 0, 0], false, 0],
  ['river + bridge', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['river + bridge-section orientation=4', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['bunker', 'free no no', [1, 2, 0], [0, 0, 0], true, 1],
  ['field-bunker', 'free no no', [1, 2, 0], [0, 0, 0], true, 1],
  ['sandbags', 'free free free', [1, 1, 0], [0, 0, 0], false, 1],
  ['sea-wall', 'free free free', [1, 1, 0], [0, 0, 0], false, 1],
  ['wire', 'stop stop stop', [0, 0, 0], [1, 0, 0], false, 0],
  ['hedgehog', 'free no no', [0, 0, 0], [0, 0, 0], false, 1],
  ['hill + impassable', 'no no no', [1, 1, 0], [0, 0, 0], true, 0],
  ['hill + impassable + blocks-artillery', 'no no no', [1, 1, 0], [0, 0, 0], true, 0],
  ['palm-forest', 'stop stop stop', [1, 2, 0], [0, 0, 0], true, 0],
  ['jungle', 'stop stop stop', [1, 2, 0], [0, 0, 0], true, 0],
  ['barracks', 'stop stop stop', [1, 2, 0], [0, 2, 0], true, 0],
  ['factory', 'stop stop stop', [1, 2, 0], [0, 2, 0], true, 0],
  ['lighthouse', 'stop stop stop', [1, 2, 0], [0, 2, 0], true, 0],
  ['power-plant', 'stop stop stop', [1, 2, 0], [0, 2, 0], true, 0],
  ['rail-station', 'stop stop stop', [1, 2, 0], [0, 2, 0], true, 0],
  ['prison-camp', 'stop stop stop', [1, 2, 0], [0, 2, 0], true, 1],
  ['radar-station', 'stop stop stop', [1, 2, 0], [0, 2, 0], true, 1],
  ['city-ruins', 'stop no no', [1, 2, 0], [0, 0, 0], true, 1],
  ['cemetery', 'free free free', [0, 0, 0], [0, 0, 0], false, 1],
  ['airfield', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['supply-depot', 'free free free', [0, 0, 0], [0, 0, 0], true, 0],
  ['headquarters', 'free free free', [0, 0, 0], [0, 0, 0], true, 0],
  ['hospital', 'free free free', [0, 0, 0], [0, 0, 0], true, 0],
  ['oasis', 'stop stop stop', [1, 1, 0], [0, 0, 0], true, 1],
  ['dam', 'free no no', [0, 0, 0], [0, 0, 0], true, 1],
  ['fortress', 'free no no', [1, 2, 0], [0, 0, 0], true, Infinity],
  ['hill-road', 'free free free', [1, 1, 0], [0, 0, 0], true, 0],
  ['hill-forest', 'stop stop stop', [1, 2, 0], [0, 0, 0], true, 0],
  ['hill-village', 'stop stop stop', [1, 2, 0], [0, 2, 0], true, 0],
  ['ridge', 'stop stop stop', [1, 1, 0], [0, 0, 0], true, 0],
  ['escarpment', 'no no no', [0, 0, 0], [0, 0, 0], true, 0],
  ['hill-cave', 'free no no', [1, 1, 0], [0, 0, 0], true, 0],
  ['mountain-cave', 'no no no', [2, 2, 0], [0, 0, 0], true, 0],
  ['high-ground', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['flooded-field', 'stop stop stop', [0, 0, 0], [0, 0, 0], false, 0],
  ['marsh', 'stop stop no', [0, 0, 0], [0, 0, 0], false, 0],
  ['rice-paddy', 'stop stop no', [0, 0, 0], [0, 0, 0], false, 0],
  ['wadi', 'free free free', [1, 1, 1], [0, 0, 0], false, 0],
  ['ravine', 'free no no', [0, 0, 0], [0, 0, 0], false, 1],
  ['trenches', 'stop stop no', [1, 1, 0], [0, 3, 0], false, 1],
  ['coastline', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['pier', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['lake', 'no no no', [0, 0, 0], [0, 0, 0], false, 0],
  ['ford', 'stop stop stop', [0, 0, 0], [1, 1, 1], false, 0],
  ['stream', 'stop stop stop', [0, 0, 0], [0, 0, 0], false, 0],
  ['frozen-river', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['road', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['railway', 'free stop stop', [0, 0, 0], [0, 0, 0], false, 0],
  ['level-crossing', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['river + pontoon', 'free free free', [0, 0, 0], [0, 0, 0], false, 0],
  ['river + rail-bridge', 'free stop stop', [0, 0, 0], [0, 0, 0], false, 0],
  ['river + broken-bridge', 'no no no', [0, 0, 0], [0, 0, 0], false, 0],
  ['stream + broken-bridge', 'stop stop stop', [0, 0, 0], [0, 0, 0], false, 0],
  ['dragons-teeth', 'stop no no', [0, 0, 0], [0, 0, 0], false, 0],
  ['road-block', 'stop no no', [1, 1, 0], [0, 0, 0], false, 1],
  ['minefield owner=allies', 'stop stop stop', [0, 0, 0], [0, 0, 0], false, 0],
  ['smoke', 'free free free', [0, 0, 0], [0, 0, 0], true, 0],
];

test('the table below has a row for every kind of terrain', () => {
  const kinds = new Set(ROWS.flatMap(([text]) => text.split(' + ').map((p) => p.split(' ')[0])));
  expect([...kinds].sort()).toEqual(Object.keys(table).sort());
});

describe.each(ROWS)('%s', (kind, entries, protection, penalty, blocks, flags) => {
  const terrain = { G5: kind };

  test.each(ARMS.map((arm, i) => [arm, entries.split(' ')[i]]))('entry by %s: %s', (arm, entry) => {
    // Rivers leave one way east, through G5.
    const banks = { f6: 'river', f4: 'river', ...terrain };
    const hexes = reach(skirmish({ units: { F5: `allies ${arm}` }, terrain: banks }), 'F5');
    expect(hexes.includes('G5')).toBe(entry !== 'no');
    expect(hexes.includes('H5')).toBe(entry === 'free' && arm !== 'artillery');
  });

  test('dice against it and from it', () => {
    const states = (side, other) =>
      ARMS.map((arm) =>
        skirmish({ units: { [side]: `allies ${arm}`, [other]: 'axis infantry' }, terrain }),
      );
    expect(states('F5', 'G5').map((state) => 3 - diceFor(state, 'F5', 'G5'))).toEqual(protection);
    expect(states('G5', 'F5').map((state) => 3 - diceFor(state, 'G5', 'F5'))).toEqual(penalty);
  });

  test('line of sight across it and into it', () => {
    const state = skirmish({ units: {}, terrain });
    expect(sees(state, 'F5', 'H5')).toBe(!blocks);
    expect(sees(state, 'E5', 'G5')).toBe(true);
  });

  test(`its occupant may ignore ${flags} flags`, () => {
    const units = { F5: 'allies artillery', G5: 'axis infantry' };
    const miss = protection[2] === 0 ? 'star' : '';
    const one = command({ units, terrain }, 'F5', `attack F5 G5: flag star ${miss}`);
    const two = command({ units, terrain }, 'F5', `attack F5 G5: flag flag ${miss}`);
    expect(offers(one).includes('hold')).toBe(flags >= 1);
    expect(offers(two).includes('hold')).toBe(flags >= 2);
  });
});

describe('battle in the turn of entry', () => {
  test.each([
    ...['forest', 'hedgerow', 'town', 'church'].flatMap((kind) => [
      [kind, 'infantry', false],
      [kind, 'special-forces', false],
      [kind, 'armour', false],
      [kind, 'resistance', true],
    ]),
    ...['hill', 'beach', 'wire', 'bunker', 'hedgehog', 'sandbags', 'river + bridge'].map((kind) => [
      kind,
      'infantry',
      true,
    ]),
    ['shore', 'resistance', false],
    ['ocean', 'infantry', false],
  ])('%s, %s: %s', (kind, type, battles) => {
    const units = { F5: `allies ${type}`, H5: 'axis infantry' };
    const state = command({ units, terrain: { G5: kind } }, 'F5', 'move F5 G5');
    expect(attacks(state)).toEqual(battles ? ['attack G5 H5'] : []);
  });

  test('a unit that starts in a forest, or leaves one, battles', () => {
    const setUp = {
      units: { F5: 'allies infantry', H5: 'axis infantry' },
      terrain: { F5: 'forest' },
    };
    expect(attacks(command(setUp, 'F5'))).toEqual(['attack F5 H5']);
    expect(attacks(command(setUp, 'F5', 'move F5 G5'))).toEqual(['attack G5 H5']);
  });
});

describe('several features, heights and owners', () => {
  test.each([
    ['armour', 'countryside', 'hill + bunker', 1],
    ['infantry', 'countryside', 'town + sandbags', 2],
    ['infantry', 'hill', 'hill', 3],
    ['armour', 'steep-hill', 'cliff', 3],
    ['infantry', 'hill', 'hill + sandbags', 2],
    ['infantry', 'hill', 'countryside', 3],
    ['infantry', 'wire', 'forest', 1],
    ['armour', 'town', 'hill', 0],
    ['armour', 'town + wire', 'countryside', 1],
    ['artillery', 'town', 'hill + bunker', 3],
    ['infantry', 'countryside', 'sea-wall owner=allies', 3],
    ['infantry', 'countryside', 'hill + bunker owner=allies', 2],
  ])('%s in %s against %s rolls %i', (type, own, theirs, dice) => {
    const units = { F5: `allies ${type}`, G5: 'axis infantry' };
    expect(diceFor(skirmish({ units, terrain: { F5: own, G5: theirs } }), 'F5', 'G5')).toBe(dice);
  });

  test.each([
    ['bunker owner=allies', 'attack F5 G5: flag star star', false],
    ['field-bunker', 'attack F5 G5: flag star', true],
  ])('corner case 30: the captor of a %s', (kind, attack, sheltered) => {
    const units = { F5: 'allies infantry', G5: 'axis infantry' };
    const state = command({ units, terrain: { G5: kind } }, 'F5', attack);
    expect(offers(state).includes('hold')).toBe(sheltered);
  });

  test('a bunker belongs to the side that starts in it, even once that side is gone', () => {
    const units = { F5: 'allies infantry', G5: 'axis infantry 1', H5: 'axis infantry' };
    const setUp = { units, terrain: { G5: 'bunker' } };
    const state = command(setUp, 'F5', 'attack F5 G5: grenade star', 'take-ground');
    expect(diceFor(state, 'H5', 'G5')).toBe(3);
  });

  test('a bunker that starts empty shelters whoever enters it', () => {
    const setUp = {
      units: { F5: 'allies infantry', H5: 'axis armour' },
      terrain: { G5: 'bunker' },
    };
    expect(diceFor(command(setUp, 'F5', 'move F5 G5'), 'H5', 'G5')).toBe(1);
  });

  test.each([
    ['artillery', 'bunker'],
    ['artillery', 'field-bunker'],
    ['armour', 'bunker'],
    ['armour', 'field-bunker'],
  ])('%s in a %s never leaves, and pays for the second flag', (type, kind) => {
    const setUp = { units: { F5: 'allies infantry', G5: `axis ${type} 2` }, terrain: { G5: kind } };
    expect(reach(skirmish(setUp), 'G5')).toEqual([]);
    expect(figuresOn(command(setUp, 'F5', 'attack F5 G5: flag star'), 'G5')).toBe(2);
    expect(figuresOn(command(setUp, 'F5', 'attack F5 G5: flag flag'), 'G5')).toBe(1);
  });
});

describe('obstacles that go', () => {
  test.each([
    ['sandbags', []],
    ['sea-wall', ['sea-wall']],
  ])('%s, when the occupant moves, retreats or dies', (kind, left) => {
    const setUp = { units: { F5: 'allies infantry', G5: 'axis infantry 2' } };
    const held = { ...setUp, terrain: { F5: kind, G5: kind } };
    expect(terrainOn(command(held, 'F5', 'move F5 E5'), 'F5')).toEqual(left);
    expect(terrainOn(command(held, 'F5', 'attack F5 G5: flag star', 'retreat g6'), 'G5')).toEqual(
      left,
    );
    const taken = command(held, 'F5', 'attack F5 G5: grenade grenade', 'take-ground');
    expect([terrainOn(taken, 'F5'), terrainOn(taken, 'G5')]).toEqual([left, left]);
  });

  const wired = (type) => ({
    units: { F5: `allies ${type}`, H5: 'axis infantry' },
    terrain: { G5: 'wire' },
  });

  test.each([
    ['infantry', ['wire']],
    ['artillery', ['wire']],
    ['armour', []],
  ])('wire after %s enters: %j', (type, left) => {
    expect(terrainOn(command(wired(type), 'F5', 'move F5 G5'), 'G5')).toEqual(left);
  });

  test('infantry removes wire instead of battling', () => {
    const state = command(wired('infantry'), 'F5', 'move F5 G5', 'remove-wire G5');
    expect(terrainOn(state, 'G5')).toEqual([]);
    expect(attacks(state)).toEqual([]);
  });

  test.each([
    ['infantry', []],
    ['special-forces', ['remove-wire G5']],
  ])('%s after two hexes: %j', (type, expected) => {
    const setUp = { units: { E5: `allies ${type}` }, terrain: { G5: 'wire' } };
    expect(options(toBattle(command(setUp, 'E5', 'move E5 G5')), 'remove')).toEqual(expected);
  });

  test('armour that retreats into wire leaves it', () => {
    const setUp = { units: { F5: 'allies infantry', G5: 'axis armour' }, terrain: { g6: 'wire' } };
    const state = play(command(setUp, 'F5', 'attack F5 G5: flag star star'), 'retreat g6');
    expect(terrainOn(state, 'g6')).toEqual(['wire']);
  });
});
