import { expect, test } from 'vitest';
import { orderable, played } from '../commands.js';
import { hitOn } from '../expansions/units/trials.js';
import { diceFor, eventsOf, figuresOn, options, play, reach, terrainOn } from '../position.js';
import { attacks, command, diceByRange, offers, skirmish } from '../skirmish.js';

const rules = ['katyusha'];
const units = { D5: 'allies rockets', H5: 'axis infantry' };
const inContact = { G5: 'allies rockets', H5: 'axis infantry' };

test.each([
  [rules, 3, 'armour grenade'],
  [[...rules, 'artillery-crews', 'armour-classes'], 3, 'armour grenade'],
  [[], 2, 'grenade'],
])('under %j rockets have %i figures, and are hit on %s', (ids, figures, faces) => {
  expect(figuresOn(skirmish({ units, rules: ids }), 'D5')).toBe(figures);
  expect(hitOn('infantry', 'rockets', { rules: ids })).toBe(faces);
});

test.each([
  [3, '3 3 2 2 1 1'],
  [2, '2 2 2 2 1 1'],
  [1, '2 2 1 1 1 1'],
])('%i figures roll %s, with or without firepower', (left, dice) => {
  expect(diceByRange('rockets', 'infantry', { rules, left })).toBe(dice);
  expect(diceByRange('rockets', 'infantry', { rules: [...rules, 'firepower'], left })).toBe(dice);
});

test.each([
  [rules, 'G5', 0],
  [[...rules, 'firepower'], 'G5', 1],
  [[...rules, 'firepower'], 'I5', 0],
])('the minimum die: under %j one figure on a ford at D5 rolls at %s %i', (ids, to, dice) => {
  const spec = { units: { D5: 'allies rockets 1', [to]: 'axis infantry' }, rules: ids };
  expect(diceFor(skirmish({ ...spec, terrain: { D5: 'ford' } }), 'D5', to)).toBe(dice);
});

test.each([
  [{ F5: 'forest' }, 2],
  [{ H5: 'town' }, 2],
  [{ D5: 'town' }, 2],
  [{ H5: 'wadi' }, 1],
])('they fire as artillery: with %j they roll %i', (terrain, dice) => {
  expect(diceFor(skirmish({ units, terrain, rules }), 'D5', 'H5')).toBe(dice);
});

test('a spotter serves them as artillery', () => {
  const specialRules = { spotting: [{ side: 'allies', hexes: ['M1'] }] };
  const spec = { units: { B5: 'allies rockets', J5: 'axis infantry' }, specialRules, rules };
  expect(diceFor(command(spec, 'B5', 'attack B5 J5: infantry'), 'B5', 'J5')).toBe(2);
});

test.each([
  ['armour armourClass=light', 'rockets', '2 2'],
  ['armour', 'rockets', '3 3 3'],
  ['sniper', 'rockets', ''],
  ['rockets', 'tiger', '3 3 2 2 1 1'],
])('with armour classes, %s rolls at %s "%s"', (attacker, target, dice) => {
  expect(diceByRange(attacker, target, { rules: [...rules, 'armour-classes'] })).toBe(dice);
});

test('they move 2 hexes and fire, which officially they cannot', () => {
  const along = reach(skirmish({ units, rules }), 'D5').filter((at) => at.endsWith('5'));
  expect(along.sort()).toEqual(['B5', 'C5', 'E5', 'F5']);
  expect(attacks(command({ units }, 'D5', 'move D5 F5'))).toEqual([]);
  const state = command({ units, rules }, 'D5', 'move D5 F5', 'attack F5 H5: star star star');
  expect(eventsOf(state, 'rule-applied')).toMatchObject([{ rule: 'katyusha' }]);
});

test('they cross terrain as armour', () => {
  const spec = { units, rules, terrain: { E5: 'wire', C5: 'marsh' } };
  expect(terrainOn(command(spec, 'D5', 'move D5 E5'), 'E5')).not.toContain('wire');
  expect(attacks(command(spec, 'D5', 'move D5 C5'))).toEqual([]);
});

test('they take no ground, and so never overrun', () => {
  const spec = { units: inContact, left: { H5: 1 }, rules };
  expect(offers(command(spec, 'G5', 'attack G5 H5: grenade star star'))).toEqual([]);
});

test.each([
  [rules, ['hold', 'retreat G7', 'retreat H7']],
  [[], []],
])('under %j, after one hex for a flag, the choices are %j', (ids, expected) => {
  const spec = { units: { F5: 'allies artillery', G5: 'axis rockets' }, rules: ids };
  expect(offers(command(spec, 'F5', 'attack F5 G5: flag star star', 'retreat g6'))).toEqual(
    expected,
  );
});

test.each([
  ['armor-assault', 'G5 A1', 'A1'],
  ['artillery-bombard', 'G5 B1', 'G5 B1'],
  ['close-assault', 'G5', ''],
])('%s orders %s; with the rule off, "%s"', (card, on, off) => {
  const all = { ...inContact, A1: 'allies armour', B1: 'allies artillery' };
  const ordered = (ids) => orderable(played(card, { units: all, rules: ids }));
  expect([ordered(rules), ordered([])]).toEqual([on, off]);
});

test.each([
  ['armor-assault', inContact, 3],
  ['close-assault', inContact, 3],
  ['firefight', { F5: 'allies rockets', H5: 'axis infantry' }, 4],
])('under %s, in %j, they roll %i', (card, placed, dice) => {
  const [from] = Object.keys(placed);
  const state = play(played(card, { units: placed, rules }), `order ${from}`);
  expect(diceFor(state, from, 'H5')).toBe(dice);
});

test('under Artillery Bombard they fire twice, and cannot move', () => {
  const ordered = (ids) => play(played('artillery-bombard', { units, rules: ids }), 'order D5');
  expect(options(ordered([]))).toContain('move D5 G5');
  expect(options(ordered(rules), 'move')).toEqual([]);
  const shot = 'attack D5 H5: infantry star';
  const state = play(ordered(rules), shot, shot);
  expect([figuresOn(state, 'H5'), state.active]).toEqual([2, 'axis']);
});
