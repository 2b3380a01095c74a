import { expect, test } from 'vitest';
import { score } from '../commands.js';
import { passTurn } from '../expansions/special/turns.js';
import {
  diceFor,
  eventsOf,
  figuresOn,
  options,
  play,
  reach,
  sees,
  terrainOn,
} from '../position.js';
import { skirmish } from '../skirmish.js';

const rules = ['sabotage'];

const at = (G5, { type = 'infantry', site = { stars: 1 }, units, ...rest } = {}) =>
  skirmish({
    rules,
    units: { G5: `allies ${type}`, ...units },
    terrain: { G5 },
    specialRules: { sabotage: [{ side: 'allies', hex: 'G5', ...site }] },
    ...rest,
  });
const destroy = (state) => play(state, 'sabotage G5: star flag');

test.each([
  ['engineers', rules, 'flag flag flag', 'sabotage'],
  ['engineers', [], 'flag flag', 'saboteurs'],
  ['infantry', rules, 'flag flag', 'saboteurs'],
])('%s under %j roll %s, credited to %s', (type, rules, faces, rule) => {
  const state = play(at('factory', { type, rules }), `sabotage G5: ${faces}`);
  expect(eventsOf(state, 'rolled')).toMatchObject([{ purpose: 'sabotage', rule }]);
});

test.each([
  [{ stars: 3 }, 'star flag', 'city-ruins'],
  [{}, 'star flag', 'factory'],
  [{}, 'star star', 'city-ruins'],
])('with %j, two stars and then %s leave %s', (site, faces, ground) => {
  const first = play(at('factory', { site }), 'sabotage G5: star star');
  const second = play(passTurn(passTurn(first)), `sabotage G5: ${faces}`);
  expect([terrainOn(first, 'G5'), terrainOn(second, 'G5')]).toEqual([['factory'], [ground]]);
});

test.each([
  ['supply-depot', ['city-ruins']],
  ['dam', ['city-ruins']],
  ['countryside', ['city-ruins']],
  ['city-ruins', ['city-ruins']],
  ['hill + bunker', ['city-ruins']],
  ['factory + sandbags', ['city-ruins', 'sandbags']],
  ['river + bridge', ['river', 'bridge']],
  ['ford', ['ford']],
])('a destroyed %s leaves %j, its occupant and its medal', (G5, kinds) => {
  const state = destroy(at(G5));
  expect([terrainOn(state, 'G5'), figuresOn(state, 'G5'), score(state)]).toEqual([
    kinds,
    4,
    [1, 0],
  ]);
});

test('with the rule off the building stays', () => {
  expect(terrainOn(destroy(at('factory', { rules: [] })), 'G5')).toEqual(['factory']);
});

test('the ruins are credited to the rule, and come before the end of the game', () => {
  const state = destroy(at('factory', { medals: 1 }));
  expect(eventsOf(state, 'terrain-added')).toMatchObject([
    { kind: 'city-ruins', rule: 'sabotage' },
  ]);
  expect(state.events.at(-1).type).toBe('game-ended');
});

test('the ruins have their usual effects, and armour in them may leave but not return', () => {
  const state = destroy(at('airfield', { type: 'armour', units: { G7: 'axis armour' } }));
  expect([figuresOn(state, 'G5'), diceFor(state, 'G7', 'G5')]).toEqual([3, 1]);
  const left = play(state, 'play-card direct-from-hq', 'order G5', 'move G5 F5');
  expect(reach(left, 'F5')).not.toContain('G5');
  expect(sees(left, 'F5', 'H5')).toBe(false);
});

test('the ruins are not rolled for again', () => {
  expect(options(passTurn(passTurn(destroy(at('factory')))), 'sabotage')).toEqual([]);
});
