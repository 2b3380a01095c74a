import { expect, test } from 'vitest';
import { explainAction } from '../../../../src/memoir44/index.js';
import { diceFor, eventsOf, figuresOn, finishTurn, options, play, reach } from '../../position.js';
import { aircraftHex, airPosition, flyOn, idleTurn, sortie } from './air.js';

const LINE = ['A5', 'B5', 'C5', 'D5'];
const axis = (setting) => airPosition({ first: 'axis', ...setting });
const japanese = (units) => axis({ units, nations: { axis: 'jp' } });

test('strafing rolls one die on each enemy overflown, in order, with no cover; stars hit', () => {
  const units = { A5: 'axis infantry', B5: 'allies infantry', C5: 'axis armour' };
  const state = sortie(airPosition({ units, terrain: { A5: 'town' } }), 'p-40', LINE);
  expect(options(state, 'strafe')).toEqual(['strafe A5 A5', 'strafe A5 C5', 'strafe C5 C5']);
  const done = play(state, 'strafe A5 C5: star armour');
  expect(['A5', 'B5', 'C5'].map((hex) => figuresOn(done, hex))).toEqual([3, 4, 2]);
});

test('its flags cannot be ignored', () => {
  const state = sortie(
    airPosition({ units: { B5: 'axis infantry' }, terrain: { B5: 'sandbags' } }),
    'p-40',
    LINE,
  );
  expect(options(play(state, 'strafe B5 B5: flag')).sort()).toEqual(['retreat a6', 'retreat b6']);
});

test('Their Finest Hour adds a die to each strafing roll', () => {
  const start = airPosition({
    units: { C5: 'axis infantry' },
    hands: { allies: ['their-finest-hour'] },
  });
  const waiting = idleTurn(play(sortie(start, 'p-40', ['A5']), 'end-flight'));
  const state = flyOn(
    play(waiting, 'play-card their-finest-hour: star', 'order A5'),
    'A5',
    LINE.slice(1),
  );
  expect(figuresOn(play(state, 'strafe C5 C5: infantry grenade'), 'C5')).toBe(2);
});

test('the special action waits for the ground moves, and comes before the ground battles', () => {
  const start = airPosition({ units: { B5: 'axis infantry', B3: 'allies infantry' } });
  const entered = play(start, 'play-card probe-left', 'order B3', 'sortie p-40', 'enter A5');
  const state = play(
    flyOn(entered, 'A5', ['B5', 'C5']),
    'strafe B5 B5',
    'move B3 b4',
    'end-moves: infantry',
  );
  expect([figuresOn(state, 'B5'), options(state, 'attack')]).toEqual([3, ['attack b4 B5']]);
});

test('interdiction pins adjacent enemies for their turn, and stops others that come near', () => {
  const units = { E5: 'axis infantry', D7: 'axis armour', F5: 'allies infantry 1' };
  const state = play(sortie(airPosition({ units }), 'p-38', LINE), 'interdict');
  expect(reach(state, 'E5')).toEqual([]);
  expect(reach(state, 'D7')).toContain('c6');
  expect(reach(state, 'D7')).not.toContain('c4');
  const fought = play(
    state,
    'play-card direct-from-hq',
    'order E5',
    'attack E5 F5: infantry star star',
  );
  expect(options(fought)).not.toContain('take-ground');
  expect(reach(finishTurn(fought), 'E5')).toContain('F5');
});

test('a retreat frees a pinned unit', () => {
  const start = airPosition({ units: { E5: 'axis infantry', e4: 'allies infantry' } });
  const entered = play(start, 'play-card probe-centre', 'order e4', 'sortie p-38', 'enter E1');
  const pinning = play(flyOn(entered, 'E1', ['d2', 'E3', 'd4']), 'interdict');
  const state = play(pinning, 'attack e4 E5: flag star star', 'retreat e6', 'decline');
  expect(reach(state, 'e6')).toContain('E7');
});

test('ground support takes away cover against close assault only, and only this turn', () => {
  const units = { C5: 'axis infantry', c4: 'allies infantry', A5: 'allies armour' };
  const entered = play(
    airPosition({ units, terrain: { C5: 'town' } }),
    'play-card probe-left',
    'order c4',
    'sortie p-40',
    'enter A7',
  );
  const state = play(flyOn(entered, 'A7', ['B7', 'b6']), 'support', 'end-moves');
  expect([diceFor(state, 'c4', 'C5'), diceFor(state, 'A5', 'C5')]).toEqual([3, 1]);
  expect(diceFor(finishTurn(state), 'c4', 'C5')).toBe(2);
});

test('recon draws two cards and keeps one, but not on a turn with no draw', () => {
  const start = axis({ units: { B5: 'allies infantry' } });
  const paired = play(
    start,
    'play-card probe-right',
    'sortie storch',
    'enter A5',
    'start-flight A5',
    'reconnoitre',
  );
  expect([eventsOf(paired, 'card-drawn').length, options(paired)[0]]).toEqual([
    2,
    expect.stringMatching(/^discard/),
  ]);
  expect(eventsOf(play(sortie(start, 'storch', ['A5']), 'reconnoitre'), 'card-drawn')).toEqual([]);
  expect(options(sortie(start, 'storch', ['A7']))).not.toContain('reconnoitre');
});

test('rescue lifts out infantry of one figure, for no medal', () => {
  const state = sortie(
    axis({ units: { B5: 'axis infantry 1', a6: 'axis infantry 2', a4: 'axis armour 1' } }),
    'storch',
    ['A5'],
  );
  expect(options(state, 'rescue')).toEqual(['rescue B5']);
  const done = play(state, 'rescue B5');
  expect([figuresOn(done, 'B5'), aircraftHex(done, 'axis'), done.players.allies.medals]).toEqual([
    0,
    null,
    0,
  ]);
});

test.each([
  ['grenade infantry', 0, { axis: 1, allies: 0 }],
  ['star armour', 1, { axis: 0, allies: 1 }],
])('a kamikaze that rolls %s leaves %d figures', (dice, figures, medals) => {
  const state = play(
    sortie(japanese({ B5: 'allies armour' }), 'zero', ['A5', 'B5']),
    `kamikaze: ${dice}`,
  );
  expect([figuresOn(state, 'B5'), aircraftHex(state, 'axis')]).toEqual([figures, null]);
  expect({ axis: state.players.axis.medals, allies: state.players.allies.medals }).toEqual(medals);
});

// A grenade shows in 11 throws of 36. Without one, infantry is hit on three faces of five, and armour on two.
test.each([
  ['infantry', [4, 12, 9, 0, 11]],
  ['armour', [9, 12, 4, 11]],
])('the odds of a kamikaze on %s count the grenade that destroys it', (type, throws) => {
  const state = sortie(japanese({ B5: `allies ${type}` }), 'zero', ['A5', 'B5']);
  const [{ hitOdds }] = explainAction(state, { type: 'kamikaze' });
  expect(hitOdds.map((chance) => Math.round(36 * chance))).toEqual(throws);
});

test('a kamikaze has no camouflaged target', () => {
  const state = sortie(japanese({ B5: 'allies armour camouflaged=true' }), 'zero', ['A5', 'B5']);
  expect(options(state)).not.toContain('kamikaze');
});

test.each([
  ['p-40', ['strafe', 'support']],
  ['p-38', ['strafe', 'interdict', 'support']],
  ['corsair', ['strafe', 'interdict', 'support']],
  ['spitfire', ['strafe', 'interdict']],
  ['storch', ['reconnoitre', 'rescue']],
  ['bf-109', ['strafe', 'interdict', 'support']],
  ['zero', ['strafe']],
  ['yak', ['strafe', 'support']],
])('over an empty hex the %s may %j', (model, missions) => {
  const units = { C5: 'axis infantry', E5: 'allies infantry 1' };
  const state = sortie(
    airPosition({ units, specialRules: { airRules: { aircraft: { allies: [model] } } } }),
    model,
    LINE,
  );
  expect(options(state).map((line) => line.split(' ')[0])).toEqual(['end-flight', ...missions]);
});
