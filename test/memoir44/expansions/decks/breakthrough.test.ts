import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { army, offered, orderAll, orderable, played, words } from '../../commands.js';
import { figuresOn, finishTurn, options, play, position, terrainOn } from '../../position.js';
import { attacks, refusalOf } from '../../skirmish.js';

const board = 'breakthrough';
const units = { G5: 'allies infantry', H5: 'axis infantry' };

function cardsOf(spec) {
  const { deck, players } = position({ units, hands: null, ...spec });
  return [...deck, ...players.allies.hand, ...players.axis.hand];
}

test.each([
  ['breakthrough', undefined, 80],
  ['breakthrough', 'standard', 60],
  ['standard', 'breakthrough', 80],
  ['standard', undefined, 60],
  ['overlord', undefined, 60],
])('the %s board with the deck %s has %i cards', (board, deck, count) => {
  expect(cardsOf({ board, specialRules: deck && { deck } })).toHaveLength(count);
});

test.each([
  [1, 'close-assault dig-in behind-enemy-lines medics-and-mechanics barrage air-power'],
  [2, 'recon-left recon-centre recon-right pincer-move general-advance'],
  [2, 'ambush artillery-bombard firefight infantry-assault their-finest-hour'],
  [3, 'assault-left assault-centre assault-right'],
  [3, 'armor-assault counter-attack direct-from-hq move-out'],
  [4, 'attack-left attack-right recon-in-force'],
  [5, 'probe-left probe-right attack-centre'],
  [6, 'probe-centre'],
])('the deck has %i each of %s', (copies, cards) => {
  const deck = cardsOf({ board });
  for (const card of words(cards))
    expect(deck.filter((held) => held === card)).toHaveLength(copies);
});

describe('on the move', () => {
  const spread = { ...army('allies infantry', 'A1 B1 C1 G5 M1'), H5: 'axis infantry' };

  function moveAll(state) {
    const [line] = options(state, 'order-on-the-move');
    return line ? 1 + moveAll(play(state, line)) : 0;
  }

  test.each([
    ['recon-right', 2],
    ['probe-left', 2],
    ['attack-centre', 1],
    ['assault-left', 0],
    ['recon-in-force', 0],
    ['direct-from-hq', 0],
  ])('%s adds %i units', (card, count) => {
    expect(moveAll(played(card, { board, units: spread }))).toBe(count);
  });

  test("they come from any section, and use none of the card's own orders", () => {
    const state = played('probe-left', { board, units: spread });
    expect(offered(state, 'order-on-the-move')).toBe('A1 B1 C1 G5 M1');
    expect(orderAll(play(state, 'order-on-the-move A1', 'order-on-the-move M1'))).toBe('B1 C1');
    expect(offered(play(state, 'order A1', 'order B1'), 'order-on-the-move')).toBe('C1 G5 M1');
  });

  test('they move, but do not battle', () => {
    const state = played('attack-centre', { board, units: spread });
    const moving = play(state, 'order-on-the-move G5');
    expect(options(moving)).toContain('move G5 E5');
    expect(attacks(moving)).toEqual([]);
    expect(attacks(play(state, 'order G5'))).toEqual(['attack G5 H5']);
  });

  test('a card is spent on them or on a bridge, not on both', () => {
    const specialRules = { bridgeDemolition: [{ side: 'allies' }] };
    const terrain = { G9: 'river + bridge' };
    const state = played('probe-centre', { board, units: spread, specialRules, terrain });
    expect(options(play(state, 'order-on-the-move A1'), 'blow-bridge')).toEqual([]);
    expect(play(state, 'blow-bridge G9: flag flag').turn).toBe(2);
  });

  test('a Counter-Attack copies them', () => {
    const state = played('probe-left', {
      board,
      units: spread,
      hands: { axis: ['counter-attack'] },
    });
    const copied = play(finishTurn(state), 'play-card counter-attack');
    expect(options(copied)).toEqual(['order-on-the-move H5', 'end-orders']);
  });

  test.each([
    ['H5', 'not-your-unit'],
    ['A1', 'already-ordered'],
    ['M1', 'no-orders-left'],
    [99, 'no-such-unit'],
  ])('after the last such order, one for %s is refused with %s', (unit, code) => {
    const state = play(played('attack-left', { board, units: spread }), 'order-on-the-move A1');
    expect(refusalOf(state, { type: 'order-on-the-move', unit }).code).toBe(code);
  });
});

test.each([
  ['allies', 'H5'],
  ['axis', 'G5'],
])('Air Power rolls two dice for the %s', (first, target) => {
  const state = play(
    played('air-power', { board, first, units }),
    `target ${target}: star grenade`,
  );
  expect(figuresOn(state, target)).toBe(2);
});

test.each([
  ['infantry', 2],
  ['armour', 1],
  ['sniper', 1],
])('two stars of a Barrage leave %s with %i figures', (type, figures) => {
  const state = played('barrage', { board, units: { ...units, H5: `axis ${type}` } });
  const others = type === 'armour' ? 'infantry infantry' : 'armour armour';
  expect(figuresOn(play(state, `target H5: star star ${others}`), 'H5')).toBe(figures);
});

test('Dig In includes artillery', () => {
  const mixed = { ...units, A1: 'allies artillery', B1: 'allies armour' };
  const state = played('dig-in', { board, units: mixed });
  expect(orderable(state)).toBe('G5 A1');
  expect(terrainOn(play(state, 'order A1', 'end-orders'), 'A1')).toEqual(['sandbags']);
});

test.each([
  ['artillery', 'A1'],
  ['armour', 'A1 B1'],
])('Dig In, with only %s and armour, may order %s', (type, hexes) => {
  const guns = { A1: `allies ${type}`, B1: 'allies armour', H5: 'axis infantry' };
  expect(orderable(played('dig-in', { board, units: guns }))).toBe(hexes);
});

describe('Medics & Mechanics', () => {
  const hurt = { ...units, A1: 'allies infantry', C1: 'allies armour', E1: 'allies artillery' };
  const rolled = (faces, left = { A1: 1, C1: 2, E1: 1, H5: 1 }) =>
    played(`medics-and-mechanics: ${faces}`, { board, units: hurt, left });

  test.each([
    ['infantry flag flag grenade', 'A1'],
    ['armour flag flag grenade', 'C1'],
    ['star flag flag grenade', 'A1 C1 E1'],
    ['flag flag flag grenade', ''],
  ])('%s may go to "%s"', (faces, hexes) => {
    expect(offered(rolled(faces), 'treat')).toBe(hexes);
  });

  test('the player shares the dice, and each unit healed is ordered', () => {
    const state = play(rolled('star infantry infantry flag'), 'treat A1', 'treat A1', 'treat E1');
    expect(['A1', 'C1', 'E1'].map((name) => figuresOn(state, name))).toEqual([3, 2, 2]);
    const movers = new Set(options(state, 'move ').map((line) => words(line)[1]));
    expect([...movers]).toEqual(['A1', 'E1']);
  });

  test('no unit goes above its strength, and dice may be left', () => {
    const state = play(rolled('armour armour star flag'), 'treat C1');
    expect(options(state)).toEqual(['treat A1', 'treat E1', 'decline']);
    expect(options(play(state, 'decline'))).toContain('move C1 D1');
  });

  test('the hash goes by the dice, and not by their order', () => {
    const hash = (faces) => memoir44.hash(rolled(faces));
    expect(hash('star infantry flag armour')).toBe(hash('infantry armour star flag'));
    expect(hash('star infantry flag armour')).not.toBe(hash('star star flag armour'));
  });

  test('with no damaged unit nothing is rolled', () => {
    expect(rolled('', {}).turn).toBe(2);
  });

  test.each([
    ['G5', 'nothing-to-restore'],
    ['C1', 'no-matching-die'],
    ['H5', 'not-your-unit'],
    [99, 'no-such-unit'],
  ])('treating %s is refused with %s', (unit, code) => {
    expect(refusalOf(rolled('infantry flag flag flag'), { type: 'treat', unit }).code).toBe(code);
  });
});
