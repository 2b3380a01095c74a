import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { offered, played, withDraws } from '../commands.js';
import { eventsOf, finishTurn, options, play, position } from '../position.js';

const units = {
  G5: 'allies infantry',
  I5: 'allies infantry',
  A1: 'allies infantry',
  G7: 'axis infantry',
};
const types = (state) => [...new Set(memoir44.legalActions(state).map(({ type }) => type))];

describe('the deal', () => {
  test('the deck has the 60 printed cards', () => {
    const { deck, players } = position({ units, hands: null });
    const counts = {};
    for (const card of [...deck, ...players.allies.hand, ...players.axis.hand]) {
      counts[card] = (counts[card] ?? 0) + 1;
    }
    const bySection = (name, flank, centre) => ({
      [`${name}-left`]: flank,
      [`${name}-centre`]: centre,
      [`${name}-right`]: flank,
    });
    expect(counts).toEqual({
      ...bySection('recon', 2, 2),
      ...bySection('probe', 4, 5),
      ...bySection('attack', 3, 4),
      ...bySection('assault', 2, 2),
      'recon-in-force': 3,
      'pincer-move': 1,
      'general-advance': 1,
      'direct-from-hq': 2,
      'move-out': 2,
      'infantry-assault': 2,
      'armor-assault': 2,
      'counter-attack': 2,
      'artillery-bombard': 1,
      'close-assault': 1,
      firefight: 1,
      'dig-in': 1,
      'behind-enemy-lines': 1,
      'medics-and-mechanics': 1,
      'their-finest-hour': 1,
      barrage: 1,
      'air-power': 1,
      ambush: 1,
    });
  });

  test.each(['allies', 'axis'])('the scenario gives the hands, and the %s begin', (first) => {
    const state = position({ units, first, hands: null, cards: { allies: 6, axis: 3 } });
    expect([state.players.allies.hand.length, state.players.axis.hand.length]).toEqual([6, 3]);
    expect([state.turn, memoir44.toAct(state)]).toEqual([1, first]);
  });
});

describe('the phases', () => {
  const ordered = ['play-card direct-from-hq', 'order G5', 'order I5', 'end-orders'];

  test.each([
    ['a card must be played', [], ['play-card']],
    ['orders come before any move', ordered.slice(0, 2), ['order', 'end-orders']],
    ['moves come before any battle', ordered, ['move', 'end-moves']],
    ['battles come last, and are optional', [...ordered, 'end-moves'], ['attack', 'end-battles']],
  ])('%s', (_, lines, expected) => {
    expect(types(play(position({ units }), ...lines))).toEqual(expected);
  });

  test('two copies of a card are one choice', () => {
    const state = position({ units, hands: { allies: ['probe-left', 'barrage', 'probe-left'] } });
    expect(offered(state, 'play-card')).toBe('probe-left barrage');
  });

  test('only ordered units move and battle', () => {
    const state = play(played('direct-from-hq', { units }), 'order G5', 'end-orders');
    expect(options(state, 'move')).toEqual(options(state, 'move G5'));
    expect(options(play(state, 'end-moves'))).toEqual(['attack G5 G7', 'end-battles']);
  });

  test('a unit cannot move again once another has moved', () => {
    const state = play(position({ units }), ...ordered, 'move G5 F5', 'move I5 J5');
    expect(options(state, 'move F5')).toEqual([]);
  });

  test('units battle in any order, each once', () => {
    const state = play(position({ units }), ...ordered, 'attack I5 G7: star');
    expect(options(state)).toEqual(['attack G5 G7', 'end-battles']);
  });

  test.each([
    ['ordering nobody is legal', ['play-card probe-centre', 'end-orders']],
    ['a card that can order nobody may be played', ['play-card probe-right']],
  ])('%s', (_, lines) => {
    const state = play(position({ units }), ...lines);
    expect([state.turn, state.active, state.orders]).toEqual([2, 'axis', []]);
  });
});

describe('the draw', () => {
  test('the card is discarded, and one is drawn', () => {
    const start = position({ units, hands: { allies: ['probe-right', 'barrage'] } });
    const state = play(withDraws(start, ['dig-in']), 'play-card probe-right');
    expect(state.players.allies.hand).toEqual(['barrage', 'dig-in']);
    expect(state.discards).toEqual(['probe-right']);
    expect(state.players.axis.hand).toEqual(start.players.axis.hand);
  });

  test('an empty deck is rebuilt from the discards', () => {
    const start = position({ units });
    [start.deck, start.discards] = [[], start.deck];
    const state = play(start, 'play-card probe-right');
    expect([state.deck.length, state.discards.length]).toEqual([50, 0]);
    expect(state.players.allies.hand).toHaveLength(5);
  });

  const scouted = (card, draws) => {
    const start = position({ units, hands: { allies: [card, 'barrage'] } });
    const state = play(withDraws(start, draws), `play-card ${card}`);
    return options(state).includes('end-orders') ? play(state, 'end-orders') : state;
  };

  test.each(['recon-left', 'recon-centre', 'recon-right'])('%s draws two and keeps one', (card) => {
    const state = scouted(card, ['dig-in', 'firefight']);
    expect(options(state)).toEqual(['discard dig-in', 'discard firefight']);
    const next = play(state, 'discard dig-in');
    expect(next.players.allies.hand).toEqual(['barrage', 'firefight']);
    expect([next.turn, next.discards]).toEqual([2, [card, 'dig-in']]);
  });

  test('the enemy cannot tell that a Recon drew two cards alike', () => {
    const seen = (draws) => memoir44.playerView(scouted('recon-right', draws), 'axis');
    expect(seen(['move-out', 'move-out'])).toEqual(seen(['dig-in', 'firefight']));
  });

  test('a Recon draws its second card from the rebuilt deck', () => {
    const start = position({ units, hands: { allies: ['recon-right'] } });
    start.discards = start.deck.splice(1);
    const state = play(start, 'play-card recon-right');
    expect(eventsOf(state, 'card-drawn')).toHaveLength(2);
    expect(finishTurn(state).players.allies.hand).toHaveLength(1);
  });

  test('Recon in Force draws one card', () => {
    const state = scouted('recon-in-force', ['dig-in', 'firefight']);
    expect([state.turn, state.players.allies.hand]).toEqual([2, ['barrage', 'dig-in']]);
  });
});
