import { expect, test } from 'vitest';
import { addLibraryRule } from '../../fields.js';
import { eventsOf, hex, play, reach } from '../../position.js';
import { command, skirmish } from '../../skirmish.js';

const id = 'test-terrain-seams';
const rules = [id];

addLibraryRule({
  id,
  number: 99,
  title: 'Seams',
  summary: 'Amends each seam of the terrain add-ons.',
  amend: () => ({
    iceDice: () => 1,
    cavesConnect: ({ board }, from, to) => board.row[from] === board.row[to],
    setsOffMines: () => true,
    mineDice: (_, strength, how) => strength - (how === 'retreat' ? 2 : 0),
  }),
});

test('a rule changes the dice of the ice, and is named for it', () => {
  const setUp = { rules, units: { F5: 'allies infantry' }, terrain: { G5: 'frozen-river' } };
  const state = command(setUp, 'F5', 'move F5 G5: star');
  expect(eventsOf(state, 'figures-lost')).toMatchObject([{ cause: 'ice', rule: id, figures: 1 }]);
});

test('a rule limits the tunnels', () => {
  const terrain = { B5: 'hill-cave', J5: 'hill-cave', J7: 'hill-cave' };
  const specialRules = { japanese: 'axis' };
  const state = skirmish({ rules, units: { B5: 'axis infantry' }, terrain, specialRules });
  expect(reach(state, 'B5').filter((name) => name.startsWith('J'))).toEqual(['J5']);
});

test('a rule makes mines attack a retreat, which goes on', () => {
  const units = { F5: 'allies infantry', G5: 'axis infantry' };
  const start = skirmish({ rules, units, terrain: { g6: 'minefield owner=axis' } });
  start.marks = { 'mines-face-up': [{ hex: hex(start, 'g6'), strength: 3 }] };
  const lines = ['order F5', 'attack F5 G5: flag flag star', 'retreat g6: grenade'];
  const state = play(start, 'play-card direct-from-hq', ...lines);
  expect(eventsOf(state, 'attacked')[0].modifiers).toMatchObject([
    { dice: 3, rule: 'minefields' },
    { dice: -2, rule: id },
  ]);
  expect(eventsOf(play(state, 'retreat H7'), 'moved')).toHaveLength(1);
});
