import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import {
  diceFor,
  eventsOf,
  explain,
  figuresOn,
  finishTurn,
  options,
  play,
  position,
  reach,
  scenarioOf,
  terrainOn,
  unitOn,
} from '../../position.js';

const FAR = { A1: 'axis infantry' };
const ordered = (setup, card = 'direct-from-hq') =>
  play(
    position({ ...setup, hands: { allies: [card, 'probe-left'] } }),
    `play-card ${card}`,
    'order E5',
  );
const along = (kind, hexes = 'EFGHIJK') =>
  Object.fromEntries([...hexes].map((col) => [`${col}5`, kind]));
/** The hexes of row 5, east of E5, that a unit there can reach. */
const eastward = (state) =>
  reach(state, 'E5')
    .filter((name) => /^[F-M]5$/.test(name))
    .sort();
const alone = (unit, setup = {}, card?) =>
  ordered({ units: { E5: `allies ${unit}`, ...FAR }, ...setup }, card);
const medals = (state) => state.players.allies.medals;

describe('the table of vehicles', () => {
  test.each([
    ['supply-truck', 2, 2, [0, 0, 0, 0, 0]],
    ['half-track', 2, 2, [2, 2, 0, 0, 0]],
    ['patrol-car', 1, 4, [3, 2, 1, 0, 0]],
    ['tank-destroyer', 3, 2, [2, 2, 2, 2, 0]],
  ])('a %s has %i figures and moves %i hexes', (type, figures, move, dice) => {
    const state = alone(type);
    expect(figuresOn(state, 'E5')).toBe(figures);
    expect(eastward(state)).toHaveLength(move);
    const at = (hex) =>
      diceFor(position({ units: { E5: `allies ${type}`, [hex]: 'axis infantry' } }), 'E5', hex);
    expect(['F5', 'G5', 'H5', 'I5', 'J5'].map(at)).toEqual(dice);
  });

  test.each([
    ['supply-truck', 'infantry'],
    ['half-track', 'armour'],
    ['patrol-car', 'infantry'],
    ['tank-destroyer', 'armour'],
  ])('a %s is hit as %s', (type, face) => {
    const state = position({ units: { E5: 'allies infantry', F5: `axis ${type}` } });
    expect(explain(state, 'E5', 'F5').hitOn).toEqual([face, 'grenade']);
  });

  test.each([
    ['half-track', 'G5', 'H5', 'I5', 'grenade flag'],
    ['patrol-car', 'I5', 'J5', 'K5', 'grenade flag flag'],
    ['tank-destroyer', 'G5', 'H5', 'I5', 'grenade flag'],
  ])(
    'a %s moves in full, battles and takes ground, but never overruns',
    (type, to, near, next, dice) => {
      const units = { E5: `allies ${type}`, [near]: 'axis infantry 1', [next]: 'axis infantry' };
      const state = play(
        ordered({ units, specialRules: { desert: true } }),
        `move E5 ${to}`,
        `attack ${to} ${near}: ${dice}`,
        'take-ground',
      );
      expect(unitOn(state, near).type).toBe(type);
      expect(state.active).toBe('axis');
    },
  );
});

describe('moves', () => {
  test('a truck moves 4 hexes wholly on a road, and 2 if it leaves it', () => {
    expect(eastward(alone('supply-truck', { terrain: along('road') }))).toEqual([
      'F5',
      'G5',
      'H5',
      'I5',
    ]);
    expect(eastward(alone('supply-truck', { terrain: along('road', 'EFG') }))).toEqual([
      'F5',
      'G5',
    ]);
  });

  test('Infantry Assault does not lengthen a move', () => {
    const state = position({
      units: { E5: 'allies supply-truck', ...FAR },
      hands: { allies: ['infantry-assault'] },
    });
    expect(eastward(play(state, 'play-card infantry-assault centre', 'order E5'))).toEqual([
      'F5',
      'G5',
    ]);
  });

  test('Behind Enemy Lines gives no longer move, no waiver and no second move', () => {
    expect(eastward(alone('supply-truck', {}, 'behind-enemy-lines'))).toEqual(['F5', 'G5']);
    const moved = play(
      alone('patrol-car', { terrain: { F5: 'forest' } }, 'behind-enemy-lines'),
      'move E5 F5',
    );
    expect(moved.active).toBe('axis');
  });

  describe.each(['supply-truck', 'patrol-car'])('a %s', (type) => {
    test.each(['bunker', 'hedgehog', 'road-block', 'dragons-teeth', 'ravine', 'city-ruins'])(
      'cannot enter %s',
      (kind) => {
        expect(reach(alone(type, { terrain: { F5: kind } }), 'E5')).not.toContain('F5');
        expect(reach(alone('infantry', { terrain: { F5: kind } }), 'E5')).toContain('F5');
      },
    );

    test('is kept out of hexes that the scenario closes to armour', () => {
      const closedHexes = [{ side: 'allies', hexes: ['F5'], classes: ['armour'] }];
      expect(reach(alone(type, { specialRules: { closedHexes } }), 'E5')).not.toContain('F5');
    });

    test('stops on a railway', () => {
      const state = play(alone(type, { terrain: { F5: 'railway' } }), 'move E5 F5');
      expect(options(state, 'move F5')).toEqual([]);
      expect(options(play(alone(type), 'move E5 F5'), 'move F5 G5')).toHaveLength(1);
    });

    test.each([
      ['beach', 'bluff'],
      ['cliff', 'beach'],
    ])('cannot go from %s to %s', (from, to) => {
      const terrain = { ...along(from, 'E'), F5: to, e4: from, e6: from };
      expect(reach(alone(type, { terrain }), 'E5')).not.toContain('F5');
    });

    test('never removes wire', () => {
      const state = play(alone(type, { terrain: { F5: 'wire' } }), 'move E5 F5');
      expect(state.active).toBe('axis');
      expect(terrainOn(state, 'F5')).toEqual(['wire']);
    });

    test('has no leader', () => {
      expect(() =>
        memoir44.parseScenario(scenarioOf({ units: { E5: `allies ${type} leader=true` } })),
      ).toThrow('Only infantry has a leader');
    });
  });

  test.each([
    ['', 0],
    [' landingCraft=true', 1],
  ])('a patrol car%s retreats to sea only in a landing craft', (craft, left) => {
    const terrain = { E5: 'shore', d4: 'ocean', e4: 'ocean' };
    const units = { E5: `allies patrol-car${craft}`, F5: 'axis infantry', A9: 'allies infantry' };
    const start = play(
      position({ units, terrain, first: 'axis' }),
      'play-card direct-from-hq',
      'order F5',
    );
    const state = left
      ? play(start, 'attack F5 E5: flag star star', 'retreat e4')
      : play(start, 'attack F5 E5: flag star star grenade');
    expect(state.units[0].figures).toBe(left);
  });
});

describe('the patrol car', () => {
  const start = (figures) =>
    ordered({ units: { E5: 'allies infantry', G5: `axis patrol-car ${figures}`, ...FAR } });

  test('position 14: hits are rolled again, and only grenades stand', () => {
    expect(figuresOn(play(start(2), 'attack E5 G5: infantry grenade infantry grenade'), 'G5')).toBe(
      1,
    );
  });

  test('it is worth a medal', () => {
    expect(medals(play(start(1), 'attack E5 G5: infantry star grenade'))).toBe(1);
  });
});

describe('the tank destroyer', () => {
  test('position 15: unmoved, it rolls 2 dice at armour in a forest 4 hexes off, and a star hits', () => {
    const state = ordered({
      units: { E5: 'allies tank-destroyer', I5: 'axis armour' },
      terrain: { I5: 'forest' },
    });
    expect(figuresOn(play(state, 'attack E5 I5: star infantry'), 'I5')).toBe(2);
  });

  test('once it has moved, terrain protects', () => {
    const state = ordered({
      units: { E5: 'allies tank-destroyer', I5: 'axis armour' },
      terrain: { I5: 'hill' },
    });
    expect(diceFor(play(state, 'move E5 F5'), 'F5', 'I5')).toBe(1);
  });

  test('it needs sight', () => {
    const state = ordered({
      units: { E5: 'allies tank-destroyer', G5: 'axis armour' },
      terrain: { F5: 'forest' },
    });
    expect(explain(state, 'E5', 'G5').refusal.code).toBe('no-line-of-sight');
  });

  test.each([
    ['half-track', true],
    ['supply-truck', true],
    ['patrol-car', true],
    ['infantry', false],
    ['artillery', false],
  ])('its stars hit a %s: %s', (type, hits) => {
    const state = position({ units: { E5: 'allies tank-destroyer', G5: `axis ${type}` } });
    expect(explain(state, 'E5', 'G5').hitOn.includes('star')).toBe(hits);
  });

  test('it retreats 1 or 2 hexes for a flag', () => {
    const start = ordered({ units: { E5: 'allies infantry', G5: 'axis tank-destroyer' } });
    const once = play(start, 'attack E5 G5: flag star', 'retreat g6');
    expect(options(once)).toContain('hold');
    const twice = play(once, 'retreat G7');
    expect([figuresOn(twice, 'G7'), twice.active]).toEqual([3, 'axis']);
  });
});

describe('the tally of trucks and half-tracks', () => {
  const twoOnTwo = (first, second, setup = {}) =>
    play(
      ordered({
        units: {
          E5: 'allies infantry',
          F5: `axis ${first}`,
          E7: 'allies infantry',
          F7: `axis ${second}`,
          ...FAR,
        },
        ...setup,
      }),
      'order E7',
      'attack E5 F5: grenade grenade star',
      'decline',
    );

  test('position 13: the third truck figure gives a medal, and the tally starts again', () => {
    const before = twoOnTwo('supply-truck', 'supply-truck');
    expect([medals(before), before.marks['trucks-lost']]).toEqual([0, { allies: 0, axis: 2 }]);
    const after = play(before, 'attack E7 F7: infantry star star');
    expect([medals(after), after.marks['trucks-lost'].axis, figuresOn(after, 'F7')]).toEqual([
      1, 0, 1,
    ]);
    expect(memoir44.load(memoir44.save(before)).marks).toEqual(before.marks);
  });

  test('half-tracks are counted alike, and what is over is carried on', () => {
    const state = play(twoOnTwo('half-track', 'half-track'), 'attack E7 F7: armour armour armour');
    expect([medals(state), state.marks['half-tracks-lost'].axis]).toEqual([1, 1]);
  });

  test('each kind has its own tally', () => {
    expect(
      medals(play(twoOnTwo('supply-truck', 'half-track'), 'attack E7 F7: armour armour star')),
    ).toBe(0);
  });

  test('the medal can win the game, after the unit has gone', () => {
    const state = play(
      twoOnTwo('supply-truck', 'supply-truck 1', { medals: 1 }),
      'attack E7 F7: infantry star star',
    );
    expect(state.outcome).toMatchObject({ winner: 'allies', reason: 'medals' });
    expect(state.events.at(-1).type).toBe('game-ended');
  });

  test('a side that scores nothing for kills scores nothing for these', () => {
    const before = twoOnTwo('supply-truck', 'supply-truck', {
      specialRules: { noMedalsForKills: ['allies'] },
    });
    expect(medals(play(before, 'attack E7 F7: infantry star star'))).toBe(0);
  });
});

describe('re-supply', () => {
  const convoy = ({ units = {}, left = { F5: 1 }, ...setup } = {}, card?) =>
    ordered(
      {
        units: { E5: 'allies supply-truck', F5: 'allies infantry', ...FAR, ...units },
        left,
        ...setup,
      },
      card,
    );
  const gifts = (state) => {
    let next = state;
    for (const end of ['end-orders', 'end-moves'])
      if (options(next, end).length > 0) next = play(next, end);
    return options(next, 'resupply');
  };

  test('position 12: a truck gives both figures, and is gone with no tally', () => {
    const state = play(convoy(), 'resupply E5 F5 2');
    expect([figuresOn(state, 'F5'), figuresOn(state, 'E5')]).toEqual([3, 0]);
    expect([state.marks['trucks-lost'], state.players.axis.medals]).toEqual([undefined, 0]);
    expect(eventsOf(state, 'eliminated')).toEqual([]);
  });

  test('it stops at the starting strength', () => {
    expect(gifts(convoy({ left: { F5: 3 } }))).toEqual(['resupply E5 F5 1']);
    expect(gifts(convoy({ units: { F5: 'allies infantry 2' }, left: {} }))).toEqual([]);
  });

  test('it may follow a move, even 4 hexes by road or one into a town', () => {
    const byRoad = ordered({
      units: { E5: 'allies supply-truck', J5: 'allies artillery', ...FAR },
      left: { J5: 1 },
      terrain: along('road'),
    });
    expect(figuresOn(play(byRoad, 'move E5 I5', 'resupply I5 J5 1'), 'J5')).toBe(2);
    const inTown = convoy({ units: { E5: 'allies half-track' }, terrain: { e4: 'town' } });
    expect(figuresOn(play(inTown, 'move E5 e4', 'resupply e4 F5 1'), 'F5')).toBe(2);
  });

  test('it may serve several units', () => {
    const state = play(
      convoy({ units: { D5: 'allies armour' }, left: { F5: 1, D5: 1 } }),
      'resupply E5 F5 1',
      'resupply E5 D5 1',
    );
    expect([figuresOn(state, 'F5'), figuresOn(state, 'D5')]).toEqual([2, 2]);
  });

  test('it replaces the battle of a half-track', () => {
    const state = convoy({ units: { E5: 'allies half-track 3', D5: 'axis infantry' } });
    expect(options(play(state, 'resupply E5 F5 1'))).toEqual([
      'resupply E5 F5 1',
      'resupply E5 F5 2',
      'end-battles',
    ]);
    expect(play(state, 'attack E5 D5: star star').active).toBe('axis');
  });

  test('it is over once another unit has battled', () => {
    const state = play(
      convoy({ units: { G5: 'axis infantry' } }),
      'order F5',
      'resupply E5 F5 1',
      'attack F5 G5: star star star',
    );
    expect(state.active).toBe('axis');
  });

  test('it needs an order that allows a battle', () => {
    expect(gifts(convoy({}, 'dig-in'))).toEqual([]);
  });

  test.each([
    'allies supply-truck',
    'allies half-track',
    'allies tiger 2',
    'allies destroyer',
    'allies train',
    'axis infantry',
  ])('%s cannot receive', (unit) => {
    expect(gifts(convoy({ units: { F5: unit } }))).toEqual([]);
  });

  test('a scenario may switch it off', () => {
    expect(gifts(convoy({ specialRules: { resupply: false } }))).toEqual([]);
  });

  test.each([
    [{ other: 1, figures: 3 }, 'wrong-amount'],
    [{ other: 2, figures: 1 }, 'not-your-unit'],
    [{ other: 3, figures: 1 }, 'not-adjacent'],
    [{ other: 4, figures: 1 }, 'cannot-be-supplied'],
  ])('%o is refused as %s', (fields, code) => {
    const state = play(
      convoy({ units: { H5: 'allies infantry', D5: 'allies infantry' } }),
      'end-orders',
      'end-moves',
    );
    expect(memoir44.checkAction(state, { type: 'resupply', unit: 0, ...fields }).code).toBe(code);
  });
});

describe('the rules of nations', () => {
  test('a Commonwealth truck does not battle back', () => {
    const state = ordered({
      units: { E5: 'allies infantry', F5: 'axis supply-truck' },
      specialRules: { commonwealth: 'axis' },
    });
    expect(options(play(state, 'attack E5 F5: infantry star star'))).not.toContain('battle-back');
  });

  test('a Japanese patrol car has no bonus at full strength', () => {
    const state = position({
      units: { E5: 'allies patrol-car', F5: 'axis infantry' },
      specialRules: { japanese: 'allies' },
    });
    expect(diceFor(state, 'E5', 'F5')).toBe(3);
  });

  test('a truck does not recover in a hospital', () => {
    const state = alone('supply-truck', { terrain: { E5: 'hospital' }, left: { E5: 1 } });
    expect(options(state, 'move')).not.toEqual([]);
    expect(options(state, 'recover')).toEqual([]);
  });
});

describe('house rules', () => {
  const EAST = {
    front: 'eastern',
    rules: ['russian-seasons'],
    nations: { allies: 'us', axis: 'fi' },
  };

  test.each([
    ['tank-destroyer 1', 'I5', 1],
    ['tank-destroyer 2', 'I5', 2],
    ['half-track 1', 'F5', 2],
    ['patrol-car 1', 'F5', 3],
  ])('firepower: a %s at %s rolls %i', (unit, hex, dice) => {
    const state = position({
      rules: ['firepower'],
      units: { E5: `allies ${unit}`, [hex]: 'axis infantry' },
    });
    expect(diceFor(state, 'E5', hex)).toBe(dice);
  });

  test('armour-classes: a half-track keeps its figures and its move, and is light', () => {
    const state = ordered({
      rules: ['armour-classes'],
      units: { E5: 'allies half-track', D5: 'axis tiger' },
    });
    expect([figuresOn(state, 'E5'), eastward(state).length]).toEqual([2, 2]);
    expect(explain(state, 'E5', 'D5').hitOn).toEqual(['armour']);
  });

  test('armour-classes: a tank destroyer keeps its range against heavy armour', () => {
    const state = position({
      rules: ['armour-classes'],
      units: { E5: 'allies tank-destroyer', I5: 'axis tiger' },
    });
    expect(diceFor(state, 'E5', 'I5')).toBe(2);
  });

  test.each([
    ['supply-truck', 1],
    ['half-track', 1],
    ['patrol-car', 3],
    ['tank-destroyer', 1],
  ])('mud: a %s moves %i', (type, hexes) => {
    expect(eastward(alone(type, { ...EAST, date: '1942-10-15' }))).toHaveLength(hexes);
  });

  test('frost takes no figure of a truck or a patrol car', () => {
    const units = {
      E5: 'allies supply-truck',
      F5: 'allies patrol-car',
      G5: 'allies infantry',
      ...FAR,
    };
    const state = position({ ...EAST, date: '1942-01-15', units, dice: ['star', 'star'] });
    expect(['E5', 'F5', 'G5'].map((hex) => figuresOn(state, hex))).toEqual([2, 1, 2]);
  });

  test.each([
    ['supply-truck', 2],
    ['patrol-car', 2],
    ['half-track', 2],
    ['tank-destroyer', 3],
  ])('ice: a %s rolls %i dice', (type, dice) => {
    const state = alone(type, { rules: ['frozen-rivers'], terrain: { F5: 'frozen-river' } });
    expect(
      eventsOf(play(state, `move E5 F5: ${'flag '.repeat(dice)}`), 'rolled')[0].faces,
    ).toHaveLength(dice);
  });

  test.each([
    ['supply-truck', 0],
    ['half-track', 0],
    ['patrol-car', 1],
    ['tank-destroyer', 1],
  ])('kampfgruppen: a %s has %i transfers', (type, count) => {
    const units = { E5: `allies ${type} 3`, F5: `allies ${type} 3`, ...FAR };
    const state = ordered({
      rules: ['kampfgruppen'],
      face: 'desert',
      nations: { allies: 'de' },
      units,
      left: { F5: 1 },
    });
    expect(options(play(state, 'end-orders'), 'transfer')).toHaveLength(count);
  });

  test.each([
    ['infantry', true],
    ['patrol-car', false],
    ['supply-truck', false],
  ])('soviet-rush: %s may rush: %s', (type, may) => {
    const units = { E5: `allies ${type}`, F5: `allies ${type}`, ...FAR };
    const state = play(
      position({ rules: ['soviet-rush'], nations: { allies: 'ru' }, units }),
      'play-card attack-centre',
    );
    expect(options(state).some((line) => line.includes('rush'))).toBe(may);
  });

  test('desert-breakdowns: a truck that breaks down still re-supplies', () => {
    const start = ordered({
      rules: ['desert-breakdowns'],
      face: 'desert',
      units: { E5: 'allies supply-truck', F5: 'allies infantry', ...FAR },
      left: { F5: 1 },
    });
    expect(figuresOn(finishTurn(play(start, 'end-orders: star', 'resupply E5 F5 1')), 'F5')).toBe(
      2,
    );
  });
});
