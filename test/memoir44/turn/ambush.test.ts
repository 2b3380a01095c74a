import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { army, played, score, withDraws } from '../commands.js';
import { eventsOf, figuresOn, options, play, position } from '../position.js';

const PAIR = { G5: 'allies infantry', H5: 'axis infantry' };
const HOLDER = { axis: ['ambush', 'probe-left'] };
const MISS = 'star star star';

const ordered = (spec = {}, card = 'direct-from-hq') =>
  play(played(card, { units: PAIR, hands: HOLDER, ...spec }), 'order G5');
const declared = (spec, card) => play(ordered(spec, card), 'attack G5 H5');
const attacks = (state) => eventsOf(state, 'attacked').map(({ kind }) => kind);

describe('the offer', () => {
  const open = (axis, allies = ['direct-from-hq']) =>
    position({ units: PAIR, hands: { allies, axis }, skipEmptyAmbush: false });
  const assault = (state, dice = '') =>
    play(state, 'play-card direct-from-hq', 'order G5', `attack G5 H5: ${dice}`);

  test('comes to the defender before the dice', () => {
    const state = declared();
    expect([memoir44.toAct(state), options(state)]).toEqual(['axis', ['ambush', 'decline']]);
  });

  test('declining keeps the card, and the attack is rolled', () => {
    const state = play(declared(), 'decline: grenade star star');
    expect([figuresOn(state, 'H5'), state.players.axis.hand]).toEqual([3, HOLDER.axis]);
  });

  test('looks the same to the attacker whether or not the card is held', () => {
    const [holding, bluffing] = [['ambush'], ['barrage']].map((hand) => assault(open(hand)));
    expect(options(bluffing)).toEqual(['decline']);
    expect(memoir44.playerView(holding, 'allies')).toEqual(memoir44.playerView(bluffing, 'allies'));
  });

  test('does not tell the defender that the attacker has the card', () => {
    const [a, b] = ['ambush', 'dig-in'].map((card) =>
      memoir44.playerView(assault(open(['barrage'], ['direct-from-hq', card])), 'axis'),
    );
    expect(a).toEqual(b);
  });

  test('is not made while the card lies in the discards', () => {
    const state = open(['barrage']);
    state.discards = state.deck.splice(state.deck.indexOf('ambush'), 1);
    expect(assault(state, MISS).turn).toBe(2);
  });

  test('with skipEmptyAmbush, is made only to a holder', () => {
    expect(play(ordered({ hands: { axis: ['barrage'] } }), `attack G5 H5: ${MISS}`).turn).toBe(2);
  });

  test.each([
    ['is not made at range', { G5: 'allies infantry', I5: 'axis infantry' }, {}, 'I5: star star'],
    ['corner case 8: is not made to a unit at sea', PAIR, { H5: 'ocean' }, `H5: ${MISS}`],
    [
      'is not made to a unit that would have no dice',
      { ...PAIR, H5: 'axis armour' },
      { G5: 'forest', H5: 'town' },
      'H5: star star',
    ],
  ])('%s', (_, units, terrain, attack) => {
    expect(play(ordered({ units, terrain }), `attack G5 ${attack}`).turn).toBe(2);
  });

  test('is made against an overrun', () => {
    const units = { G5: 'allies armour', H5: 'axis infantry 1', I5: 'axis infantry' };
    const state = play(
      declared({ units }),
      'decline: grenade star star',
      'take-ground',
      'attack H5 I5',
      `ambush: armour star star ${MISS}`,
    );
    expect([attacks(state), figuresOn(state, 'H5')]).toEqual([['ambush', 'overrun'], 2]);
  });
});

describe('the ambush', () => {
  test('rolls first, and an attacker that stays then attacks in full', () => {
    const state = play(declared(), 'ambush: infantry infantry star grenade grenade grenade');
    expect(attacks(state)).toEqual(['ambush', 'battle']);
    expect([figuresOn(state, 'G5'), figuresOn(state, 'H5')]).toEqual([2, 1]);
  });

  test("gets no die from the attacker's card", () => {
    const state = play(declared({}, 'close-assault'), `ambush: ${MISS} ${MISS} star`);
    expect(eventsOf(state, 'attacked').map(({ faces }) => faces.length)).toEqual([3, 4]);
  });

  test('removes a one-figure attacker, which rolls nothing; the others carry on', () => {
    const units = { ...PAIR, G5: 'allies infantry 1', I5: 'allies infantry' };
    const state = play(ordered({ units }), 'order I5', 'attack G5 H5', 'ambush: grenade star star');
    expect([figuresOn(state, 'G5'), score(state), attacks(state)]).toEqual([0, [0, 1], ['ambush']]);
    // No ground is offered to the ambusher.
    expect([memoir44.toAct(state), options(state)]).toEqual([
      'allies',
      ['attack I5 H5', 'end-battles'],
    ]);
  });

  test('corner case 4: an attacker that retreats loses its attack, though still adjacent', () => {
    const state = play(declared(), 'ambush: flag star star', 'retreat g4');
    expect([attacks(state), state.turn]).toEqual([[], 2]);
  });

  test('corner case 4: one that cannot retreat loses a figure, and attacks', () => {
    const start = declared({ terrain: army('river', 'f4 g4') });
    const state = play(start, 'ambush: flag star star grenade star star');
    expect([figuresOn(state, 'G5'), figuresOn(state, 'H5')]).toEqual([3, 3]);
  });

  test('corner case 5: the attacker has its cover, and may ignore a flag', () => {
    const start = declared({ terrain: { G5: 'sandbags' } });
    const state = play(start, 'ambush: flag star', 'hold: grenade star star');
    expect([figuresOn(state, 'G5'), figuresOn(state, 'H5')]).toEqual([4, 3]);
  });

  test('corner case 7: a gun driven back loses its second shot too', () => {
    const start = declared({ units: { ...PAIR, G5: 'allies artillery' } }, 'artillery-bombard');
    expect(play(start, 'ambush: flag star star', 'retreat f4').turn).toBe(2);
  });

  test('a unit driven back under Behind Enemy Lines keeps its second move', () => {
    const state = play(declared({}, 'behind-enemy-lines'), 'ambush: flag star star', 'retreat f4');
    expect(options(state)).toContain('move f4 c4');
  });

  test('is replaced at the end of the turn, before the attacker draws', () => {
    const units = { ...PAIR, I5: 'allies infantry' };
    const start = play(ordered({ units }), 'order I5', 'attack G5 H5', `ambush: ${MISS} ${MISS}`);
    expect([start.players.axis.hand, start.discards]).toEqual([['probe-left'], ['ambush']]);
    const state = play(withDraws(start, ['barrage', 'dig-in']), `attack I5 H5: ${MISS}`);
    expect(state.players.axis.hand).toEqual(['probe-left', 'barrage']);
    expect(state.players.allies.hand).toEqual(['dig-in']);
    expect(play(state, 'play-card probe-left').players.axis.hand).toHaveLength(2);
  });
});
