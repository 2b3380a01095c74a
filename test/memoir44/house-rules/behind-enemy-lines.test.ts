import { expect, test } from 'vitest';
import { eventsOf, figuresOn, options, play } from '../position.js';
import { attacks, refusalOf } from '../skirmish.js';
import { effectsOf, hexesEast, reloaded, withCard } from './fronts.js';

const id = 'behind-enemy-lines';

const first = (terrain, rules = [id], units = {}) =>
  withCard(id, { rules, terrain, units: { A5: 'allies infantry', ...units } }, 'order A5');
const second = (terrain, rules) => reloaded(play(first(terrain, rules), 'end-moves'));

test.each([
  [{}, 3],
  [{ B5: 'forest' }, 2],
  [{ B5: 'forest', C5: 'forest' }, 2],
  [{ B5: 'wire', a4: 'town', a6: 'town' }, 1],
  [{ B5: 'steep-hill' }, 2],
  [{ A5: 'hedgerow' }, 1],
  [{ A5: 'beach' }, 2],
])(
  'over %j the second move goes %i hexes; the first, and the official second, 3',
  (terrain, hexes) => {
    expect(hexesEast(second(terrain), 'A5')).toBe(hexes);
    expect([hexesEast(first(terrain), 'A5'), hexesEast(second(terrain, []), 'A5')]).toEqual([3, 3]);
  },
);

test('it is the move after a battle that obeys terrain, and the card keeps its die', () => {
  const state = first({ B5: 'forest', E5: 'forest' }, [id], { d6: 'axis infantry' });
  const fought = play(state, 'move A5 D5', 'attack D5 d6: star star star star');
  expect(hexesEast(fought, 'D5')).toBe(2);
  expect(refusalOf(fought, { type: 'move', unit: 'D5', to: 'G5' })).toMatchObject({ rule: id });
  expect(effectsOf(play(fought, 'move D5 E5'), id)).toEqual(['terrain-obeyed']);
  expect(effectsOf(play(fought, 'move D5 C5'), id)).toEqual([]);
});

test('ice is tested on the second move only', () => {
  const terrain = { B5: 'frozen-river' };
  expect(eventsOf(play(first(terrain), 'move A5 B5'), 'rolled')).toEqual([]);
  expect(figuresOn(play(second(terrain), 'move A5 B5: star flag'), 'B5')).toBe(3);
});

test('mines stop the second move, and go off at once', () => {
  const terrain = { B5: 'minefield owner=axis' };
  expect(play(first(terrain), 'move A5 D5').events.map(({ type }) => type)).toEqual(
    Array(3).fill('moved'),
  );
  const state = play(second(terrain), 'move A5 B5');
  expect([eventsOf(state, 'terrain-removed').length, state.turn]).toEqual([1, 2]);
});

test('impassable terrain and the ban on battle in woods hold as officially', () => {
  expect(options(first({ B5: 'river' }))).not.toContain('move A5 B5');
  const state = first({ B5: 'forest' }, [id], { C5: 'axis infantry' });
  expect(attacks(play(state, 'move A5 B5'))).toEqual([]);
});

test('a first move that ends in a forest leaves the second whole', () => {
  expect(hexesEast(play(first({ D5: 'forest' }), 'move A5 D5'), 'D5')).toBe(3);
});
