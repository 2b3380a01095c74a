import { expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { army, score } from '../commands.js';
import { passTurn } from '../expansions/special/turns.js';
import { eventsOf, figuresOn, hex, options, play, reach, terrainOn } from '../position.js';
import { refusalOf, skirmish } from '../skirmish.js';
import { effectsOf } from './places.js';

const id = 'bridge-demolition';

const bridge = ({ terms, units, terrain, ...rest } = {}) =>
  skirmish({
    rules: [id],
    units: { G5: 'allies infantry', ...units },
    terrain: { F5: 'river', G5: 'river + bridge', H5: 'river', ...terrain },
    specialRules: { bridgeDemolition: [{ side: 'allies', ...terms }] },
    ...rest,
  });
const lit = (setUp) => play(bridge(setUp), 'sabotage G5: star flag');
const ways = (state) =>
  options(state)
    .map((line) => line.replace('leave-bridge ', ''))
    .sort()
    .join(' ');
const attempt = (state) => memoir44.checkAction(state, { type: 'sabotage', hex: hex(state, 'G5') });

test('one star removes the bridge, once the saboteur has stepped where its owner likes', () => {
  const state = lit({ terms: { medals: 1 } });
  expect([memoir44.toAct(state), ways(state)]).toEqual(['allies', 'f4 f6 g4 g6']);
  const after = play(memoir44.load(memoir44.save(state)), 'leave-bridge g6');
  expect([terrainOn(after, 'G5'), figuresOn(after, 'g6'), score(after)]).toEqual([
    ['river'],
    4,
    [1, 0],
  ]);
  expect(effectsOf(after, id)).toEqual(['bridge-blown']);
  expect(eventsOf(after, 'moved')).toMatchObject([{ rule: id }]);
  expect(reach(after, 'g6')).not.toContain('G5');
});

test('without a star the bridge stands until the next try, a turn later', () => {
  const state = play(bridge(), 'sabotage G5: grenade flag');
  expect([terrainOn(state, 'G5'), options(state, 'sabotage')]).toEqual([['river', 'bridge'], []]);
  expect(options(passTurn(passTurn(state)))).toEqual(['sabotage G5', 'decline']);
});

test('the step is not the move of the turn', () => {
  const lines = ['leave-bridge g4', 'play-card probe-centre', 'order g4', 'move g4 g2'];
  expect(figuresOn(play(lit(), ...lines), 'g2')).toBe(4);
});

test.each(['dice', 'automatic'])('it replaces the official method: %s', (method) => {
  const card = 'play-card probe-centre';
  const terms = { method };
  expect(options(play(bridge({ terms, rules: [] }), card))).toContain('blow-bridge G5');
  const state = play(bridge({ terms }), 'decline', card);
  expect(memoir44.checkAction(state, { type: 'blow-bridge', hex: hex(state, 'G5') })).toMatchObject(
    {
      code: 'sabotage-only',
      rule: id,
    },
  );
});

test.each([
  ['the other side', { terms: { side: 'axis' } }],
  ['another bridge', { terms: { hexes: ['H5'] }, terrain: { H5: 'river + bridge' } }],
])('nothing is offered if the scenario allows only %s', (_, setUp) => {
  expect(options(bridge(setUp), 'sabotage')).toEqual([]);
});

test('a unit next to the bridge cannot try', () => {
  const terrain = { G5: 'countryside', H5: 'river + bridge' };
  expect(options(bridge({ terrain }), 'sabotage')).toEqual([]);
});

test('the step needs a free hex that the unit may enter, and one is still a choice', () => {
  const units = { G5: 'allies armour', f4: 'allies infantry', f6: 'axis infantry' };
  const state = lit({ units, terrain: { g4: 'hedgehog', g6: 'forest' } });
  expect(ways(state)).toBe('g6');
  const codes = ['f4', 'g4', 'H5', 'A1', 999].map(
    (to) => refusalOf(state, { type: 'leave-bridge', to }).code,
  );
  expect(codes).toEqual([
    'step-barred',
    'step-barred',
    'step-barred',
    'not-adjacent',
    'no-such-hex',
  ]);
});

test('a section of a long bridge is left by its ends', () => {
  const terrain = { G5: 'river + bridge-section orientation=2' };
  expect(ways(lit({ terrain }))).toBe('f4 g6');
});

test.each([
  ['hemmed in', { units: army('axis infantry', 'f4 f6 g4 g6') }],
  ['locked in', { units: { G5: 'allies artillery' }, terrain: { G5: 'river + bridge + bunker' } }],
  [
    'a train with a wagon',
    {
      units: { G5: 'allies train', f4: 'allies wagon' },
      terrain: { G5: 'river + rail-bridge', f4: 'railway', g6: 'railway' },
    },
  ],
])('a saboteur that is %s may not try', (_, { units, terrain }) => {
  // A second saboteur keeps the decision open.
  const state = bridge({
    units: { ...units, A5: 'allies infantry' },
    terrain: { ...terrain, A5: 'river + bridge' },
  });
  expect(options(state)).toEqual(['sabotage A5', 'decline']);
  expect(attempt(state)).toMatchObject({ code: 'no-way-off', rule: id });
});

test('ice and mines act on the step, and the bridge falls even if they kill the saboteur', () => {
  const start = lit({ left: { G5: 1 }, terrain: { g4: 'frozen-river' }, terms: { medals: 1 } });
  const state = play(start, 'leave-bridge g4: star flag');
  expect([terrainOn(state, 'G5'), score(state)]).toEqual([['river'], [1, 1]]);
});

test('a step that ends the game leaves the bridge standing', () => {
  const objectives = [{ kind: 'sudden-death', side: 'allies', hexes: ['g6'] }];
  const state = play(lit({ objectives }), 'leave-bridge g6');
  expect([state.outcome.winner, terrainOn(state, 'G5')]).toEqual(['allies', ['river', 'bridge']]);
});

test.each([
  [[id], 'flag star'],
  [[id, 'sabotage'], 'flag flag star'],
])('under %j engineers roll %s, and leave no ruins', (rules, faces) => {
  const start = bridge({ rules, units: { G5: 'allies engineers' } });
  const state = play(start, `sabotage G5: ${faces}`, 'leave-bridge g4');
  expect(terrainOn(state, 'G5')).toEqual(['river']);
});

test('a bridge listed as a site of sabotage needs one star too, and other sites their own', () => {
  const sabotage = ['G5', 'A5'].map((hex) => ({ side: 'allies', hex }));
  const start = bridge({ specialRules: { sabotage }, units: { A5: 'allies infantry' } });
  const state = play(start, 'sabotage G5: star flag', 'leave-bridge g4', 'sabotage A5: star star');
  expect([terrainOn(state, 'G5'), score(state)]).toEqual([['river'], [1, 0]]);
});
