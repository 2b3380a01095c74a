import { expect, test } from 'vitest';
import { airPosition, sortie } from '../expansions/air/air.js';
import { eventsOf, figuresOn, options, play } from '../position.js';

const run = (rules, terrain, unit = 'axis infantry') =>
  sortie(
    airPosition({ rules, units: { B5: unit }, terrain: terrain ? { B5: terrain } : {} }),
    'p-40',
    ['A5', 'B5', 'C5'],
  );
const canStrafe = (...given) => options(run(...given), 'strafe').length > 0;

test.each(
  `hill-cave mountain-cave town hill-village city-ruins bunker field-bunker fortress barracks church factory
   lighthouse power-plant radar-station rail-station prison-camp supply-depot hospital dam`.split(
    /\s+/,
  ),
)('a unit in a %s cannot be strafed', (kind) => {
  expect([canStrafe([], kind), canStrafe(['strafing'], kind)]).toEqual([true, false]);
});

test('nor can a camouflaged one', () => {
  const unit = 'axis infantry camouflaged=true';
  expect([canStrafe([], null, unit), canStrafe(['strafing'], null, unit)]).toEqual([true, false]);
});

test.each(['headquarters', 'airfield', 'cemetery', 'hedgerow'])('a %s gives no shelter', (kind) => {
  expect(figuresOn(play(run(['strafing'], kind), 'strafe B5 B5: star'), 'B5')).toBe(3);
});

test.each(['forest', 'jungle', 'palm-forest', 'oasis', 'hill-forest'])(
  'in %s a star misses, and the rest hit',
  (kind) => {
    const after = (rules, face) => play(run(rules, kind), `strafe B5 B5: ${face}`);
    const left = [
      after([], 'star'),
      after(['strafing'], 'star'),
      after(['strafing'], 'grenade'),
    ].map((state) => figuresOn(state, 'B5'));
    expect(left).toEqual([3, 4, 3]);
    expect(eventsOf(after(['strafing'], 'star'), 'attacked')[0].faceChanges).toContainEqual({
      face: 'star',
      hits: false,
      rule: 'strafing',
    });
  },
);
