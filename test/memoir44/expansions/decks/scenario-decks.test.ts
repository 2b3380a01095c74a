import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { orderable, played } from '../../commands.js';
import { finishTurn, options, play, position } from '../../position.js';

const units = {
  G1: 'allies artillery',
  A1: 'allies infantry',
  G5: 'axis infantry',
  A9: 'axis artillery',
};

describe('Air Power as Artillery Bombard', () => {
  const specialRules = { airPowerAsBombard: true };

  test('it orders the artillery, which fires twice', () => {
    const state = played('air-power', { specialRules, units });
    expect(options(state)).toEqual(['order G1', 'end-orders']);
    const fired = play(state, 'order G1', 'attack G1 G5: star star');
    expect(options(fired)).toContain('attack G1 G5');
  });

  test('so does a Counter-Attack on it', () => {
    const state = played('air-power', { specialRules, units, hands: { axis: ['counter-attack'] } });
    expect(orderable(play(finishTurn(state), 'play-card counter-attack'))).toBe('A9');
  });

  test('an air strike is still an air strike', () => {
    const spec = { specialRules: { ...specialRules, airStrikes: [{ side: 'allies' }] }, units };
    expect(options(played('recon-centre air-power', spec), 'target')).toEqual(['target G5']);
  });
});

describe('a time limit', () => {
  function withLastCard(timeLimit, medals = {}, hands = {}) {
    const state = position({ specialRules: { timeLimit }, units, hands });
    state.discards = state.deck.splice(1);
    for (const side in medals) Object.assign(state.players[side], { won: 1, medals: 1 });
    return state;
  }

  test.each([
    [{}, { axis: 1 }, 'axis'],
    [{}, { allies: 1 }, 'allies'],
    [{}, {}, null],
    [{ winner: 'axis' }, { allies: 1 }, 'axis'],
  ])('%j with the medals %j is won by %s when no card can be drawn', (limit, medals, winner) => {
    const lastDrawn = finishTurn(withLastCard(limit, medals));
    expect([lastDrawn.deck, memoir44.outcome(lastDrawn)]).toEqual([[], null]);
    expect(memoir44.outcome(finishTurn(lastDrawn))).toMatchObject({ winner, reason: 'time' });
  });

  test('Their Finest Hour does not rebuild the deck', () => {
    const state = withLastCard({}, {}, { allies: ['their-finest-hour'] });
    expect(play(state, 'play-card their-finest-hour: flag').deck).toEqual([]);
  });
});
