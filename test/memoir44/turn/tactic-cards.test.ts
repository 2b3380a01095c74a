import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { army, offered, orderable, orderAll, played, words } from '../commands.js';
import { eventsOf, figuresOn, options, play, position, terrainOn } from '../position.js';

const FAR = { M9: 'axis infantry' };
const canMove = (state, from, to) => options(state).includes(`move ${from} ${to}`);

describe('who is ordered', () => {
  const units = {
    ...army('allies artillery', 'A1 B1 G1 L1 M1'),
    ...army('allies armour', 'A3 B3 G3 M3'),
    L3: 'allies elite-armour',
    A5: 'allies special-forces',
    B5: 'allies resistance',
    ...army('allies infantry', 'C5 D5 d4 G5 M5'),
    ...FAR,
  };

  test.each([
    ['direct-from-hq', 'A1 B1 G1 L1 M1 A3 B3 G3 M3 L3 A5 B5 C5 D5 d4 G5 M5', 4],
    ['firefight', 'A1 B1 G1 L1 M1 A3 B3 G3 M3 L3 A5 B5 C5 D5 d4 G5 M5', 4],
    ['move-out', 'A5 B5 C5 D5 d4 G5 M5', 4],
    ['dig-in', 'A5 B5 C5 D5 d4 G5 M5', 4],
    ['behind-enemy-lines', 'A5 B5 C5 D5 d4 G5 M5', 1],
    ['infantry-assault left', 'A5 B5 C5 D5 d4', 5],
    ['infantry-assault centre', 'd4 G5', 2],
    ['infantry-assault right', 'M5', 1],
    ['armor-assault', 'A3 B3 G3 M3 L3', 4],
    ['artillery-bombard', 'A1 B1 G1 L1 M1', 5],
  ])('%s chooses among %s, and orders %i', (card, hexes, most) => {
    const state = played(card, { units });
    expect(orderable(state)).toBe(hexes);
    expect(words(orderAll(state))).toHaveLength(most);
  });
});

describe('fallbacks', () => {
  test.each([
    ['move-out', 'armour'],
    ['infantry-assault', 'armour'],
    ['dig-in', 'armour'],
    ['behind-enemy-lines', 'armour'],
    ['armor-assault', 'infantry'],
    ['artillery-bombard', 'infantry'],
  ])('%s, for a side with only %s, gives one plain order', (card, type) => {
    const units = { ...army(`allies ${type}`, 'G5 A1 M1'), I5: 'axis infantry' };
    const state = played(card, { units });
    expect([orderable(state), orderAll(state)]).toEqual(['G5 A1 M1', 'G5']);
    const next = play(state, 'order G5', 'move G5 H5', 'attack H5 I5: star star star');
    expect([next.turn, terrainOn(next, 'G5'), terrainOn(next, 'H5')]).toEqual([2, [], []]);
  });

  test.each(['infantry-assault', 'behind-enemy-lines'])('%s lends artillery no speed', (card) => {
    const state = play(played(card, { units: { A1: 'allies artillery', ...FAR } }), 'order A1');
    expect(offered(state, 'move A1').split(' ').sort()).toEqual(['B1', 'a2']);
  });

  test('a unit that has been eliminated does not prevent the fallback', () => {
    const units = { G5: 'allies armour 1', A1: 'allies infantry', H5: 'axis infantry' };
    const hands = { allies: ['armor-assault'] };
    const state = played('barrage', { first: 'axis', units, hands });
    const next = play(state, 'target G5: grenade star star star', 'play-card armor-assault');
    expect(orderable(next)).toBe('A1');
  });

  test.each([
    ['infantry-assault right', { A1: 'allies infantry', M1: 'allies armour', ...FAR }],
    ['close-assault', { A1: 'allies infantry', L9: 'allies artillery', ...FAR }],
    ['firefight', { L9: 'allies infantry', ...FAR }],
    ['medics-and-mechanics', { A1: 'allies infantry', ...FAR }],
    ['ambush', { A1: 'allies infantry', ...FAR }],
  ])('%s does not fall back', (card, units) => {
    expect(played(card, { units }).turn).toBe(2);
  });
});

describe('Infantry Assault', () => {
  const ordered = (type, terrain = {}) => {
    const units = { E5: `allies ${type}`, I5: 'axis infantry' };
    return play(played('infantry-assault centre', { units, terrain }), 'order E5');
  };

  describe.each(['infantry', 'special-forces', 'resistance'])('%s', (type) => {
    test('goes 2 and battles', () => {
      expect(play(ordered(type), 'move E5 G5', 'attack G5 I5: star star').turn).toBe(2);
    });

    test('goes 3 without battle, and no further', () => {
      expect(canMove(ordered(type), 'E5', 'A5')).toBe(false);
      expect(play(ordered(type), 'move E5 H5').turn).toBe(2);
    });
  });

  test('terrain still stops it, and forbids its battle', () => {
    expect(play(ordered('infantry', { F5: 'forest' }), 'move E5 F5').turn).toBe(2);
  });
});

describe('Armor Assault', () => {
  test.each([
    ['adds a die in close assault', 'H5', 'star star star star'],
    ['adds none at range', 'I5', 'star star star'],
  ])('%s', (_, target, faces) => {
    const units = { G5: 'allies armour', [target]: 'axis infantry' };
    const state = play(played('armor-assault', { units }), 'order G5');
    expect(play(state, `attack G5 ${target}: ${faces}`).turn).toBe(2);
  });
});

test.each([
  ['armor-assault', 'I5', 4],
  ['armor-assault', 'J5', 3],
  ['close-assault', 'I5', 3],
  ['close-assault', 'J5', 3],
  ['their-finest-hour: armour', 'I5', 4],
  ['their-finest-hour: armour', 'J5', 4],
])('under %s, an overrun from H5 on %s rolls %i dice', (card, target, dice) => {
  const units = { G5: 'allies armour', H5: 'axis infantry 1', [target]: 'axis infantry' };
  const state = play(
    played(card, { units }),
    'order G5',
    'attack G5 H5: grenade star star star',
    'take-ground',
    `attack H5 ${target}: ${'star '.repeat(dice)}`,
  );
  expect(eventsOf(state, 'attacked')[0].kind).toBe('overrun');
});

describe('Artillery Bombard', () => {
  const units = {
    G5: 'allies artillery',
    G3: 'allies artillery',
    ...army('axis infantry', 'I5 G7'),
  };
  const ordered = () => play(played('artillery-bombard', { units }), 'order G5', 'order G3');
  const miss = 'attack G5 I5: star star star';

  test('a gun moves up to 3', () => {
    expect(['D5', 'C5'].map((to) => canMove(ordered(), 'G5', to))).toEqual([true, false]);
  });

  test('a gun that has moved does not fire', () => {
    expect(offered(play(ordered(), 'move G5 F5', 'end-moves'), 'attack')).toBe('G3 I5 G3 G7');
  });

  test.each(['I5', 'G7'])('a gun fires twice, the second time at %s', (target) => {
    const state = play(ordered(), miss, `attack G5 ${target}: star star star`);
    expect(offered(state, 'attack')).toBe('G3 I5 G3 G7');
  });

  test('the two shots come one after the other', () => {
    const state = play(ordered(), miss, 'attack G3 I5: star star');
    expect(offered(state, 'attack')).toBe('G3 I5 G3 G7');
  });

  test('a gun in a bunker still cannot move', () => {
    const state = played('artillery-bombard', { units, terrain: { G5: 'bunker' } });
    expect(options(play(state, 'order G5', 'end-orders'), 'move')).toEqual([]);
  });
});

describe('Close Assault', () => {
  test('orders all infantry and armour next to an enemy', () => {
    const units = {
      ...army('allies infantry', 'F5 H5 f6 A1'),
      ...army('allies armour', 'g6 f4 M1'),
      g4: 'allies artillery',
      G5: 'axis infantry',
    };
    expect(orderAll(played('close-assault', { units }))).toBe('F5 H5 f6 g6 f4');
  });

  test('they do not move, roll a die more, and cannot fire once the enemy has gone', () => {
    const units = { ...army('allies infantry', 'F5 H5'), G5: 'axis infantry 1', H7: 'axis armour' };
    const state = play(played('close-assault', { units }), 'order F5', 'order H5');
    expect(options(state)).toEqual(['attack F5 G5', 'attack H5 G5', 'end-battles']);
    expect(play(state, 'attack F5 G5: grenade star star star', 'decline').turn).toBe(2);
  });
});

describe('Firefight', () => {
  test('leaves out units next to an enemy', () => {
    const units = { ...army('allies infantry', 'G5 F5'), H5: 'axis infantry' };
    expect(orderable(played('firefight', { units }))).toBe('F5');
  });

  test.each([
    ['infantry', 'I5', 3],
    ['infantry', 'J5', 2],
    ['armour', 'J5', 4],
    ['artillery', 'M5', 2],
  ])('%s on G5 stays, and rolls at %s %i dice', (type, target, dice) => {
    const units = { G5: `allies ${type}`, [target]: 'axis infantry' };
    const state = play(played('firefight', { units }), 'order G5');
    expect(options(state)).toEqual([`attack G5 ${target}`, 'end-battles']);
    expect(play(state, `attack G5 ${target}: ${'star '.repeat(dice)}`).turn).toBe(2);
  });

  test('the die does not lengthen the range', () => {
    const units = { G5: 'allies infantry', K5: 'axis infantry' };
    expect(play(played('firefight', { units }), 'order G5').turn).toBe(2);
  });

  test.each([
    ['corner case 31: an enemy that retreats next to a unit stops its fire', 'g6', ''],
    ['an enemy that retreats elsewhere does not', 'f6', 'H7 f6'],
  ])('%s', (_, to, attacks) => {
    const units = { ...army('allies infantry', 'G3 H7'), G5: 'axis infantry' };
    const state = play(
      played('firefight', { units }),
      'order G3',
      'order H7',
      'attack G3 G5: flag star star',
      `retreat ${to}`,
    );
    expect(offered(state, 'attack')).toBe(attacks);
  });
});

describe('Dig In', () => {
  test('the units get sandbags, one to a hex, and do nothing else', () => {
    const units = { ...army('allies infantry', 'G5 F5 E5'), H5: 'axis infantry' };
    const start = played('dig-in', { units, terrain: { F5: 'sandbags' } });
    const state = play(start, 'order G5', 'order F5', 'end-orders');
    const laid = words('G5 F5 E5').map((hex) => terrainOn(state, hex));
    expect([state.turn, laid]).toEqual([2, [['sandbags'], ['sandbags'], []]]);
  });

  test('corner case 29: nobody digs in at sea', () => {
    const units = { ...army('allies infantry', 'G1 g2 G3'), ...FAR };
    expect(orderable(played('dig-in', { units, face: 'beach' }))).toBe('G3');
  });
});

describe('Behind Enemy Lines', () => {
  const units = { A9: 'allies infantry', E9: 'axis infantry 2', a8: 'allies armour', ...FAR };
  const ordered = (terrain = {}, rest = {}) =>
    play(played('behind-enemy-lines', { units, terrain, ...rest }), 'order A9');

  test('it moves 3, battles with a die more, takes ground, and moves 3 again', () => {
    const state = play(
      ordered(),
      'move A9 D9',
      'attack D9 E9: grenade grenade star star',
      'take-ground',
    );
    expect(['H9', 'I9'].map((to) => canMove(state, 'E9', to))).toEqual([true, false]);
    expect(play(state, 'move E9 H9').turn).toBe(2);
  });

  test('it moves again without a battle, and does not battle afterwards', () => {
    const state = play(ordered(), 'move A9 D9', 'end-battles', 'move D9 d8', 'end-moves');
    expect(state.turn).toBe(2);
  });

  test('the die is added at range too', () => {
    const state = play(ordered(), 'move A9 C9', 'attack C9 E9: grenade star star');
    expect(figuresOn(state, 'E9')).toBe(1);
  });

  test.each([
    ['forest', true],
    ['town', true],
    ['hedgerow', true],
    ['wire', true],
    ['steep-hill', true],
    ['beach', true],
    ['river', false],
  ])('passing through two hexes of %s: %s', (kind, passes) => {
    expect(canMove(ordered({ B9: kind, C9: kind }), 'A9', 'D9')).toBe(passes);
  });

  test('units still bar the way', () => {
    const state = ordered({}, { units: { ...units, C9: 'axis infantry' } });
    expect(['C9', 'D9'].map((to) => canMove(state, 'A9', to))).toEqual([false, false]);
  });

  test('it cannot battle on entering a forest, but moves on', () => {
    const state = play(ordered({ D9: 'forest' }), 'move A9 D9');
    expect([options(state, 'attack'), canMove(state, 'D9', 'A9')]).toEqual([[], true]);
  });

  test('corner case 17: a fallback unit gets neither the die nor the second move', () => {
    const state = played('behind-enemy-lines', {
      units: { G5: 'allies armour', H5: 'axis armour' },
    });
    expect(play(state, 'order G5', 'attack G5 H5: star star star').turn).toBe(2);
  });

  test('a unit lost on the way has no second move, and the game can be saved', () => {
    const state = play(
      ordered({}, { left: { A9: 1 }, hands: { axis: ['ambush'] } }),
      'move A9 D9',
      'attack D9 E9',
      'ambush: grenade star star',
    );
    expect(state.turn).toBe(2);
    expect(memoir44.load(memoir44.save(state))).toEqual(state);
  });
});

describe('Medics & Mechanics', () => {
  const hands = { allies: ['medics-and-mechanics', 'probe-left', 'probe-right'] };
  const treated = (unit, faces) => {
    const units = { G5: `allies ${unit}`, H5: 'axis infantry' };
    const state = played('medics-and-mechanics', { units, hands, left: { G5: 1 } });
    return play(state, `order G5: ${faces}`);
  };

  test('it picks one damaged unit of its own side', () => {
    const units = { ...army('allies infantry', 'A1 B1 C1'), D1: 'allies infantry 2', ...FAR };
    const state = played('medics-and-mechanics', { units, left: { A1: 3, B1: 1, M9: 1 } });
    expect(orderable(state)).toBe('A1 B1');
    expect(orderable(play(state, 'order A1: star'))).toBe('');
  });

  test.each([
    ['infantry', 'infantry star armour', 3],
    ['infantry', 'grenade flag armour', 1],
    ['armour', 'armour infantry grenade', 2],
    ['armour', 'armour star star', 3],
    ['artillery', 'infantry armour grenade', 1],
    ['artillery', 'star flag flag', 2],
  ])('one figure of %s, on %s, becomes %i', (unit, faces, figures) => {
    expect(figuresOn(treated(unit, faces), 'G5')).toBe(figures);
  });

  test.each([
    ['infantry 2', 2],
    ['armour 4', 4],
  ])('corner case 32: %s is restored to the %i that it started with', (unit, figures) => {
    expect(figuresOn(treated(unit, 'star star star'), 'G5')).toBe(figures);
  });

  test('the unit is ordered only if a figure came back', () => {
    const healed = treated('infantry', 'star flag flag');
    expect(play(healed, 'move G5 g6', 'attack g6 H5: star star star').turn).toBe(2);
    expect(treated('infantry', 'flag flag flag').turn).toBe(2);
  });
});

describe('Their Finest Hour', () => {
  const units = {
    ...army('allies infantry', 'A1 G5'),
    ...army('allies armour', 'B1 M1'),
    C1: 'allies artillery',
    I5: 'axis infantry',
  };
  const hands = { allies: ['their-finest-hour', 'probe-left', 'probe-right'] };
  const rolled = (faces) => played(`their-finest-hour: ${faces}`, { units, hands });

  test.each([
    ['infantry infantry infantry', '', 'A1 G5'],
    ['armour grenade flag', '', 'B1 M1'],
    ['grenade flag flag', '', ''],
    ['star flag flag', '', 'A1 G5 B1 M1 C1'],
    ['infantry armour flag', 'A1', 'B1 M1'],
    ['infantry star flag', 'A1', 'G5 B1 M1 C1'],
    ['infantry star flag', 'C1', 'A1 G5'],
    ['infantry armour star', 'A1 G5', 'B1 M1'],
  ])('on %s, with "%s" ordered, it can order "%s"', (faces, ordered, left) => {
    const lines = words(ordered).map((hex) => `order ${hex}`);
    expect(orderable(play(rolled(faces), ...lines))).toBe(left);
  });

  test.each(['infantry', 'star'])('a unit ordered by the %s rolls a die more', (face) => {
    const state = play(rolled(`${face} flag flag`), 'order G5', 'attack G5 I5: star star star');
    expect(state.turn).toBe(2);
  });

  test('the deck, the discards and the card are shuffled together before the draw', () => {
    const start = position({ units, hands });
    start.discards = start.deck.splice(10);
    const dice = memoir44.namedDice(['flag', 'flag', 'flag'], createRng(1));
    const state = memoir44.applyAction(start, { type: 'play-card', card: hands.allies[0] }, dice);
    expect([state.discards, state.deck.length]).toEqual([[], 52]);
    expect(state.events.slice(-3, -1).map(({ type }) => type)).toEqual([
      'deck-rebuilt',
      'card-drawn',
    ]);
  });
});
