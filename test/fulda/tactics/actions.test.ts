import { expect, test } from 'vitest';
import { blockFrom, blockOn, countersOn, options, oslOn, play, position } from '../position.js';

const US = 'nato rifle-squad';
const SAPPERS = 'nato engineers';
const active = (blocks, rest = {}, at = '0503') =>
  play(position({ blocks, ...rest }), `activate ${at}`);

test('an AT team cannot fire its missile from a room', () => {
  const state = active({ '1.2': 'nato nato-at-team', 1009: 'pact t-72' }, {}, '1.2');
  expect(options(state, 'fire')).toEqual(['fire 1009 light']);
});

test('engineers breach a wall, are revealed, and blast the far side', () => {
  const start = active({ '0903': SAPPERS, '1.1': 'pact sniper' }, {}, '0903');
  const state = play(start, 'breach 0903 1.1: 4');
  expect([oslOn(state, '1.1'), oslOn(state, '0903'), blockOn(state, '0903').revealed]).toEqual([
    3,
    4,
    true,
  ]);
});

test('a tank opens an outer wall from afar, and can drive through', () => {
  const start = active({ '0503': 'nato m1' }, { sheet: { walls: [{ along: '0505W' }] } });
  const state = play(start, 'aim-breach', 'breach 0504 0505', 'move 0504');
  expect(options(state)).toContain('move 0505');
});

test.each([
  ['an aid team', { '0503': 'nato aid-team', '0504': `${US} osl=2` }, 'support 0504', '0504', 3],
  ['a rally', { '0503': `${US} osl=2` }, 'support 0503: 3', '0503', 3],
  ['a failed rally', { '0503': `${US} osl=2` }, 'support 0503: 4', '0503', 2],
])('support: %s', (_, blocks, line, at, osl) => {
  expect(oslOn(play(active(blocks), line), at)).toBe(osl);
});

test.each([
  { '0503': US },
  { '0503': `${US} osl=2 restored` },
  { '0503': `${US} osl=2 revealed`, '0506': 'pact sniper revealed' },
])('no support for %j', (blocks) => {
  expect(options(active(blocks), 'support')).toEqual([]);
});

test.each([
  [US, 3, 1],
  [US, 4, 0],
  [SAPPERS, 9, 1],
])('%s works on a %i: %i', (block, roll, done) => {
  const start = active(
    { '0503': block },
    { counters: { '0502': 'barricade' }, fortified: ['0403'] },
  );
  const after = (job) => play(start, `work ${job}: ${roll}`);
  expect(after('fortify 0503').fortified).toHaveLength(1 + done);
  expect(after('clear-fortification 0403').fortified).toHaveLength(1 - done);
  expect(countersOn(after('barricade 0504'), '0504')).toHaveLength(done);
  expect(countersOn(after('clear-barricade 0502'), '0502')).toHaveLength(1 - done);
});

test.each([
  [US, []],
  [SAPPERS, ['work clear-ied 0504']],
])('an IED beside %s', (block, jobs) => {
  expect(options(active({ '0503': block }, { counters: { '0504': 'ied' } }), 'work clear')).toEqual(
    jobs,
  );
});

test.each([
  ['bmp-2', 'decline', 0],
  ['t-72', 'decline', 1],
  ['t-72', 'opportunity-fire 0504 light: 2 0', 4],
])('a charge on a %s, after %s', (type, reaction, osl) => {
  const start = active({ '0503': `${SAPPERS} revealed`, '0504': `pact ${type} revealed` });
  expect(oslOn(play(start, 'charge 0504', reaction), '0504')).toBe(osl);
});

test.each([
  [SAPPERS, 'pact t-72 revealed moved'],
  [SAPPERS, 'pact sniper revealed'],
  [US, 'pact t-72 revealed'],
])('no charge by %s on %s', (block, target) => {
  expect(options(active({ '0503': block, '0504': target }), 'charge')).toEqual([]);
});

test('mounting needs a seat', () => {
  const blocks = { '0503': US, '0504': 'nato m113', one: `${US} aboard=0504` };
  expect(blockFrom(play(active(blocks), 'mount 0504'), '0503').status).toBe('aboard');
  expect(options(active({ ...blocks, two: `${US} aboard=0504` }), 'mount')).toEqual([]);
});

test('dismounting draws opportunity fire', () => {
  const blocks = { '0503': 'nato m113', rider: `${US} aboard=0503`, '0510': 'pact sniper' };
  const state = play(active(blocks, {}, 'rider'), 'dismount 0504');
  expect(options(state)).toContain('opportunity-fire 0510 light');
});

test.each([
  [US, '1015', ': 6', true],
  [US, '1015', ': 7', false],
  [US, '1.2', ': 3', true],
  [US, '1.2', ': 4', false],
  ['nato sniper', '1.2', '', true],
])('%s scouts %s%s', (block, at, roll, revealed) => {
  const state = play(
    active({ 1009: block, [at]: 'pact sniper' }, {}, '1009'),
    `scout ${at}${roll}`,
  );
  expect([blockOn(state, at).revealed, blockOn(state, '1009').revealed]).toEqual([revealed, false]);
});

test('scouting reaches 10 EP', () => {
  const state = active({ '0503': US, '0514': 'pact dummy' }, { counters: { '0513': 'ied down' } });
  expect(options(state, 'scout')).toEqual(['scout 0513']);
});

test('population scatters by up to 2 MP', () => {
  const start = active({ '0503': US }, { counters: { '0504': 'population' } });
  expect(countersOn(play(start, 'scatter 0504 0506'), '0506')).toEqual(['population']);
  expect(options(start)).not.toContain('scatter 0504 0507');
});
