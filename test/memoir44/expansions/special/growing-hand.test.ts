import { expect, test } from 'vitest';
import { withDraws } from '../../commands.js';
import { finishTurn, options, play, position } from '../../position.js';

const start = (first, axis) =>
  position({
    units: { G5: 'allies infantry', H5: 'axis infantry' },
    first,
    cards: { allies: 5, axis: 2 },
    hands: { axis },
    specialRules: { growingHand: { side: 'axis', cards: 4 } },
  });

function pass(state) {
  const next = play(state, options(state)[0]);
  return next.turn === state.turn ? finishTurn(next) : next;
}

test.each([
  ['allies', [2, 3, 3, 4, 4, 4, 4, 4]],
  ['axis', [3, 3, 4, 4, 4, 4, 4, 4]],
])('with the %s first, the Axis hand grows from 2 to 4: %j', (first, sizes) => {
  let state = start(first, ['probe-left', 'probe-right']);
  for (const size of sizes) {
    state = pass(state);
    expect([state.players.allies.hand.length, state.players.axis.hand.length]).toEqual([5, size]);
  }
});

test('after a Recon it draws three, and discards one of the last two', () => {
  const state = withDraws(start('axis', ['recon-left', 'probe-left']), [
    'barrage',
    'dig-in',
    'firefight',
  ]);
  const next = play(state, 'play-card recon-left');
  expect(options(next)).toEqual(['discard dig-in', 'discard firefight']);
  expect(play(next, 'discard dig-in').players.axis.hand).toHaveLength(3);
});

test('an Ambush is replaced by one card only', () => {
  const state = play(
    start('allies', ['ambush', 'probe-left']),
    'play-card probe-centre',
    'order G5',
    'attack G5 H5',
    'ambush: star star star star star star',
  );
  expect(state.players.axis.hand).toHaveLength(2);
});
