import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { reloaded } from '../expansions/units/trials.js';
import {
  diceFor,
  eventsOf,
  explain,
  figuresOn,
  finishTurn,
  options,
  play,
  reach,
} from '../position.js';
import {
  attacks,
  command,
  diceByRange,
  offers,
  refusalOf,
  skirmish,
  toBattle,
} from '../skirmish.js';

const rules = ['mortars'];
const units = { F5: 'allies mortar-team', I5: 'axis artillery' };
const hands = {
  allies: ['direct-from-hq', ...Array(4).fill('probe-centre')],
  axis: ['direct-from-hq', ...Array(4).fill('attack-centre')],
};

const setUp = (spec = {}) => command({ units, rules, hands, ...spec }, 'F5', 'set-up-mortars F5');

const CARD = { allies: 'probe-centre', axis: 'attack-centre' };

/** Plays a card for the centre, and the lines. */
const turn = (state, ...lines) => play(state, `play-card ${CARD[state.active]}`, ...lines);

/** Ends the Allies' or the Axis's turn, if it is not over yet. */
const end = (state, side) => (state.active === side ? finishTurn(state) : state);

const wholeTurn = (state, ...lines) => end(turn(state, ...lines), state.active);

const effects = (state) => eventsOf(state, 'rule-applied').map((e) => `${e.rule} ${e.effect}`);

const whyNot = (state, unit) => refusalOf(toBattle(state), { type: 'set-up-mortars', unit })?.code;

describe('before it sets up, a team is any infantry', () => {
  test('in its dice', () => {
    expect(diceByRange('mortar-team', 'infantry', { rules })).toBe('3 2 1');
    expect(diceByRange('mortar-team', 'infantry')).toBe('3 2 1 1');
  });

  test.each([
    [{ G5: 'forest' }, 0, 2],
    [{ H5: 'forest' }, 1, 2],
  ])('with %j it rolls %i, and officially %i', (terrain, on, off) => {
    const spec = { units: { F5: units.F5, H5: 'axis infantry' }, terrain };
    const dice = (ids) => diceFor(skirmish({ ...spec, rules: ids }), 'F5', 'H5');
    expect([dice(rules), dice([])]).toEqual([on, off]);
  });

  test('it moves and battles even in the early war, and takes ground', () => {
    const spec = { units: { E5: 'allies mortar-team lateWar=false', G5: 'axis infantry 1' } };
    expect(attacks(command(spec, 'E5', 'move E5 F5'))).toEqual([]);
    const won = command({ ...spec, rules }, 'E5', 'move E5 F5', 'attack F5 G5: grenade star star');
    expect(effects(won)).toEqual(['mortars fired-after-moving']);
    expect(effects(play(won, 'take-ground'))).toEqual(['mortars took-ground']);
  });
});

describe('setting up', () => {
  const start = (spec) => skirmish({ units, rules, hands, ...spec });

  test('is reported, and leaves the team its battle', () => {
    const state = setUp();
    expect(effects(state)).toEqual(['mortars mortars-set-up']);
    expect(options(reloaded(state))).toEqual(['attack F5 I5', 'end-battles']);
  });

  test.each([
    ['already-set-up', 'mortar-team', ['set-up-mortars F5'], 'F5'],
    ['already-moved', 'mortar-team', ['move F5 G5'], 'G5'],
    ['no-mortars', 'infantry', [], 'F5'],
    ['not-ordered', 'mortar-team', [], 'M1'],
  ])('is refused: %s', (code, type, lines, unit) => {
    const all = { ...units, A1: units.F5, F5: `allies ${type}` };
    const state = turn(start({ units: all }), 'order F5', ...lines);
    expect(whyNot(state, unit)).toBe(code);
  });

  test("needs a turn of the team's side without an order", () => {
    const busy = wholeTurn(wholeTurn(start(), 'order F5'));
    expect(whyNot(turn(busy, 'order F5'), 'F5')).toBe('not-rested');
    const rested = wholeTurn(wholeTurn(busy));
    expect(options(toBattle(turn(rested, 'order F5')), 'set-up')).toEqual(['set-up-mortars F5']);
  });

  test('needs as long without a retreat', () => {
    const lines = ['order I5', 'attack I5 F5: flag star', 'retreat f4'];
    const driven = wholeTurn(wholeTurn(start()), ...lines);
    expect(whyNot(turn(driven, 'order f4'), 'f4')).toBe('not-rested');
    const rested = wholeTurn(wholeTurn(driven));
    expect(options(toBattle(turn(rested, 'order f4')), 'set-up')).toEqual(['set-up-mortars f4']);
  });

  test.each([
    ['with the rule off', command({ units }, 'F5')],
    ['in the sea', command({ units, rules, terrain: { F5: 'ocean' } }, 'F5')],
    [
      'under Dig In',
      play(start({ hands: { allies: ['dig-in'] } }), 'play-card dig-in', 'order F5'),
    ],
  ])('is not offered %s', (_, state) => {
    expect(options(toBattle(state), 'set-up')).toEqual([]);
  });
});

describe('set up', () => {
  test.each([
    [4, '3 3 2 2 0'],
    [3, '3 3 2 2 0'],
    [2, '2 2 1 1 0'],
    [1, '1 1 1 1 0'],
  ])('%i figures roll %s, with or without firepower', (left, expected) => {
    for (const ids of [rules, [...rules, 'firepower']]) {
      const dice = ['G5', 'H5', 'I5', 'J5', 'K5'].map((to) => {
        const spec = { units: { F5: units.F5, [to]: 'axis infantry' }, left: { F5: left } };
        return diceFor(setUp({ ...spec, rules: ids }), 'F5', to);
      });
      expect(dice.join(' ')).toBe(expected);
    }
  });

  test.each([
    [{ G5: 'forest' }, 2],
    [{ I5: 'town' }, 2],
    [{ F5: 'wire' }, 2],
    [{ G5: 'wide-river' }, 2],
    [{ F5: 'wadi' }, 2],
    [{ F5: 'ford' }, 1],
    [{ G5: 'hill + blocks-artillery' }, 0],
  ])('it fires as artillery: with %j it rolls %i', (terrain, dice) => {
    expect(diceFor(setUp({ terrain }), 'F5', 'I5')).toBe(dice);
  });

  test.each([
    [rules, 0],
    [[...rules, 'firepower'], 1],
  ])('one figure on a ford, under %j, rolls %i', (ids, dice) => {
    const state = setUp({ rules: ids, terrain: { F5: 'ford' }, left: { F5: 1 } });
    expect(diceFor(state, 'F5', 'I5')).toBe(dice);
  });

  test('its grenades hit heavy armour, which those of its rifles do not', () => {
    const spec = { units: { ...units, I5: 'axis tiger' }, rules: [...rules, 'armour-classes'] };
    expect(explain(skirmish(spec), 'F5', 'I5').hitOn).toEqual(['armour']);
    expect(explain(setUp(spec), 'F5', 'I5').hitOn).toEqual(['armour', 'grenade']);
  });

  test('it takes no ground', () => {
    const state = setUp({ units: { F5: units.F5, G5: 'axis infantry 1' } });
    expect(offers(play(state, 'attack F5 G5: grenade star star'))).toEqual([]);
  });

  test('it does not move again under Behind Enemy Lines', () => {
    const start = skirmish({ units, rules, hands: { allies: ['behind-enemy-lines'] } });
    const lines = ['play-card behind-enemy-lines', 'order F5', 'set-up-mortars F5', 'end-battles'];
    expect(memoir44.toAct(play(start, ...lines))).toBe('axis');
  });

  test('it fires in each turn in which it is ordered, and cannot move', () => {
    const later = wholeTurn(finishTurn(setUp()));
    const ordered = turn(later, 'order F5');
    expect([reach(later, 'F5'), options(ordered, 'move')]).toEqual([[], []]);
    const fired = play(ordered, 'attack F5 I5: grenade star');
    expect([figuresOn(fired, 'I5'), reach(fired, 'F5')]).toEqual([1, []]);
  });

  test('a turn without an order packs it, and it may then move or set up anew', () => {
    const packed = wholeTurn(wholeTurn(finishTurn(setUp())));
    expect(effects(packed)).toEqual(['mortars mortars-packed']);
    expect(diceFor(packed, 'F5', 'I5')).toBe(1);
    const ordered = turn(wholeTurn(packed), 'order F5');
    expect(options(ordered)).toContain('move F5 G5');
    expect(options(toBattle(ordered))).toContain('set-up-mortars F5');
  });

  test.each([
    [rules, {}, 2],
    [[...rules, 'retreat'], {}, 2],
    [rules, { F5: 'sandbags' }, 1],
  ])('under %j, with %j, two flags cost %i figures', (ids, terrain, figures) => {
    const ready = finishTurn(setUp({ rules: ids, terrain }));
    const state = turn(ready, 'order I5', 'attack I5 F5: flag flag');
    expect(eventsOf(state, 'figures-lost')).toMatchObject([
      { figures, cause: 'retreat', rule: 'mortars' },
    ]);
    expect(figuresOn(state, 'F5')).toBe(4 - figures);
  });
});
