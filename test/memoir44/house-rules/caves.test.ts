import { expect, test } from 'vitest';
import { army } from '../commands.js';
import { eventsOf, figuresOn, options, play, reach } from '../position.js';
import { command, refusalOf, skirmish } from '../skirmish.js';
import { effectsOf } from './places.js';

const ridge = (between, setUp) => ({
  rules: ['caves'],
  units: { B5: 'allies infantry' },
  terrain: { B5: 'hill-cave', F5: 'mountain-cave', ...army('hill', 'C5 E5'), ...between },
  specialRules: { japanese: 'allies' },
  ...setUp,
});

test.each([
  ['hill', true],
  ['mountain', true],
  ['hill-forest', true],
  ['hill-village', true],
  ['countryside', false],
  ['forest', false],
])('caves on a ridge whose middle is %s are joined: %s', (D5, joined) => {
  expect(reach(skirmish(ridge({ D5 })), 'B5').includes('F5')).toBe(joined);
});

test('with the rule off, any two are joined', () => {
  expect(reach(skirmish(ridge({}, { rules: [] })), 'B5')).toContain('F5');
});

test('a cave of another massif is refused in the name of the rule', () => {
  const state = command(ridge({}), 'B5', 'end-orders');
  expect(refusalOf(state, { type: 'move', unit: 'B5', to: 'F5' })).toMatchObject({
    code: 'other-massif',
    rule: 'caves',
  });
  expect(refusalOf(state, { type: 'move', unit: 'B5', to: 'J5' }).code).toBe('out-of-reach');
  expect(refusalOf(state, { type: 'move', unit: 99, to: null }).code).toBe('no-such-unit');
});

test('an order reports the caves that are cut off, if any are', () => {
  const cut = command(ridge({ J5: 'hill-cave' }), 'B5', 'end-orders');
  expect(eventsOf(cut, 'rule-applied')).toMatchObject([{ rule: 'caves', value: 2 }]);
  const joined = command(ridge({ D5: 'hill' }), 'B5', 'end-orders');
  expect(effectsOf(joined, 'caves')).toEqual([]);
  expect(figuresOn(play(joined, 'move B5 F5'), 'F5')).toBe(4);
});

test('ruins left by `sabotage` split a massif', () => {
  const setUp = ridge(
    { D5: 'hill-village' },
    {
      rules: ['caves', 'sabotage'],
      units: { B5: 'allies infantry', D5: 'allies infantry' },
      specialRules: { japanese: 'allies', sabotage: [{ side: 'allies', hex: 'D5', stars: 1 }] },
    },
  );
  const tunnels = (faces) => {
    const lines = [`sabotage D5: ${faces}`, 'play-card direct-from-hq', 'order B5', 'end-orders'];
    return options(play(skirmish(setUp), ...lines), 'move B5 F5');
  };
  expect(['flag flag', 'star flag'].map(tunnels)).toEqual([['move B5 F5'], []]);
});
