import { expect, test } from 'vitest';
import { giveCamouflage } from '../../../../src/memoir44/expansions/special/camouflage/rule.js';
import { isCamouflaged } from '../../../../src/memoir44/expansions/special/camouflage/tokens.js';
import { fieldOf } from '../../fields.js';
import { offered, played } from '../../commands.js';
import { diceFor, explain, options, play, position, unitOn } from '../../position.js';
import { command, skirmish } from '../../skirmish.js';

const HIDDEN = 'infantry camouflaged=true';
const hiddenOn = (state, name) => isCamouflaged(unitOn(state, name));

test.each([
  ['infantry', 'F5', 3],
  ['infantry', 'E5', 0],
  ['armour', 'F5', 3],
  ['armour', 'D5', 0],
  ['artillery', 'F5', 3],
  ['artillery', 'C5', 0],
])('%s on %s rolls %i dice at a camouflaged unit on G5', (type, from, dice) => {
  const state = skirmish({ units: { [from]: `allies ${type}`, G5: `axis ${HIDDEN}` } });
  expect(diceFor(state, from, 'G5')).toBe(dice);
});

test('the refusal names the rule', () => {
  const state = skirmish({ units: { E5: 'allies infantry', G5: `axis ${HIDDEN}` } });
  expect(explain(state, 'E5', 'G5').refusal).toMatchObject({
    code: 'camouflaged',
    rule: 'camouflage',
  });
});

const line = {
  A1: 'allies infantry',
  F5: 'axis infantry',
  G5: `axis ${HIDDEN}`,
  H5: 'axis infantry',
};

test.each(['air-power', 'barrage'])('corner case 13: %s skips camouflaged units', (card) => {
  expect(offered(played(card, { units: line }), 'target')).toBe('F5 H5');
});

test('a camouflaged unit does not join two targets of Air Power', () => {
  expect(play(played('air-power', { units: line }), 'target F5: armour armour').turn).toBe(2);
});

test('an air strike needs a target that is not camouflaged', () => {
  const state = position({
    units: { A1: 'allies infantry', G5: `axis ${HIDDEN}` },
    specialRules: { airStrikes: [{ side: 'allies' }] },
    hands: { allies: ['recon-centre'] },
  });
  expect(options(state)).toEqual(['play-card recon-centre']);
});

test.each([
  ['corner case 13: attacking', ['attack G5 I5: armour armour'], 'G5', false],
  ['moving', ['move G5 F5'], 'F5', false],
  ['moving away and back', ['move G5 F5', 'move F5 G5'], 'G5', false],
  ['an order left unused', ['end-battles'], 'G5', true],
  ['removing wire', ['remove-wire G5'], 'G5', true],
])('%s', (what, lines, hex, hidden) => {
  const units = { G5: `allies ${HIDDEN}`, I5: 'axis infantry' };
  const terrain = what === 'removing wire' ? { G5: 'wire' } : {};
  expect(hiddenOn(command({ units, terrain }, 'G5', ...lines), hex)).toBe(hidden);
});

const assault = { units: { F5: 'allies infantry', G5: `axis ${HIDDEN}` } };

test('being attacked does not end it, and a retreat does', () => {
  expect(hiddenOn(command(assault, 'F5', 'attack F5 G5: infantry star star'), 'G5')).toBe(true);
  const driven = command(assault, 'F5', 'attack F5 G5: flag star star', 'retreat g6');
  expect(hiddenOn(driven, 'g6')).toBe(false);
});

test('an Ambush ends it', () => {
  const spec = { ...assault, hands: { axis: ['ambush'] } };
  const state = command(spec, 'F5', 'attack F5 G5', 'ambush: star star star star star star');
  expect(hiddenOn(state, 'G5')).toBe(false);
});

test('another rule can camouflage a unit', () => {
  const state = skirmish({
    units: { E5: 'allies infantry', G5: 'axis infantry', A9: `axis ${HIDDEN}` },
  });
  expect(diceFor(state, 'E5', 'G5')).toBe(2);
  giveCamouflage(fieldOf(state), unitOn(state, 'G5'), 'some-rule');
  expect(diceFor(state, 'E5', 'G5')).toBe(0);
});
