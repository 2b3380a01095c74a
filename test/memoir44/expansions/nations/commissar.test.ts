import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../../src/index.js';
import { offered, refusalOf, withDraws } from '../../commands.js';
import { eventsOf, finishTurn, options, play, position } from '../../position.js';

const HAND = ['attack-centre', 'assault-left', 'recon-left', 'counter-attack', 'ambush'];

const setUp = (hand = HAND, spec = {}) =>
  position({
    units: { G5: 'allies infantry', H5: 'axis infantry' },
    specialRules: { commissar: 'allies' },
    hands: { allies: hand },
    ...spec,
  });

const withChip = (card, hand, spec) => play(setUp(hand, spec), `commit-card ${card}`);

test('a card goes under the chip before the first turn, even if the enemy starts', () => {
  const state = setUp(HAND, { first: 'axis' });
  expect([memoir44.toAct(state), offered(state, 'commit-card')]).toEqual([
    'allies',
    HAND.join(' '),
  ]);
  const next = play(state, 'commit-card assault-left');
  expect(next.players.allies.faceDown).toEqual(['assault-left']);
  expect(next.players.allies.hand).not.toContain('assault-left');
  expect([memoir44.toAct(next), options(next)[0]]).toEqual(['axis', 'play-card direct-from-hq']);
});

test('the choice is the waiting card, or a Recon or a Counter-Attack from the hand', () => {
  expect(options(withChip('attack-centre', [...HAND, 'recon-in-force']))).toEqual([
    'play-card attack-centre',
    'play-card recon-left fromHand',
    'play-card counter-attack fromHand',
  ]);
});

test('the next card is committed before the waiting one is resolved, and one is drawn', () => {
  const revealed = play(withChip('attack-centre'), 'play-card attack-centre');
  expect(options(revealed)).toEqual(HAND.slice(1).map((card) => `commit-card ${card}`));
  const committed = play(revealed, 'commit-card assault-left');
  expect(options(committed)).toEqual(['order G5', 'end-orders']);
  const { hand, faceDown } = finishTurn(committed).players.allies;
  expect([hand.length, faceDown]).toEqual([4, ['assault-left']]);
});

test.each(['recon-left', 'counter-attack'])('%s from the hand leaves the chip alone', (card) => {
  const state = finishTurn(play(withChip('attack-centre'), `play-card ${card} fromHand`));
  const { hand, faceDown } = state.players.allies;
  expect([hand.length, faceDown]).toEqual([4, ['attack-centre']]);
});

test('a Recon may be played from the hand while its twin waits', () => {
  const state = withChip('recon-centre', ['recon-centre', 'recon-centre', 'barrage']);
  expect(options(play(state, 'play-card recon-centre fromHand'))[0]).toBe('order G5');
  expect(offered(play(state, 'play-card recon-centre'), 'commit-card')).toBe(
    'recon-centre barrage',
  );
});

test('a waiting Infantry Assault gets its section when it is revealed', () => {
  const state = withChip('infantry-assault', ['infantry-assault', 'barrage']);
  expect(offered(state, 'play-card infantry-assault')).toBe('left centre right');
  expect(refusalOf(state, { type: 'play-card', card: 'infantry-assault' })).toBe('section-needed');
});

test.each([
  ['attack-centre', ['ambush', 'decline']],
  ['ambush', ['decline']],
])('with %s under the chip, a close assault is answered by %j', (card, answers) => {
  const state = withChip(card, HAND, { first: 'axis', skipEmptyAmbush: false });
  expect(options(play(state, 'play-card direct-from-hq', 'order H5', 'attack H5 G5'))).toEqual(
    answers,
  );
});

test('a hand of one card commits the card that it draws', () => {
  const state = withDraws(withChip('attack-centre', ['attack-centre']), ['barrage']);
  const drawn = play(state, 'play-card attack-centre', 'end-orders');
  expect(options(drawn)).toEqual(['commit-card barrage']);
  const next = finishTurn(play(drawn, 'commit-card barrage'));
  expect([memoir44.toAct(next), options(next)]).toEqual(['allies', ['play-card barrage']]);
});

test.each([
  ['medics-and-mechanics', ['commit-card barrage', 'order G5: flag flag flag']],
  ['their-finest-hour', ['commit-card barrage: flag flag flag']],
])('corner case 27: the hidden card adds a die to %s', (card, lines) => {
  const spec = { left: { G5: 1 } };
  const state = play(withChip(card, [card, 'barrage', 'ambush'], spec), `play-card ${card}`);
  expect(eventsOf(play(state, ...lines), 'rolled')[0].faces).toHaveLength(3);
});

test('the enemy sees the same whichever card is committed, and a sample fills it in', () => {
  const [one, other] = ['assault-left', 'ambush'].map((card) =>
    memoir44.playerView(withChip(card), 'axis'),
  );
  expect(one).toEqual(other);
  expect(one.players.allies.faceDown).toEqual(['hidden']);
  expect(memoir44.sampleState(one, createRng(1)).players.allies.faceDown).not.toEqual(['hidden']);
});

test('an Air Sortie bypasses the chip', () => {
  const specialRules = { commissar: 'allies', airRules: {} };
  const state = play(withChip('attack-centre', HAND, { specialRules }), 'play-card air-sortie');
  const { hand, faceDown } = finishTurn(state).players.allies;
  expect([hand, faceDown]).toEqual([HAND.slice(1), ['attack-centre']]);
});

test('a hand of cards alike is still asked', () => {
  expect(options(setUp(['probe-left', 'probe-left']))).toEqual(['commit-card probe-left']);
});

test.each([
  [{ card: 'assault-left' }, 'card-not-committed'],
  [{ card: 'assault-left', fromHand: true }, 'card-not-committed'],
  [{ card: 'recon-left' }, 'card-not-committed'],
  [{ card: 'attack-centre', fromHand: true }, 'card-not-held'],
  [{ card: 'barrage' }, 'card-not-held'],
])('playing %j is refused with %s', (fields, code) => {
  expect(refusalOf(withChip('attack-centre'), { type: 'play-card', ...fields })).toBe(code);
});

test('only a card in the hand can be committed', () => {
  expect(refusalOf(setUp(), { type: 'commit-card', card: 'barrage' })).toBe('card-not-held');
});
