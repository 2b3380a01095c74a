import { describe, expect, test } from 'vitest';
import * as fulda from '../../../src/fulda/index.js';
import { oddsText } from '../../../src/render/fulda/odds.js';
import { fuldaWords } from '../../../src/render/fulda/words.js';
import { blockFrom, place, play, position } from '../position.js';

const US = 'nato rifle-squad revealed';
const WP = 'pact motor-rifle-squad revealed';
const BMP = 'pact bmp-2 revealed';

function staged(blocks, { turn = 1, dead = [], ...rest } = {}) {
  const state = position({ blocks: { '0503': US, '0508': WP, ...blocks }, ...rest });
  for (const key of dead)
    Object.assign(blockFrom(state, key), { status: 'eliminated', place: -1, osl: 0 });
  return Object.assign(state, { turn });
}

const seen = (state, mode = 'light', from = '0503', to = '0508') =>
  fulda.explainAttack(fulda.playerView(state, 'nato'), place(state, from), place(state, to), mode);
const words = (terms) =>
  terms.map(({ kind, value, assumed }) => `${kind} ${value}${assumed ? '?' : ''}`).join(', ');

describe("the enemy's command", () => {
  const second = { '0514': 'pact leader revealed', '0120': 'pact leader revealed force=Second' };
  // prettier-ignore
  test.each([
    ['a leader seen at 6 EP', { '0514': 'pact leader revealed' }, {}, 'base 4, in-command 1'],
    ['a leader seen at 7 EP', { '0515': 'pact leader revealed' }, {}, 'base 4'],
    ['every leader dead', { '0514': 'pact leader', '0510': 'pact dummy' }, { dead: ['0514'], turn: 2 }, 'base 4'],
    ['a hidden block near, and one far', { '0520': 'pact leader', '0510': 'pact dummy' }, {}, 'base 4, in-command 1?'],
    ['a jammed radio', { '0514': 'pact leader' }, { events: { pact: ['radio-jammed'] } }, 'base 4'],
    ['no change of force on turn 1', second, {}, 'base 4, in-command 1'],
    ['a change of force from turn 2', second, { turn: 2 }, 'base 4, in-command 1?'],
    ['a leader, who is in his own range', { '0508': 'pact leader revealed' }, { turn: 2 }, 'base 2, in-command 1'],
    ['nothing hidden in range', { '0520': 'pact leader' }, { undergrounds: undefined }, 'base 4'],
    ['a carrier in range', { '0520': 'pact leader', '0510': BMP }, { undergrounds: undefined }, 'base 4, in-command 1?'],
  ])('%s', (_, blocks, rest, defence) => {
    const duel = seen(staged(blocks, rest));
    expect(words(duel.defence)).toBe(defence);
    expect(duel.assumed).toEqual(defence.endsWith('?') ? ['in-command'] : []);
  });

  test('the range is that of a level duel, and of one at -1', () => {
    const { odds, best, worst } = seen(staged({ '0520': 'pact leader', '0510': 'pact dummy' }));
    expect([best.odds[0], best.attackerOdds[0]]).toEqual([0.64, 0.64]);
    expect([worst.odds[0], worst.attackerOdds[0]]).toEqual([0.72, 0.55]);
    expect(odds).toEqual(worst.odds);
  });
});

describe('a turret failure', () => {
  const rest = { events: { pact: ['turret-failure', 'radio-jammed'] }, fortified: ['0503'] };
  const tank = { '0503': 'nato m1 revealed' };
  // prettier-ignore
  test.each([
    ['one of two vehicles', { '0508': BMP, '0120': 'pact truck' }, true, ['answers'], 'base 6?'],
    ['the only vehicle', { '0508': BMP }, false, [], 'base 3'],
    ['a vehicle that has fired', { '0508': `${BMP} fired`, '0120': 'pact truck' }, true, [], 'base 6'],
    ['the only one that has not', { '0508': BMP, '0120': `${BMP} fired` }, false, [], 'base 3'],
    ['a foot block', { '0120': 'pact truck' }, true, [], 'base 4'],
  ])('%s', (_, blocks, answered, assumed, defence) => {
    const duel = seen(staged({ ...tank, ...blocks }, rest), 'heavy');
    expect([duel.answered, duel.assumed, words(duel.defence)]).toEqual([answered, assumed, defence]);
  });

  test("puts the attacker's cover, and its risk, in doubt", () => {
    const state = staged({ '0506': BMP, '0120': 'pact truck' }, rest);
    const duel = seen(state, 'heavy', '0503', '0506');
    expect(words(duel.attack)).toBe('base 3, fortified 3?');
    expect([duel.best.attackerOdds[0], duel.worst.attackerOdds[0]]).toEqual([1, 0.64]);
  });
});

test("a hull failure puts an enemy's assault in doubt", () => {
  const events = { pact: ['hull-failure', 'radio-jammed'] };
  const assault = (blocks) => seen(staged(blocks, { events }), 'assault', '0504', '0503');
  expect(assault({ '0504': BMP, '0120': 'pact truck' }).assumed).toEqual(['assaults']);
  expect(assault({ '0504': BMP }).refusal.code).toBe('cannot-move');
});

test('the words say what is assumed', () => {
  const state = staged({ '0520': 'pact leader', '0510': 'pact dummy' });
  const { defence, assumed } = seen(state);
  const lines = (w) => [w.modifier(defence[1]), w.assumption(assumed[0])];
  expect(lines(fuldaWords('en'))).toEqual([
    'In command +1 (assumed)',
    'The enemy block is assumed to be in command.',
  ]);
  expect(lines(fuldaWords('fr'))[0]).toBe('Bonus du CDS +1 (par hypothèse)');
  const view = fulda.playerView(play(state, 'activate 0503'), 'nato');
  expect(oddsText(view, { type: 'fire', place: place(state, '0508'), weapon: 'light' })).toMatch(
    /^At worst, OSL lost 0: 72%.* At best, OSL lost 0: 64%/,
  );
});
