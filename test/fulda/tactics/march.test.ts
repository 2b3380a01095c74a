import { describe, expect, test } from 'vitest';
import { createRng } from '../../../src/core/rng.js';
import * as fulda from '../../../src/fulda/index.js';
import { blockFrom, nameOf, place, play, position } from '../position.js';

const US = 'nato rifle-squad';
const WP = 'pact motor-rifle-squad';

/** Walks the block of 0503 towards a place. `answer` is what the enemy does when it is asked. */
function march(rest, to, answer = 'decline') {
  let state = play(position(rest), 'activate 0503');
  const since = fulda.playerView(state, 'nato');
  const statuses = [];
  for (;;) {
    const view = fulda.playerView(state, 'nato');
    const { status, action } = fulda.stepTowards(view, place(state, to), since);
    statuses.push(status);
    if (action) state = fulda.applyAction(state, action, createRng(1));
    else if (status === 'waiting') state = play(state, answer);
    else return { statuses, at: nameOf(state, blockFrom(state, '0503').place) };
  }
}

describe('stepTowards', () => {
  test('a block that nobody sees goes all the way', () => {
    expect(march({ blocks: { '0503': US } }, '0506')).toEqual({
      statuses: ['step', 'step', 'step', 'arrived'],
      at: '0506',
    });
  });

  test('it goes on when the enemy holds its fire', () => {
    const blocks = { '0503': `${US} revealed`, '0512': `${WP} revealed` };
    expect(march({ blocks }, '0505').statuses).toEqual([
      'step',
      'waiting',
      'step',
      'waiting',
      'arrived',
    ]);
  });

  test('it halts when it is fired on, hit or not', () => {
    const blocks = { '0503': `${US} revealed`, '0508': `${WP} revealed` };
    const { statuses, at } = march({ blocks }, '0506', 'opportunity-fire 0508 light: 0 0');
    expect([statuses, at]).toEqual([['step', 'waiting', 'halted'], '0504']);
  });

  test('it halts when a counter turns up', () => {
    const { statuses, at } = march(
      { blocks: { '0503': US }, counters: { '0408': 'population down' } },
      '0508',
    );
    expect(statuses.at(-1)).toBe('halted');
    expect(at).not.toBe('0508');
  });

  test('it takes no step towards a place out of reach', () => {
    expect(march({ blocks: { '0503': US } }, '0519')).toEqual({ statuses: ['halted'], at: '0503' });
  });

  test('it needs an active block, and a place', () => {
    const state = position({ blocks: { '0503': US } });
    expect(() => fulda.stepTowards(state, 0)).toThrow('a block is being activated');
    expect(() => fulda.stepTowards(play(state, 'activate 0503'), -5)).toThrow(
      'There is no place -5',
    );
  });
});

describe('forcedAction', () => {
  test('a dummy can only hold its fire, and an instant answer would give it away', () => {
    const state = play(
      position({ blocks: { '0503': US, '0512': 'pact dummy' } }),
      'activate 0503',
      'move 0504',
    );
    expect(fulda.forcedAction(fulda.playerView(state, 'pact'))).toEqual({
      action: { type: 'decline' },
      tells: true,
    });
    expect(fulda.forcedAction(fulda.playerView(state, 'nato'))).toBeNull();
  });

  test('a block that can do no more ends its activation unseen', () => {
    const steps = ['0504', '0505', '0506', '0507', '0508', '0509'].map((to) => `move ${to}`);
    const state = play(position({ blocks: { '0503': US } }), 'activate 0503', ...steps);
    expect(fulda.forcedAction(state)).toEqual({ action: { type: 'end-activation' }, tells: false });
  });

  test('a choice is not forced', () => {
    expect(
      fulda.forcedAction(play(position({ blocks: { '0503': US } }), 'activate 0503')),
    ).toBeNull();
  });
});
