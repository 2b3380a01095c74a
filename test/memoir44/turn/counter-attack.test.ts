import { expect, test } from 'vitest';
import { army, offered, orderable, orderAll, played } from '../commands.js';
import { eventsOf, figuresOn, finishTurn, options, play } from '../position.js';

const UNITS = {
  ...army('allies infantry', 'A1 G1 M1'),
  ...army('axis infantry', 'A9 B9 C9 G9 M9'),
};
const COUNTER = 'play-card counter-attack';

/** The Allies have played `line`, and both sides hold a Counter-Attack; the Axis, three cards. */
function after(line, spec = {}) {
  const hands = {
    allies: [line.split(/[ :]/)[0], 'counter-attack'],
    axis: ['counter-attack', 'probe-centre', 'probe-centre'],
  };
  const state = played(line, { units: UNITS, hands, ...spec });
  return state.turn === 1 ? finishTurn(state) : state;
}

test.each([
  ['probe-left', 'A9 B9'],
  ['attack-left', 'A9 B9 C9'],
  ['assault-right', 'M9'],
  ['probe-centre', 'G9'],
  ['pincer-move', 'A9 B9 M9'],
  ['direct-from-hq', 'A9 B9 C9 G9'],
  ['infantry-assault left', 'A9 B9 C9'],
  ['infantry-assault right', 'M9'],
  ['armor-assault', 'A9'],
  ['ambush', ''],
])('against %s it orders "%s"', (line, hexes) => {
  expect(orderAll(play(after(line), COUNTER))).toBe(hexes);
});

test('with no card before it, it orders nothing, and neither does a second', () => {
  const state = played('counter-attack', { units: UNITS, hands: { axis: ['counter-attack'] } });
  expect([state.turn, play(state, COUNTER).turn]).toEqual([2, 3]);
});

test('the Counter-Attack itself is discarded', () => {
  const state = play(after('probe-left'), COUNTER, 'end-orders');
  expect(state.discards).toEqual(['probe-left', 'counter-attack']);
});

test('the copier has the benefits of a card on which its enemy fell back', () => {
  const units = { G5: 'allies infantry', H5: 'axis armour' };
  const state = play(after('armor-assault', { units }), COUNTER, 'order H5');
  expect(play(state, 'attack H5 G5: star star star star').turn).toBe(3);
});

test('the copier picks the section of an Infantry Assault that had none', () => {
  const state = after('infantry-assault', { units: { A1: 'allies armour', M9: 'axis infantry' } });
  expect(offered(state, COUNTER)).toBe('left centre right');
});

test('a copied Recon draws two cards', () => {
  const state = play(after('recon-left'), COUNTER, 'end-orders');
  expect(eventsOf(state, 'card-drawn').map(({ side }) => side)).toEqual(['axis', 'axis']);
  expect(finishTurn(state).players.axis.hand).toHaveLength(3);
});

test("a copied Air Power rolls the copier's dice", () => {
  expect(figuresOn(play(after('air-power'), COUNTER, 'target G1: star'), 'G1')).toBe(3);
});

test("copied Medics roll for the copier's hand", () => {
  const state = after('medics-and-mechanics', { left: { G9: 1 } });
  expect(figuresOn(play(state, COUNTER, 'order G9: star star star'), 'G9')).toBe(4);
});

test("corner case 14: Their Finest Hour rolls for the copier's hand, and shuffles again", () => {
  const state = play(after('their-finest-hour: flag flag'), `${COUNTER}: flag flag flag`);
  expect([eventsOf(state, 'deck-rebuilt').length, state.discards]).toEqual([1, []]);
});

test.each(['probe-left', 'infantry-assault left'])(
  'corner case 14: two in a row give %s again',
  (line) => {
    expect(orderable(play(after(line), COUNTER, 'end-orders', COUNTER))).toBe('A1');
  },
);

test('corner case 15: a copied Behind Enemy Lines keeps its waivers, die and second move', () => {
  const units = { A9: 'axis infantry', E9: 'allies infantry' };
  const state = play(
    after('behind-enemy-lines', { units, terrain: { B9: 'forest', C9: 'wire' } }),
    COUNTER,
    'order A9',
    'move A9 D9',
    'attack D9 E9: star star star star',
  );
  expect(options(state)).toContain('move D9 A9');
});

test('an Ambush played in between does not change what is copied', () => {
  const units = { ...UNITS, A7: 'allies infantry', a8: 'axis infantry' };
  const hands = { axis: ['ambush', 'counter-attack'] };
  const state = play(
    played('probe-left', { units, hands }),
    'order A7',
    'attack A7 a8',
    'ambush: star star star star star star',
    COUNTER,
  );
  expect(orderable(state)).toBe('A9 B9 C9 a8');
});
