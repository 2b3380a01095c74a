import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import {
  aircraftHex,
  aircraftOf,
  airPosition,
  flyOn,
  idleTurn,
  sortie,
} from '../expansions/air/air.js';
import { diceFor, explain, figuresOn, finishTurn, options, play, unitOn } from '../position.js';

const start = ({ units, ...rest } = {}) =>
  airPosition({
    rules: ['storch'],
    first: 'axis',
    units: { B5: 'axis infantry', E5: 'allies armour', ...units },
    ...rest,
  });
const overInfantry = (setting) => sortie(start(setting), 'storch', ['A5', 'B5']);
/** The Storch waits on B5, and the Allies are to play. */
const boarding = (setting) => play(overInfantry(setting), 'pick-up');
const shotAt = (faces, setting) =>
  play(boarding(setting), 'play-card direct-from-hq', 'order E5', `attack E5 B5: ${faces}`);

/** The two share a hex, and so a name: the Storch is ordered by its id. */
function takingOff(path, setting) {
  const played = play(idleTurn(boarding(setting)), 'play-card direct-from-hq');
  const order = { type: 'order', unit: aircraftOf(played, 'axis').id };
  return flyOn(memoir44.applyAction(played, order, memoir44.namedDice([])), 'B5', path);
}

describe('boarding', () => {
  test('needs the rule', () => {
    expect(options(overInfantry())).toContain('pick-up');
    expect(options(overInfantry({ rules: [] }))).not.toContain('pick-up');
  });

  test.each([
    ['airfield', true],
    ['road', true],
    ['forest', false],
    ['hill', false],
    ['beach', false],
  ])('and landing on %s: %s', (kind, can) => {
    expect(options(overInfantry({ terrain: { B5: kind } })).includes('pick-up')).toBe(can);
    expect(
      options(sortie(start({ terrain: { A5: kind } }), 'storch', ['A5'])).includes('land'),
    ).toBe(can);
  });

  test.each(['desert', 'winter'])('is possible on open %s', (face) => {
    expect(options(overInfantry({ face }))).toContain('pick-up');
  });

  test.each([
    ['armour', { B5: 'axis armour' }],
    ['the enemy', { B5: 'allies infantry' }],
    ['infantry next to an enemy', { C5: 'allies infantry' }],
  ])('is not for %s', (_, units) => {
    expect(options(overInfantry({ units }))).not.toContain('pick-up');
  });

  test("is not for infantry attacked in the enemy's last turn", () => {
    const attacked = play(
      start({ first: 'allies' }),
      'play-card direct-from-hq',
      'order E5',
      'attack E5 B5: star star star',
    );
    expect(options(sortie(attacked, 'storch', ['A5', 'B5']))).not.toContain('pick-up');
    expect(options(sortie(idleTurn(idleTurn(attacked)), 'storch', ['A5', 'B5']))).toContain(
      'pick-up',
    );
  });
});

describe('under fire while boarding', () => {
  test.each([
    ['grenade armour armour', null, 4],
    ['star armour armour', null, 4],
    ['grenade grenade infantry', null, 2],
    ['star grenade armour', null, 3],
    ['infantry infantry armour', 'B5', 2],
  ])('%s leaves the aircraft at %s, and %d figures', (faces, hex, figures) => {
    const state = shotAt(faces);
    expect([
      aircraftHex(state, 'axis'),
      figuresOn(state, 'B5'),
      state.players.allies.medals,
    ]).toEqual([hex, figures, hex ? 0 : 1]);
  });

  test('the hex is one target', () => {
    expect(
      options(play(boarding(), 'play-card direct-from-hq', 'order E5', 'end-moves'), 'attack'),
    ).toEqual(['attack E5 B5']);
  });

  test('one flag drives the aircraft up, and the infantry stays', () => {
    const flagged = shotAt('flag armour armour');
    expect(options(flagged, 'rise')).toHaveLength(6);
    const state = play(flagged, 'rise A5');
    expect([
      aircraftHex(state, 'axis'),
      aircraftOf(state, 'axis').marks.airborne,
      figuresOn(state, 'B5'),
      state.turn,
    ]).toEqual(['A5', true, 4, 3]);
  });

  test('the infantry retreats one hex for each flag after the first', () => {
    expect(figuresOn(play(shotAt('flag flag armour'), 'rise A5', 'retreat a6'), 'a6')).toBe(4);
    expect(
      figuresOn(play(shotAt('flag flag flag'), 'rise A5', 'retreat a6', 'retreat A7'), 'A7'),
    ).toBe(4);
    expect(play(shotAt('flag flag star'), 'retreat a6').turn).toBe(3);
  });

  test('infantry that dies leaves the aircraft on the hex', () => {
    expect(
      unitOn(shotAt('infantry armour armour', { units: { B5: 'axis infantry 1' } }), 'B5').type,
    ).toBe('aircraft');
  });
});

describe('the flight', () => {
  const landed = () => play(takingOff(['b6', 'C7']), 'land', 'set-down D7');

  test('lifts the unit, which is set down next to the landing and does nothing more', () => {
    expect(figuresOn(takingOff(['b6']), 'B5')).toBe(0);
    expect(options(play(takingOff(['b6', 'C7']), 'land'), 'set-down')).toHaveLength(6);
    expect([figuresOn(landed(), 'D7'), unitOn(landed(), 'C7').type, landed().active]).toEqual([
      4,
      'aircraft',
      'allies',
    ]);
  });

  test('may go on over several turns; if the air check loses the aircraft, the unit gives its medal', () => {
    const flying = idleTurn(play(takingOff(['b6'], { terrain: { b6: 'forest' } }), 'end-flight'));
    const checked = (faces) => play(flying, 'play-card probe-right', `order b6: ${faces}`);
    expect(
      figuresOn(play(flyOn(checked('star flag'), 'b6', ['C7']), 'land', 'set-down D7'), 'D7'),
    ).toBe(4);
    expect(checked('star grenade').players.allies.medals).toBe(1);
  });

  test("a side's last unit keeps it in the game while aboard", () => {
    expect(
      play(takingOff(['b6'], { units: { M9: 'allies infantry' } }), 'end-flight').outcome,
    ).toBeNull();
  });

  test('after landing they are separate targets, and the aircraft is as exposed as before', () => {
    const ready = play(landed(), 'play-card direct-from-hq', 'order E5', 'end-moves');
    expect(options(ready, 'attack').sort()).toEqual(['attack E5 C7', 'attack E5 D7']);
    expect(explain(ready, 'E5', 'C7').hitOn.toSorted()).toEqual(['grenade', 'star']);
    expect(aircraftHex(play(ready, 'attack E5 D7: star grenade armour'), 'axis')).toBe('C7');
    expect(play(ready, 'attack E5 C7: star infantry armour').players.allies.medals).toBe(1);
    expect(aircraftHex(play(ready, 'attack E5 C7: flag infantry armour', 'rise B7'), 'axis')).toBe(
      'B7',
    );
  });
});

describe('reconnaissance', () => {
  const units = {
    B5: 'allies infantry',
    D5: 'axis artillery',
    B9: 'axis artillery',
    E5: 'axis infantry',
  };
  const looking = (setting) =>
    play(
      start({ units, ...setting }),
      'play-card probe-right',
      'order D5',
      'sortie storch',
      'enter A5',
      'start-flight A5',
    );

  test('gives all friendly artillery one more die at once, and keeps its official draw', () => {
    const dice = (state) => ['D5', 'B9'].map((from) => diceFor(state, from, 'B5'));
    expect(dice(play(looking({ rules: [] }), 'reconnoitre', 'end-moves'))).toEqual([3, 2]);
    const state = play(looking(), 'reconnoitre', 'end-moves');
    expect(dice(state)).toEqual([4, 3]);
    expect(options(play(state, 'end-battles'))[0]).toMatch(/^discard/);
  });

  test('lasts until the unit moves', () => {
    const next = finishTurn(play(looking(), 'reconnoitre', 'end-moves'));
    expect(diceFor(next, 'D5', 'B5')).toBe(4);
    expect(diceFor(play(next, 'play-card probe-left', 'order B5', 'move B5 b4'), 'D5', 'b4')).toBe(
      3,
    );
  });

  test('with two units in sight, the owner chooses one', () => {
    const state = play(
      looking({ units: { ...units, a4: 'allies infantry' } }),
      'reconnoitre',
      'end-moves',
    );
    expect(options(state).sort()).toEqual(['spot B5', 'spot a4']);
    expect(diceFor(play(state, 'spot a4'), 'D5', 'B5')).toBe(3);
  });

  test('finds no camouflaged unit', () => {
    const hidden = { units: { ...units, B5: 'allies infantry camouflaged=true' } };
    expect(options(looking({ ...hidden, rules: [] }))).toContain('reconnoitre');
    expect(options(looking(hidden))).not.toContain('reconnoitre');
  });
});
