import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { relevantRules } from '../../../src/memoir44/index.js';
import { score } from '../commands.js';
import { eventsOf, figuresOn, options, play, position, scenarioOf, unitOn } from '../position.js';
import { attacks, command, offers, refusalOf } from '../skirmish.js';
import { effectsOf, hexesEast, reloaded, withCard } from './fronts.js';

const id = 'russian-seasons';
const MUD = { front: 'eastern', date: '1942-10-15', rules: [id] };
const FROST = { front: 'eastern', date: '1942-01-15', rules: [id], first: 'axis' };

/** A unit's allowances as `with battle/without`, found by moving it east towards an enemy. */
function allowances(unit, setUp) {
  const most = hexesEast(command({ ...setUp, units: { A5: `allies ${unit}` } }, 'A5'), 'A5');
  const battles = [...'BCDE'.slice(0, most)].filter((letter) => {
    const units = { A5: `allies ${unit}`, [`${letter.toLowerCase()}6`]: 'axis infantry' };
    return attacks(command({ ...setUp, units }, 'A5', `move A5 ${letter}5`)).length > 0;
  });
  return `${battles.length}/${most}`;
}

test.each([
  ...['06', '07', '08', '09'].map((month) => [month, '3/3', 0]),
  ...['04', '05', '10', '11'].map((month) => [month, '2/2', 0]),
  ...['12', '01', '02', '03'].map((month) => [month, '3/3', 1]),
])('in month %s armour moves %s, and the Germans make %i frost rolls', (month, moves, rolls) => {
  const date = `1942-${month}-01`;
  expect(allowances('armour', { ...MUD, date })).toBe(moves);
  const state = position({ ...FROST, date, units: { A1: 'allies infantry', A9: 'axis infantry' } });
  expect(eventsOf(state, 'rolled')).toHaveLength(rolls);
});

test.each([
  [MUD, 'armour', true],
  [MUD, 'infantry', false],
  [{ ...MUD, front: 'western' }, 'armour', false],
  [{ ...MUD, date: undefined }, 'armour', false],
  [FROST, 'infantry', true],
  [FROST, 'artillery', true],
  [FROST, 'armour', false],
  [{ ...FROST, nations: { axis: 'fi' } }, 'infantry', false],
])('in %j with Axis %s it matters: %s', ({ rules, ...setUp }, type, matters) => {
  const units = { A1: 'allies infantry', A9: `axis ${type}` };
  expect(relevantRules(scenarioOf({ ...setUp, units }), rules).includes('russian-seasons')).toBe(
    matters,
  );
});

describe('mud', () => {
  test.each([
    ['armour', [], '3/3', '2/2'],
    ['armour', ['armour-classes'], '2/2', '1/1'],
    ['armour armourClass=light', ['armour-classes'], '3/3', '2/2'],
    ['cavalry motorised=true', [], '3/3', '2/2'],
    ['cavalry', [], '3/3', '3/3'],
    ['cavalry motorised=true', ['cavalry'], '3/3', '2/2'],
    ['cavalry', ['cavalry'], '3/3', '3/3'],
    ['infantry', [], '1/2', '1/2'],
    ['artillery', [], '0/1', '0/1'],
    ['artillery', ['artillery-crews'], '0/2', '0/1'],
    ['mobile-artillery', [], '1/2', '0/1'],
    ['big-gun', ['artillery-crews'], '0/1', '0/1'],
    ['rockets', [], '1/2', '0/1'],
    ['rockets', ['katyusha'], '2/2', '1/1'],
  ])('%s under %j goes from %s to %s', (unit, rules, dry, wet) => {
    expect(allowances(unit, { ...MUD, rules })).toBe(dry);
    expect(allowances(unit, { ...MUD, rules: [...rules, id] })).toBe(wet);
  });

  test.each([
    ['armour', '3/3'],
    ['mobile-artillery', '0/2'],
  ])('on a road %s has %s', (unit, expected) => {
    const terrain = Object.fromEntries([...'ABCDEF'].map((letter) => [`${letter}5`, 'road']));
    expect(allowances(unit, { ...MUD, terrain })).toBe(expected);
  });

  test("it takes a hex off a card's allowance too", () => {
    const setUp = { ...MUD, units: { A5: 'allies artillery' } };
    expect(hexesEast(withCard('artillery-bombard', setUp, 'order A5'), 'A5')).toBe(2);
  });

  test('a landing craft is not slowed', () => {
    const terrain = { A5: 'ocean', B5: 'ocean', C5: 'ocean' };
    const units = { A5: 'allies armour landingCraft=true' };
    expect(hexesEast(command({ ...MUD, terrain, units }, 'A5'), 'A5')).toBe(2);
  });

  test('a shortened move is reported, and a longer one refused in its name', () => {
    const state = command({ ...MUD, units: { A5: 'allies armour' } }, 'A5', 'end-orders');
    expect(refusalOf(state, { type: 'move', unit: 'A5', to: 'D5' })).toMatchObject({ rule: id });
    expect(effectsOf(play(state, 'move A5 C5'), id)).toEqual(['move-shortened']);
    expect(effectsOf(play(state, 'move A5 B5', 'end-moves'), id)).toEqual([]);
  });

  test.each([
    ['armour', [], true],
    ['armour', [id], false],
    ['cavalry motorised=true', [id], false],
    ['cavalry', [id], true],
  ])('%s under %j overruns, and takes ground again: %s', (unit, rules, advances) => {
    const units = { A5: `allies ${unit}`, B5: 'axis infantry 1', C5: 'axis infantry 1' };
    const dice = unit === 'armour' ? 'grenade star star' : 'grenade star';
    const lines = [`attack A5 B5: ${dice}`, 'take-ground', `attack B5 C5: ${dice}`];
    const state = command({ ...MUD, rules, units }, 'A5', ...lines);
    expect(offers(state).includes('take-ground')).toBe(advances);
    expect(effectsOf(state, id)).toEqual(advances ? [] : ['ground-forfeited']);
  });
});

describe('frost', () => {
  const winter = (units, dice, more) =>
    position({ ...FROST, units: { M1: 'allies infantry', ...units }, dice, ...more });
  const PAIR = { A9: 'axis infantry', C9: 'axis engineers', E9: 'axis armour' };

  test.each([
    [['grenade', 'infantry'], 4],
    [['star', 'flag'], 3],
    [['star', 'star'], 2],
  ])('%j leaves the only infantry %i figures, without a question', (dice, figures) => {
    const state = winter({ A9: 'axis infantry', E9: 'axis armour' }, dice);
    expect([figuresOn(state, 'A9'), figuresOn(state, 'E9')]).toEqual([figures, 3]);
    expect(options(state)[0]).toMatch(/^play-card/);
  });

  test('the owner picks each figure, from one unit or several, before the card', () => {
    const state = reloaded(winter(PAIR, ['star', 'star']));
    expect([memoir44.toAct(state), options(state)]).toEqual(['axis', ['freeze A9', 'freeze C9']]);
    const spread = play(state, 'freeze A9', 'freeze C9');
    expect([figuresOn(spread, 'A9'), figuresOn(spread, 'C9')]).toEqual([3, 3]);
    expect(eventsOf(spread, 'figures-lost')).toMatchObject([{ cause: 'frost', rule: id }]);
    expect(options(spread)[0]).toMatch(/^play-card/);
    expect(figuresOn(play(state, 'freeze C9', 'freeze C9'), 'C9')).toBe(2);
  });

  test.each([
    ['E9', 'no-infantry-figure'],
    ['G9', 'used-to-frost'],
    ['M1', 'not-your-unit'],
    [99, 'no-such-unit'],
  ])('freezing %s is refused with %s', (unit, code) => {
    const state = winter({ ...PAIR, G9: 'axis infantry nation=fi' }, ['star', 'flag']);
    expect(refusalOf(state, { type: 'freeze', unit }).code).toBe(code);
  });

  test.each([
    ['axis', undefined, 1],
    ['axis', 'ro', 1],
    ['axis', 'fi', 0],
    ['allies', 'ru', 0],
    ['allies', 'no', 0],
    ['allies', undefined, 0],
    ['allies', 'pl', 1],
  ])('the %s of nation %s make %i rolls', (first, nation, rolls) => {
    const state = winter(PAIR, ['flag', 'flag'], { first, nations: { [first]: nation } });
    expect(eventsOf(state, 'rolled')).toHaveLength(rolls);
  });

  test('it comes again each turn, and only with the rule', () => {
    const turn = ['play-card probe-right', 'end-orders: star star'];
    const units = { A9: 'axis infantry' };
    expect(figuresOn(play(winter(units, [], { first: 'allies' }), ...turn), 'A9')).toBe(2);
    expect(figuresOn(winter(units, [], { rules: [] }), 'A9')).toBe(4);
  });

  test('a frozen unit gives a medal, which may win the game', () => {
    const units = { ...PAIR, A9: 'axis infantry 1' };
    expect(score(play(winter(units, ['star', 'flag']), 'freeze A9'))).toEqual([1, 0]);
    const lost = play(winter(units, ['star', 'star'], { medals: 1 }), 'freeze A9');
    expect([lost.outcome.winner, figuresOn(lost, 'C9')]).toEqual(['allies', 4]);
  });

  test('a star with no figure left to take is lost', () => {
    const state = winter({ A9: 'axis infantry 1', E9: 'axis armour' }, ['star', 'star']);
    expect([figuresOn(state, 'A9'), figuresOn(state, 'E9')]).toEqual([0, 3]);
  });

  test('gun crews freeze, where there are crews; guns never do', () => {
    const units = { A9: 'axis infantry', C9: 'axis artillery' };
    expect(figuresOn(winter(units, ['star', 'star']), 'A9')).toBe(2);
    const rules = [id, 'artillery-crews'];
    const state = play(winter(units, ['star', 'star'], { rules }), 'freeze C9', 'freeze C9');
    expect([figuresOn(state, 'A9'), figuresOn(state, 'C9')]).toEqual([4, 2]);
    const next = play(
      state,
      ...['play-card probe-right', 'end-orders'],
      ...['play-card probe-right', 'end-orders: star flag'],
    );
    expect([unitOn(next, 'A9').figures, unitOn(next, 'C9').figures]).toEqual([3, 2]);
  });
});
