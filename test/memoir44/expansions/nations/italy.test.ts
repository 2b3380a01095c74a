import { expect, test } from 'vitest';
import { eventsOf, finishTurn, options, play, position } from '../../position.js';
import { command, offers } from '../../skirmish.js';

const flagged = (unit, faces = 'flag star star', terrain = {}) =>
  command(
    {
      specialRules: { italian: 'axis' },
      terrain,
      units: { G3: `axis ${unit}`, G1: 'allies artillery' },
    },
    'G1',
    `attack G1 G3: ${faces}`,
  );

/** The hexes that the unit goes if it goes on for as long as it may. */
function longestRetreat(state) {
  const [step] = options(state, 'retreat');
  return step ? 1 + longestRetreat(play(state, step)) : 0;
}

test.each([
  ['infantry', 'flag star star', 3],
  ['armour', 'flag star star', 3],
  ['artillery', 'flag star star', 3],
  ['infantry', 'flag flag star', 6],
  ['infantry nation=it', 'flag star star', 3],
  ['infantry nation=de', 'flag star star', 1],
])('%s under %s may retreat %i hexes', (unit, faces, hexes) => {
  expect(longestRetreat(flagged(unit, faces))).toBe(hexes);
});

test('one hex for each flag is enough', () => {
  expect(offers(play(flagged('infantry'), 'retreat f4'))).toContain('hold');
});

test.each([
  ['artillery', 'flag star star', {}, true],
  ['artillery', 'flag flag star', {}, false],
  ['artillery', 'flag flag star', { G3: 'sandbags' }, false],
  ['artillery nation=de', 'flag star star', {}, false],
  ['infantry', 'flag star star', {}, false],
])('%s under %s in %j may stand: %s', (unit, faces, terrain, stands) => {
  expect(offers(flagged(unit, faces, terrain)).includes('hold')).toBe(stands);
});

const specialRules = { italianHighCommand: 'axis' };
const SIX = ['direct-from-hq', 'probe-left', 'probe-right', 'barrage', 'dig-in', 'firefight'];
const KILL = 'grenade star star';

const duel = (hands, rest = {}, unit = 'infantry 1') => ({
  specialRules,
  units: { G5: 'allies infantry', H5: `axis ${unit}` },
  hands,
  ...rest,
});

test('the high command starts with six cards, whatever the scenario deals', () => {
  const { allies, axis } = position(duel(null)).players;
  expect([allies.hand.length, axis.hand.length]).toEqual([4, 6]);
});

test.each([
  ['infantry 1', 6, 5],
  ['infantry 1', 4, 3],
  ['infantry 1', 3, 3],
  ['infantry 2', 6, 6],
  ['infantry 1 nation=de', 6, 6],
])('a hit on %s leaves a hand of %i with %i', (unit, before, after) => {
  const hand = SIX.slice(0, before);
  const state = command(duel({ axis: hand }, {}, unit), 'G5', `attack G5 H5: ${KILL}`);
  const lost = eventsOf(state, 'card-discarded').map(({ card }) => card);
  expect([...state.players.axis.hand, ...lost].sort()).toEqual(hand.sort());
  expect(finishTurn(finishTurn(state)).players.axis.hand).toHaveLength(after);
});

test.each([
  [4, 3],
  [3, 3],
])('the card being played counts: a hand of %i, ambushed, ends with %i', (before, after) => {
  const setUp = duel({ axis: SIX.slice(0, before), allies: ['ambush'] }, { first: 'axis' });
  const state = command(setUp, 'H5', 'attack H5 G5', `ambush: ${KILL}`);
  expect([state.turn, state.players.axis.hand.length]).toEqual([2, after]);
});

test('an Ambush still to be replaced counts too', () => {
  const setUp = duel({ axis: ['ambush', ...SIX.slice(0, 3)] });
  const state = command(setUp, 'G5', 'attack G5 H5', `ambush: star star star ${KILL}`);
  expect(finishTurn(state).players.axis.hand).toHaveLength(3);
});
