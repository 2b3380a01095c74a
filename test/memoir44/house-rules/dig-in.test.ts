import { expect, test } from 'vitest';
import { airPosition, sortie } from '../expansions/air/air.js';
import { diceFor, explain, finishTurn, options, play, terrainOn } from '../position.js';
import { skirmish } from '../skirmish.js';
import { effectsOf, reloaded, withCard } from './fronts.js';

const id = 'dig-in';
const UNITS = { G5: 'allies infantry', I5: 'axis armour' };
const hands = { allies: [id, 'probe-centre', 'probe-left'] };

const digIn = (state, name = 'G5') => play(state, `play-card ${id}`, `order ${name}`, 'end-orders');
const start = (setUp) => skirmish({ rules: [id], units: UNITS, hands, ...setUp });
const hides = (state, name) => effectsOf(digIn(state, name), id).includes('camouflaged');

test('a unit that digs in has sandbags, and cannot be fired on from a distance', () => {
  const state = reloaded(digIn(start()));
  expect([terrainOn(state, 'G5').at(-1), effectsOf(state, id)]).toEqual([
    'sandbags',
    ['camouflaged'],
  ]);
  expect(explain(state, 'I5', 'G5').dice).toBe(0);
  expect(diceFor(digIn(start({ rules: [] })), 'I5', 'G5')).toBe(2);
});

test('every unit of the card is judged by itself: not one next to an enemy', () => {
  const units = { ...UNITS, J5: 'allies infantry', G3: 'allies infantry' };
  const state = withCard(
    id,
    { rules: [id], units },
    'order G5',
    'order J5',
    'order G3',
    'end-orders',
  );
  const hidden = state.events.filter(({ effect }) => effect === 'camouflaged');
  expect(hidden.map(({ unit }) => state.units[unit].hex)).toEqual([
    state.units[2].hex,
    state.units[5].hex,
  ]);
  expect(terrainOn(state, 'J5')).toContain('sandbags');
});

test('one that already has sandbags hides too; a fallback unit does not', () => {
  expect(hides(start({ terrain: { G5: 'sandbags' } }))).toBe(true);
  const units = { M1: 'allies armour', G5: 'allies armour' };
  expect(effectsOf(withCard(id, { rules: [id], units }, 'order G5'), id)).toEqual([]);
});

test("with Breakthrough's deck artillery hides, unless it has been attacked", () => {
  const setUp = {
    specialRules: { deck: 'breakthrough' },
    units: { ...UNITS, G5: 'allies artillery' },
  };
  expect([hides(start(setUp)), hides(firedOn('star star star', setUp))]).toEqual([true, false]);
});

const firedOn = (faces, setUp) =>
  play(
    start({ first: 'axis', ...setUp }),
    'play-card direct-from-hq',
    'order I5',
    `attack I5 G5: ${faces}`,
  );
const axisWaits = (state) => play(state, 'play-card probe-left', 'end-orders');

test('an attack on that hex rules it out, even a miss, and turns later', () => {
  const state = reloaded(firedOn('star star star'));
  expect(hides(state)).toBe(false);
  expect(hides(axisWaits(play(state, 'play-card probe-left')))).toBe(false);
});

test('so does a Barrage', () => {
  const state = start({ first: 'axis', hands: { ...hands, axis: ['barrage'] } });
  expect(hides(play(state, 'play-card barrage', 'target G5: star star star star'))).toBe(false);
});

test('the attack is forgotten on leaving the hex, even for a unit that comes back', () => {
  expect(hides(play(firedOn('flag star star'), 'retreat f4'), 'f4')).toBe(true);
  const lines = ['play-card probe-centre', 'order G5', 'move G5 F5', 'move F5 G5'];
  expect(hides(axisWaits(play(firedOn('star star star'), ...lines)))).toBe(true);
});

test('the camouflage goes when the unit battles', () => {
  const lines = ['play-card probe-centre', 'order G5', 'attack G5 I5: star star'];
  expect(diceFor(play(axisWaits(digIn(start())), ...lines), 'I5', 'G5')).toBe(2);
});

const underAir = (rules, more) =>
  airPosition({ rules, units: { B5: 'allies infantry' }, hands, ...more });

test.each([
  [['strafing'], true],
  [[id], true],
  [[id, 'strafing'], false],
])('under %j a unit that has dug in can be strafed: %s', (rules, strafed) => {
  const state = sortie(digIn(underAir(rules), 'B5'), 'bf-109', ['A5', 'B5', 'C5']);
  expect(options(state).includes('strafe B5 B5')).toBe(strafed);
});

test.each([
  [['storch'], true],
  [[id], true],
  [[id, 'storch'], false],
])('under %j the Storch can observe a unit that has dug in: %s', (rules, seen) => {
  const state = sortie(digIn(underAir(rules), 'B5'), 'storch', ['A5']);
  expect(options(state).includes('reconnoitre')).toBe(seen);
});

test.each([
  [[id], 'end-flight', true],
  [[id], 'strafe B5 B5: armour', false],
  [[id], 'interdict', true],
  [[id, 'bombing'], 'interdict: flag', false],
])('under %j, after an adjacent aircraft\'s "%s", it hides: %s', (rules, ending, hidden) => {
  const flown = sortie(underAir(rules, { first: 'axis' }), 'bf-109', ['A5', 'B5', 'C5']);
  const state = play(flown, ending);
  expect(hides(state.turn === 1 ? finishTurn(state) : state, 'B5')).toBe(hidden);
});
