import { expect, test } from 'vitest';
import { army, orderAll, orderable, played, words } from '../../commands.js';
import { figuresOn, finishTurn, options, play } from '../../position.js';

const specialRules = { marines: 'allies' };
const [LEFT, CENTRE, RIGHT] = ['A1 B1 C1 A3 B3 C3', 'E1 F1 G1 E3 F3 G3', 'K1 L1 M1 K3 L3 M3'];
const everywhere = (unit) => ({ ...army(unit, `${LEFT} ${CENTRE} ${RIGHT}`), G9: 'axis infantry' });

test.each([
  ['recon-left', 'infantry', 2],
  ['probe-centre', 'infantry', 3],
  ['attack-right', 'infantry', 4],
  ['assault-left', 'infantry', 6],
  ['recon-in-force', 'infantry', 4],
  ['pincer-move', 'infantry', 5],
  ['general-advance', 'infantry', 7],
  ['direct-from-hq', 'infantry', 5],
  ['move-out', 'infantry', 5],
  ['armor-assault', 'armour', 5],
  ['firefight', 'infantry', 5],
  ['dig-in', 'infantry', 5],
  ['behind-enemy-lines', 'infantry', 2],
  ['infantry-assault left', 'infantry', 6],
  ['their-finest-hour: star', 'infantry', 1],
  ['close-assault', 'infantry', 0],
  ['ambush', 'infantry', 0],
  ['counter-attack', 'infantry', 0],
  ['move-out', 'armour', 2],
  ['armor-assault', 'infantry', 2],
  ['artillery-bombard', 'infantry', 2],
])('%s orders, of an army of %s, %i units', (card, type, count) => {
  const state = played(card, { specialRules, units: everywhere(`allies ${type}`) });
  expect(words(orderAll(state))).toHaveLength(count);
});

test("the extra order is one in all, and stays in the card's sections", () => {
  const state = played('pincer-move', { specialRules, units: everywhere('allies infantry') });
  expect(orderable(state)).toBe(`${LEFT} ${RIGHT}`);
  expect(orderAll(play(state, 'order M1', 'order M3', 'order L3'))).toBe('A1 B1');
});

test.each(['barrage', 'air-power'])('in the dark, %s orders one unit only', (card) => {
  const night = { ...specialRules, night: { rolledBy: 'axis' } };
  const state = played(card, { specialRules: night, units: everywhere('allies infantry') });
  expect(orderable(play(state, 'order A1'))).toBe('');
});

test('Barrage still has one target', () => {
  const units = { G1: 'allies infantry', G5: 'axis infantry', H5: 'axis infantry' };
  const state = play(played('barrage', { specialRules, units }), 'target G5: star star star star');
  expect(state.turn).toBe(2);
});

test.each([
  ['allies', 2],
  ['axis', 3],
])('with the Marines as the %s, the Axis copy of a Probe orders %i', (marines, count) => {
  const units = { G9: 'allies infantry', ...army('axis infantry', CENTRE) };
  const spec = { specialRules: { marines }, units, hands: { axis: ['counter-attack'] } };
  const state = play(finishTurn(played('probe-centre', spec)), 'play-card counter-attack');
  expect(words(orderAll(state))).toHaveLength(count);
});

test.each([
  ['star star', [4, 2], ['G1', 'G3']],
  ['flag armour', [3, 2], ['G3']],
])('corner case 32: each unit that Medics heals on %s is ordered', (faces, figures, movers) => {
  const units = { G1: 'allies infantry', G3: 'allies armour', G9: 'axis infantry' };
  const state = played('medics-and-mechanics', { specialRules, units, left: { G1: 3, G3: 1 } });
  const healed = play(state, 'order G1', `order G3: ${faces}`);
  expect([figuresOn(healed, 'G1'), figuresOn(healed, 'G3')]).toEqual(figures);
  expect([...new Set(options(healed, 'move ').map((line) => words(line)[1]))]).toEqual(movers);
});
