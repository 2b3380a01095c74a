import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../src/index.js';
import { createMemoir44, defineRule } from '../../src/memoir44/engine.js';
import { armourClasses } from '../../src/memoir44/house-rules/armour-classes/rule.js';
import { memoir44Words } from '../../src/render/memoir44/words.js';
import { hex, position, unitOn } from '../memoir44/position.js';

const LANGUAGES = [memoir44Words('en'), memoir44Words('fr')];

const facing = (unit, rules = ['armour-classes']) =>
  position({ rules, units: { G5: `allies ${unit}`, H5: 'axis infantry' } });

const namesOf = (state) => LANGUAGES.map((words) => words.unit(state, unitOn(state, 'G5').id));

test.each([
  ['armour', 'Allied normal armour', 'Blindés normaux alliés'],
  ['armour 3 armourClass=light', 'Allied light armour', 'Blindés légers alliés'],
  ['armour 4 armourClass=heavy', 'Allied heavy armour', 'Blindés lourds alliés'],
  ['elite-armour', 'Allied heavy elite armour', 'Blindés lourds d’élite alliés'],
  ['flame-tank', 'Allied normal flame tank', 'Chars lance-flammes normaux alliés'],
  ['tiger', 'Allied heavy Tiger', 'Char Tigre lourd allié'],
  ['half-track', 'Allied half-track', 'Semi-chenillé allié'],
  ['infantry', 'Allied infantry', 'Infanterie alliée'],
])('under armour-classes, %s is "%s"', (unit, ...names) => {
  expect(namesOf(facing(unit))).toEqual(names);
});

test('without the rule, a tank has no class', () => {
  expect(namesOf(facing('armour 3 armourClass=light', []))).toEqual([
    'Allied armour',
    'Blindés alliés',
  ]);
});

test('the class follows the settings, in a view too', () => {
  const state = facing('armour', [{ id: 'armour-classes', heavyByDefault: ['armour'] }]);
  expect(namesOf(memoir44.playerView(state, 'axis'))).toEqual([
    'Allied heavy armour',
    'Blindés lourds alliés',
  ]);
});

test('actions and events name the class', () => {
  const state = facing('armour 3 armourClass=light');
  const unit = unitOn(state, 'G5').id;
  expect(LANGUAGES.map((words) => words.action(state, { type: 'order', unit }))).toEqual([
    'Order Allied light armour on G5',
    'Activer les blindés légers alliés en G5',
  ]);
  const event = { type: 'eliminated', unit, hex: hex(state, 'G5') };
  expect(LANGUAGES.map((words) => words.event(state, event))).toEqual([
    'Allied light armour on G5 is eliminated.',
    'Les blindés légers alliés en G5 sont éliminés.',
  ]);
});

test("the class agrees with the name of a user's tank", () => {
  const tankettes = defineRule({
    id: 'tankettes',
    units: { tankette: { class: 'armour', figures: 2, moveAndBattle: 2, move: 2, dice: [2, 1] } },
    words: { fr: { units: { tankette: { name: 'chenillette', gender: 'f' } } } },
  });
  const game = createMemoir44({ rules: [armourClasses, tankettes] });
  const units = [
    { hex: 'G5', side: 'allies', type: 'tankette', armourClass: 'light' },
    { hex: 'H5', side: 'axis', type: 'infantry' },
  ];
  const scenario = { ...facing('armour').scenario, units };
  const state = game.createGame(
    scenario,
    { houseRules: ['armour-classes', 'tankettes'] },
    createRng(1),
  );
  expect(memoir44Words('fr', { game }).unit(state, 0)).toBe('Chenillette légère alliée');
});
