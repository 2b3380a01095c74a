import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import {
  diceFor,
  eventsOf,
  explain,
  figuresOn,
  options,
  play,
  terrainOn,
  unitOn,
} from '../../position.js';
import { attacks, offers, refusalOf, toBattle } from '../../skirmish.js';
import {
  front,
  nextTurn,
  offeredTo,
  order,
  ordering,
  places,
  rush,
  RUSH,
  turnAfter,
} from './rush.js';

const ENEMY = 'axis infantry';

/** F3 and G3 rush to G5 and H5, with an enemy next to both on g6. */
const charge = (card, { units, ...spec } = {}) =>
  rush(card, 'F3 G3', { ...spec, units: { g6: ENEMY, ...units } }, 'move-rush F3 north-east 2');

describe('battle', () => {
  test('after 2 hexes each unit close-assaults with 2 dice, which a plain order does not allow', () => {
    const state = charge('attack-centre');
    expect(attacks(state)).toEqual(['attack G5 g6', 'attack H5 g6']);
    const [{ modifiers }] = eventsOf(play(state, 'attack G5 g6: star star'), 'attacked');
    expect(modifiers).toMatchObject([
      { kind: 'base', dice: 3, rule: 'official' },
      { kind: 'base', dice: -1, rule: RUSH },
    ]);
    const plain = ordering('attack-centre', 'F3 G3', { units: { g6: ENEMY } });
    expect(attacks(play(plain, 'order F3', 'move F3 G5'))).toEqual([]);
  });

  test('it rolls 2 dice without moving too, and cannot fire from a distance', () => {
    const state = toBattle(rush('attack-centre', 'F3 G3', { units: { e4: ENEMY, I3: ENEMY } }));
    expect([attacks(state), diceFor(state, 'F3', 'e4')]).toEqual([['attack F3 e4'], 2]);
    expect(refusalOf(state, { type: 'attack', unit: 'G3', target: 'I3' })).toMatchObject({
      code: 'close-assault-only',
      rule: RUSH,
    });
  });

  test('terrain takes its dice, and bars a battle on entry as usual', () => {
    const state = charge('attack-centre', { terrain: { g6: 'town', H5: 'forest' } });
    expect([attacks(state), diceFor(state, 'G5', 'g6')]).toEqual([['attack G5 g6'], 1]);
  });

  test('a unit may take ground', () => {
    const state = charge('attack-centre', { left: { g6: 1 } });
    expect(places(play(state, 'attack G5 g6: grenade star', 'take-ground'))).toBe('g6 H5');
  });

  test('next turn, on a plain order, a unit has its usual dice', () => {
    const state = play(turnAfter(charge('attack-centre'), 'probe-centre'), 'order G5');
    expect(diceFor(state, 'G5', 'g6')).toBe(3);
  });

  test.each([
    [4, {}, 2],
    [2, {}, 2],
    [1, {}, 1],
    [1, { g6: 'town' }, 1],
  ])('with firepower, %i figures against %j roll %i', (figures, terrain, dice) => {
    const state = memoir44.clone(charge('attack-centre', { rules: ['firepower'], terrain }));
    unitOn(state, 'G5').figures = figures;
    expect(diceFor(state, 'G5', 'g6')).toBe(dice);
  });

  test('the minimum die of firepower is judged by the 2 dice of the rush', () => {
    const terrain = { g6: 'town', G5: 'wire' };
    expect(diceFor(charge('attack-centre', { rules: ['firepower'], terrain }), 'G5', 'g6')).toBe(0);
  });
});

describe('a heroic leader', () => {
  const LED = 'allies infantry leader=true';
  const units = { F3: LED, e4: ENEMY, g4: ENEMY, e2: 'allies infantry', f2: ENEMY };
  const led = (line = 'F3 G3 H3') => order(ordering('attack-centre', 'E3 G3 H3', { units }), line);

  test('gives his die to the units of the rush next to his, and to no other', () => {
    const state = play(led(), 'order E3');
    const dice = [
      ['F3', 'e4'],
      ['G3', 'g4'],
      ['H3', 'g4'],
      ['E3', 'e4'],
    ].map(([from, to]) => diceFor(state, from, to));
    expect(dice).toEqual([3, 3, 2, 3]);
    expect(explain(state, 'G3', 'g4').modifiers).toContainEqual(
      expect.objectContaining({ kind: 'bonus', dice: 1, rule: RUSH }),
    );
  });

  test('gives nothing to a rush that he is not in', () => {
    expect(diceFor(play(led('G3 H3'), 'order F3'), 'G3', 'g4')).toBe(2);
  });

  test('gives nothing across a break in the line', () => {
    const state = memoir44.clone(led());
    unitOn(state, 'F3').figures = 1;
    expect(diceFor(state, 'G3', 'g4')).toBe(2);
  });

  const mayHold = (state, target) =>
    offers(
      play(nextTurn(state, 'probe-centre'), 'order g4', `attack g4 ${target}: flag star star`),
    ).includes('hold');

  test("lets them ignore a flag in the enemy's next turn, and no longer", () => {
    expect([mayHold(led(), 'G3'), mayHold(led(), 'H3')]).toEqual([true, false]);
    expect(mayHold(turnAfter(led(), 'probe-left'), 'G3')).toBe(false);
  });
});

describe('with cards', () => {
  test.each([[[]], [['infantry-assault']]])(
    'Infantry Assault and %j: any infantry goes 2 hexes, no more, and battles',
    (rules) => {
      const spec = { rules, units: { G3: 'allies engineers', g6: ENEMY } };
      const ordered = rush('infantry-assault centre', 'F3 G3', spec, 'move-rush F3 north-east 2');
      expect([places(ordered), attacks(ordered)]).toEqual([
        'G5 H5',
        ['attack G5 g6', 'attack H5 g6'],
      ]);
      expect(diceFor(ordered, 'G5', 'g6')).toBe(2);
    },
  );

  test('Infantry Assault reaches into the next section, and its other units keep its benefits', () => {
    const state = order(ordering('infantry-assault centre', 'E3 F3 D3 G7'), 'E3 F3 D3');
    expect(places(play(state, 'order G7', 'move G7 J7', 'move-rush E3 west 2'))).toBe(
      'C3 D3 B3 J7',
    );
  });

  test('under the commissar the waiting card orders it, or a Recon from the hand', () => {
    const spec = {
      specialRules: { commissar: 'allies' },
      hands: { allies: ['probe-centre', 'recon-centre', 'attack-left'] },
    };
    const state = play(front('probe-centre', 'E3 F3 G3 H3', spec), 'commit-card probe-centre');
    const waiting = play(state, 'play-card probe-centre', 'commit-card attack-left');
    expect(order(waiting, 'E3 F3 G3 H3').orders).toHaveLength(4);
    const recon = order(play(state, 'play-card recon-centre fromHand'), 'E3 F3');
    expect(options(recon, 'move-rush E3 west')).toHaveLength(2);
  });

  test('Their Finest Hour adds its die', () => {
    expect(diceFor(charge('their-finest-hour: star'), 'G5', 'g6')).toBe(3);
  });

  test('Close Assault, in revision 1: units in contact only, no move, and its die', () => {
    const state = ordering('close-assault', 'F3 G3 H3', { units: { f4: ENEMY }, revision: 1 });
    expect(offeredTo(state, 'start-rush')).toBe('F3 G3');
    const ordered = order(state, 'F3 G3');
    expect([options(ordered, 'move'), diceFor(ordered, 'F3', 'f4')]).toEqual([[], 3]);
    expect(attacks(ordered)).toEqual(['attack F3 f4', 'attack G3 f4']);
  });

  test.each(['firefight', 'dig-in'])(
    '%s, in revision 1: it neither moves, battles nor digs',
    (card) => {
      const state = rush(card, 'F3 G3', { units: { G5: ENEMY }, revision: 1 }, 'end-orders');
      expect([state.active, places(state), terrainOn(state, 'F3')]).toEqual(['axis', 'F3 G3', []]);
    },
  );

  test('Medics & Mechanics orders two damaged units, and heals neither', () => {
    const state = charge('medics-and-mechanics', { left: { F3: 3, G3: 3 } });
    expect([figuresOn(state, 'G5'), figuresOn(state, 'H5')]).toEqual([3, 3]);
  });

  test('Behind Enemy Lines gives its die, but no waiver and no second move', () => {
    const state = charge('behind-enemy-lines', { terrain: { f4: 'forest' } });
    expect([places(state), diceFor(state, 'H5', 'g6')]).toEqual(['f4 H5', 3]);
    expect(play(state, 'end-battles').active).toBe('axis');
  });
});
