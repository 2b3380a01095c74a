import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { aircraftOf, airPosition, flyOn, idleTurn, sortie } from '../expansions/air/air.js';
import { figuresOn, finishTurn, options, play, unitOn } from '../position.js';
import { toBattle } from '../skirmish.js';
import { codeOf, front, offeredTo, ordering, rush, RUSH, turnAfter } from './soviet-rush/rush.js';

describe('bombing', () => {
  test.each([
    [['artillery-crews'], undefined, 2, 1],
    [['artillery-crews'], 0, 1, 0],
    [[], undefined, 1, undefined],
  ])('with %j and a crew of %s, a star leaves %i guns and %s crew', (rules, crew, guns, left) => {
    const state = airPosition({ rules: ['bombing', ...rules], units: { B5: 'axis artillery' } });
    if (crew !== undefined) unitOn(state, 'B5').marks = { crew };
    const battery = unitOn(play(sortie(state, 'p-38', ['A5']), 'interdict: star'), 'B5');
    expect([battery.figures, battery.marks?.crew]).toEqual([guns, left]);
  });

  test.each([
    [['bombing'], 'interdict: flag', false],
    [[], 'interdict', true],
  ])('with %j, after "%s", a Storch may pick the unit up: %s', (rules, line, may) => {
    const state = airPosition({ rules: ['storch', ...rules], units: { B5: 'axis infantry' } });
    const pinned = play(sortie(state, 'p-38', ['A5']), line);
    expect(options(sortie(pinned, 'storch', ['a4', 'B5'])).includes('pick-up')).toBe(may);
  });
});

describe('mortars and the Storch', () => {
  const act = (state, action) => memoir44.applyAction(state, action, memoir44.namedDice([]));
  const hands = { axis: ['direct-from-hq', 'probe-right', 'attack-right', 'attack-right'] };

  test.each([
    ['has rested since it set up', false, 0],
    ['has had an order in every turn', true, 4],
  ])('a team that %s', (_, busy, staying) => {
    const units = { B5: 'axis mortar-team', E5: 'allies armour' };
    let state = airPosition({ rules: ['storch', 'mortars'], first: 'axis', units, hands });
    state = play(state, 'play-card probe-right', 'order B5', 'set-up-mortars B5');
    state = play(idleTurn(finishTurn(state)), 'play-card attack-right');
    if (busy) state = play(state, 'order B5');
    state = play(flyOn(play(state, 'sortie storch', 'enter A5'), 'A5', ['B5']), 'pick-up');
    state = play(
      idleTurn(state.active === 'axis' ? finishTurn(state) : state),
      'play-card direct-from-hq',
    );
    state = flyOn(act(state, { type: 'order', unit: aircraftOf(state, 'axis').id }), 'B5', ['b6']);
    expect(figuresOn(state, 'B5')).toBe(staying);
  });
});

describe('mortars and the rush', () => {
  const spec = { rules: ['mortars'], units: { G3: 'allies mortar-team', G5: 'axis infantry' } };

  test('a team that is set up takes no part', () => {
    const setUp = play(ordering('attack-centre', 'E3 F3', spec), 'order G3', 'set-up-mortars G3');
    const state = turnAfter(setUp, 'probe-centre');
    expect(offeredTo(state, 'start-rush')).toBe('E3 F3');
    expect(codeOf(state, 'start-rush', 'G3')).toBe('already-set-up');
  });

  test('a team in a rush does not set up', () => {
    const units = { ...spec.units, f4: 'axis infantry' };
    const state = toBattle(rush('attack-centre', 'F3 G3', { ...spec, units }));
    expect(options(state, 'set-up-mortars')).toEqual([]);
    expect(codeOf(state, 'set-up-mortars', 'G3')).toBe('in-formation');
  });
});

test.each([
  ['eastern', 'F3 G3'],
  ['western', ''],
])('Allies of no given nation on the %s front may start a rush with "%s"', (where, starts) => {
  const state = front('attack-centre', 'F3 G3', { nations: {}, front: where });
  expect(offeredTo(play(state, 'play-card attack-centre'), 'start-rush')).toBe(starts);
  expect(memoir44.relevantRules(state.scenario).includes(RUSH)).toBe(starts !== '');
});
