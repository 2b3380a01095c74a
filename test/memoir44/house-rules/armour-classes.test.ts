import { expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { diceFor, eventsOf, explain, figuresOn, play, reach, scenarioOf } from '../position.js';
import { attacks, command, diceByRange, offers, skirmish } from '../skirmish.js';

const rules = ['armour-classes'];
const UNITS = {
  light: 'armour armourClass=light',
  normal: 'armour',
  heavy: 'elite-armour',
  'declared heavy': 'armour armourClass=heavy',
  'elite light': 'elite-armour armourClass=light',
};
const unit = (name) => UNITS[name] ?? name;

function longestRetreat(name, on) {
  const units = { E5: 'allies artillery', G5: `axis ${unit(name)}` };
  let state = command({ units, rules: on }, 'E5', 'attack E5 G5: flag star star');
  expect(offers(state)).not.toContain('hold');
  let hexes = 0;
  for (; offers(state).length > 0; hexes++) state = play(state, offers(state).at(-1));
  return hexes;
}

test.each([
  ['light', [3, 3, 3], [3, 3, 1]],
  ['normal', [3, 2, 2], [3, 3, 1]],
  ['heavy', [4, 2, 1], [4, 3, 1]],
  ['declared heavy', [4, 2, 1], [3, 3, 1]],
  ['elite light', [3, 3, 3], [4, 3, 1]],
])('%s: figures, move and hexes per flag are %j, and %j with the rule off', (name, on, off) => {
  const measure = (ids) => {
    const state = skirmish({ units: { A5: `allies ${unit(name)}` }, rules: ids });
    const along = reach(state, 'A5').filter((at) => at.endsWith('5'));
    return [figuresOn(state, 'A5'), along.length, longestRetreat(name, ids)];
  };
  expect([measure(rules), measure([])]).toEqual([on, off]);
});

test('figures that the scenario gives are kept, and a full move still allows battle', () => {
  const units = { D5: 'allies elite-armour 2', G5: 'axis infantry' };
  const state = command({ units, rules }, 'D5', 'move D5 F5');
  expect([figuresOn(state, 'F5'), attacks(state)]).toEqual([2, ['attack F5 G5']]);
});

test.each([
  ['light', 'infantry', '3 3 3', 'infantry grenade'],
  ['light', 'artillery', '3 3 3', 'grenade'],
  ['light', 'light', '3 3 3', 'armour grenade'],
  ['light', 'normal', '2 2', 'armour grenade'],
  ['light', 'heavy', '2 2', 'armour'],
  ['normal', 'infantry', '3 3 3', 'infantry grenade'],
  ['normal', 'light', '3 3 3', 'armour grenade'],
  ['normal', 'normal', '3 3 3', 'armour grenade'],
  ['normal', 'heavy', '3 3', 'armour grenade'],
  ['heavy', 'artillery', '3 3 3', 'grenade'],
  ['heavy', 'light', '3 3 3', 'armour grenade'],
  ['heavy', 'normal', '3 3 3', 'armour grenade'],
  ['heavy', 'heavy', '3 3 3', 'armour grenade'],
  ['infantry', 'normal', '3 2 1', 'armour grenade'],
  ['infantry', 'heavy', '3 2 1', 'armour'],
  ['special-forces', 'declared heavy', '3 2 1', 'armour'],
  ['resistance', 'heavy', '3 2 1', 'armour'],
  ['artillery', 'heavy', '3 3 2 2 1 1', 'armour grenade'],
])('%s against %s rolls %s, and hits on %s', (attacker, target, dice, faces) => {
  expect(diceByRange(unit(attacker), unit(target), { rules })).toBe(dice);
  const units = { F5: `allies ${unit(attacker)}`, G5: `axis ${unit(target)}` };
  expect(explain(skirmish({ units, rules }), 'F5', 'G5').hitOn.join(' ')).toBe(faces);
});

test.each([
  ['light', 'normal', 2, ['3 3 3', '2 1', '2 1']],
  ['light', 'heavy', 2, ['3 3 3', '2 1', '2 1']],
  ['light', 'normal', 1, ['3 3 3', '1 1', '1 1']],
  ['light', 'heavy', 1, ['3 3 3', '1 1', '1 1']],
  ['light', 'light', 2, ['3 3 3', '3 3 3', '2 2 2']],
  ['normal', 'heavy', 2, ['3 3 3', '3 3', '2 2']],
  ['heavy', 'heavy', 1, ['3 3 3', '3 3 3', '1 1 1']],
])('%s against %s with %i figures; off, on, and with firepower: %j', (own, target, left, rows) => {
  const dice = (ids) => diceByRange(unit(own), unit(target), { rules: ids, left });
  expect([[], rules, [...rules, 'firepower']].map(dice)).toEqual(rows);
});

test.each([
  ['hill', rules, 0],
  ['hill', [...rules, 'firepower'], 1],
  ['town', [...rules, 'firepower'], 0],
])('one light tank against normal armour in a %s, under %j, rolls %i', (G5, ids, dice) => {
  const units = { F5: `allies ${UNITS.light} 1`, G5: 'axis armour' };
  expect(diceFor(skirmish({ units, terrain: { G5 }, rules: ids }), 'F5', 'G5')).toBe(dice);
});

test.each([
  [rules, 3, [{ face: 'grenade', hits: false, rule: 'armour-classes' }]],
  [[], 2, []],
])("infantry's grenade against heavy armour, under %j", (ids, left, faceChanges) => {
  const units = { F5: 'allies infantry', G5: 'axis elite-armour' };
  const state = command({ units, rules: ids }, 'F5', 'attack F5 G5: grenade armour star');
  expect(figuresOn(state, 'G5')).toBe(left);
  expect(eventsOf(state, 'attacked')).toMatchObject([{ faceChanges }]);
});

test.each([
  ['barrage', ['target G5: grenade armour star infantry'], 2],
  ['air-power', ['target G5: grenade star'], 2],
])('%s hits heavy armour as it does any', (card, lines, left) => {
  const start = skirmish({ units: { G5: 'axis elite-armour' }, rules, hands: { allies: [card] } });
  expect(figuresOn(play(start, `play-card ${card}`, ...lines), 'G5')).toBe(left);
});

test('a range that the rule shortens is refused in its name', () => {
  const state = skirmish({ units: { D5: 'allies armour', G5: 'axis elite-armour' }, rules });
  expect(explain(state, 'D5', 'G5').refusal).toMatchObject({
    code: 'out-of-range',
    rule: rules[0],
  });
});

test('with all three rules, a longer retreat goes on away from the fire and clear of enemies', () => {
  const units = { F5: 'allies infantry 1', G5: 'axis armour', J5: 'allies infantry' };
  const all = ['firepower', 'retreat', ...rules];
  const state = command({ units, rules: all }, 'F5', 'attack F5 G5: flag', 'retreat H5');
  expect(offers(state)).toEqual(['hold', 'retreat h4', 'retreat h6']);
});

test.each([
  ['flame-tank', true],
  ['rockets', false],
])('in a scenario with infantry and %s, the rule matters: %s', (type, matters) => {
  const scenario = scenarioOf({ units: { F5: `allies ${type}`, G5: 'axis infantry' } });
  expect(memoir44.relevantRules(scenario).includes('armour-classes')).toBe(matters);
});
