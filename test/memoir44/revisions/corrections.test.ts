import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { effectsOf, hexesEast, toMoves, withCard } from '../house-rules/fronts.js';
import { offeredTo, ordering } from '../house-rules/soviet-rush/rush.js';
import { eventsOf, options, play, reach, scenarioOf, terrainOn, unitOn } from '../position.js';
import { attacks, command, refusalOf, skirmish, toBattle } from '../skirmish.js';

/** What something gives under revisions 1 and 2. */
const inBoth = (ask) => [1, 2].map((revision) => ask({ revision }));

describe('rule 30 on a road', () => {
  const id = 'infantry-assault';
  const terrain = Object.fromEntries([...'EFGHIJ'].map((letter) => [`${letter}5`, 'road']));
  const assault = (unit, { units, ...setUp }, card = `${id} centre`) =>
    withCard(
      card,
      { rules: [id], terrain, units: { E5: `allies ${unit}`, ...units }, ...setUp },
      'order E5',
    );

  test.each([
    ['infantry', 4, 3],
    ['engineers', 4, 3],
    ['special-forces', 4, 3],
    ['sniper', 4, 3],
    ['infantry longestMove=1', 3, 3],
    ['cavalry', 4, 4],
  ])('%s went %i hexes, and goes %i', (unit, ...hexes) => {
    expect(inBoth((given) => hexesEast(assault(unit, given), 'E5'))).toEqual(hexes);
  });

  test('the official card still adds the road', () => {
    expect(hexesEast(assault('infantry', { rules: [] }), 'E5')).toBe(4);
  });

  test('under another card, the road adds its hex', () => {
    expect(hexesEast(assault('infantry', {}, 'probe-centre'), 'E5')).toBe(3);
    expect(hexesEast(assault('infantry', {}, 'behind-enemy-lines'), 'E5')).toBe(4);
  });

  test('a move made hex by hex stops there too, says so, and may end in a battle', () => {
    const walk = (given) =>
      play(
        assault('infantry', { ...given, units: { h6: 'axis infantry' } }),
        'move E5 F5',
        'move F5 G5',
        'move G5 H5',
      );
    expect(inBoth((given) => options(walk(given)).includes('move H5 I5'))).toEqual([true, false]);
    expect(inBoth((given) => effectsOf(walk(given), id))).toEqual([[], ['move-shortened']]);
    expect(attacks(walk({}))).toEqual(['attack H5 h6']);
  });

  test('the fourth hex is refused in its name', () => {
    const state = toMoves(assault('infantry', {}));
    const why = refusalOf(state, { type: 'move', unit: 'E5', to: 'I5' });
    expect(why).toMatchObject({ code: 'out-of-reach', rule: id });
  });
});

describe('rule 22 for units that cannot move', () => {
  const starts = (card, spec, hexes = 'F3 G3') =>
    inBoth((given) => offeredTo(ordering(card, hexes, { ...spec, ...given }), 'start-rush'));

  test.each([
    ['dig-in', {}],
    ['firefight', {}],
    ['close-assault', { units: { f4: 'axis infantry' } }],
  ])('%s ordered a rush, and orders none', (card, spec) => {
    expect(starts(card, spec)).toEqual(['F3 G3', '']);
    const state = ordering(card, 'F3 G3', spec);
    const why = refusalOf(state, { type: 'start-rush', unit: 'F3' });
    expect(why).toMatchObject({ code: 'cannot-move', rule: 'soviet-rush' });
    expect(options(state, 'order ')).toEqual(expect.arrayContaining(['order F3', 'order G3']));
  });

  test.each(['attack-centre', 'infantry-assault centre'])(
    'under %s, a unit with no move is left out',
    (card) => {
      const units = { H3: 'allies infantry longestMove=0' };
      expect(starts(card, { units })).toEqual(['F3 G3 H3', 'F3 G3']);
      expect(starts(card, { units }, 'G3')).toEqual(['G3 H3', '']);
    },
  );

  test('a pinned unit is left out', () => {
    const offers = inBoth((given) => {
      const spec = { ...given, specialRules: { airRules: {} } };
      const state = memoir44.clone(ordering('attack-centre', 'F3 G3 H3', spec));
      unitOn(state, 'H3').marks = { pinned: true };
      return offeredTo(state, 'start-rush');
    });
    expect(offers).toEqual(['F3 G3 H3', 'F3 G3']);
  });
});

describe('infantry afloat', () => {
  const units = { F5: 'allies infantry boats=true' };
  const river = (G5) => ({ E5: 'river', F5: 'river', G5 });
  const SHEER_BANKS = Object.fromEntries(
    ['f4', 'f6', 'g4', 'g6'].map((hex) => [hex, 'escarpment']),
  );
  const reaches = (setUp, from, to) =>
    inBoth((given) => reach(skirmish({ ...setUp, ...given }), from).includes(to));

  test.each(['bridge', 'bridge-section orientation=4', 'pontoon', 'rail-bridge'])(
    'climbed onto a %s, and cannot',
    (kind) => {
      const terrain = { ...river(`river + ${kind}`), ...SHEER_BANKS };
      expect(reaches({ units, terrain }, 'F5', 'G5')).toEqual([true, false]);
    },
  );

  test('it gets there by landing first, as a move of two hexes', () => {
    const setUp = { units, terrain: river('river + bridge') };
    const steps = (given) =>
      eventsOf(command({ ...setUp, ...given }, 'F5', 'move F5 G5'), 'moved').length;
    expect(inBoth(steps)).toEqual([1, 2]);
  });

  test('it still lands on a bank, and rows past a broken bridge', () => {
    const setUp = { units, terrain: river('river + broken-bridge') };
    expect([...reaches(setUp, 'F5', 'G5'), ...reaches(setUp, 'F5', 'f6')]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });

  test('from a bank, a unit with boats crosses by the bridge', () => {
    const setUp = { units: { f4: units.F5 }, terrain: river('river + bridge') };
    expect(reaches(setUp, 'f4', 'g6')).toEqual([true, true]);
  });

  test('it takes no ground onto a bridge', () => {
    const setUp = { units: { ...units, G5: 'axis infantry 1' }, terrain: river('river + bridge') };
    const offers = inBoth((given) =>
      options(command({ ...setUp, ...given }, 'F5', 'attack F5 G5: infantry star')).includes(
        'take-ground',
      ),
    );
    expect(offers).toEqual([true, false]);
  });

  test('Behind Enemy Lines gets it there only by the bank', () => {
    const terrain = { ...river('river + bridge'), H5: 'escarpment' };
    const gets = (more) =>
      inBoth((given) => {
        const setUp = { units, terrain: { ...terrain, ...more }, ...given };
        return options(withCard('behind-enemy-lines', setUp, 'order F5'), 'move').includes(
          'move F5 G5',
        );
      });
    expect([gets(SHEER_BANKS), gets({})]).toEqual([
      [true, false],
      [true, true],
    ]);
  });
});

describe('armour on wire', () => {
  const MISS = 'star star star';
  const wired = (state, name) => terrainOn(state, name).includes('wire');

  /** The unit on G5 has been driven onto the wire on f4, and has an order. */
  function drivenBack(given) {
    const units = { G5: 'allies armour', g6: 'axis infantry' };
    const setUp = { units, terrain: { f4: 'wire' }, first: 'axis', ...given };
    const state = command(setUp, 'g6', 'attack g6 G5: flag star star', 'retreat f4', 'decline');
    return play(state, 'play-card direct-from-hq', 'order f4');
  }

  test('a retreat leaves it, and so does an order without a battle', () => {
    const idle = (given) => play(toBattle(drivenBack(given)), 'end-battles');
    expect(inBoth((given) => wired(idle(given), 'f4'))).toEqual([true, true]);
  });

  test('a battle from there left it, and removes it', () => {
    const battled = (given) => play(drivenBack(given), `attack f4 g6: ${MISS}`);
    expect(inBoth((given) => wired(battled(given), 'f4'))).toEqual([true, false]);
    expect(eventsOf(battled({}), 'terrain-removed')).toHaveLength(1);
  });

  test.each([
    ['armour', 'infantry', [], MISS, false],
    ['armour', 'artillery', ['artillery-crews'], MISS, false],
    ['rockets', 'infantry', ['katyusha'], MISS, false],
    ['artillery', 'infantry', [], MISS, true],
    ['infantry', 'infantry', [], 'star star', true],
  ])('%s that starts on it attacks %s under %j', (unit, target, rules, faces, stays) => {
    const setUp = {
      units: { G5: `allies ${unit}`, H5: `axis ${target}` },
      terrain: { G5: 'wire' },
      rules,
    };
    const after = (given) => command({ ...setUp, ...given }, 'G5', `attack G5 H5: ${faces}`);
    expect(inBoth((given) => wired(after(given), 'G5'))).toEqual([true, stays]);
  });

  test('an Ambush and a battle back remove it too', () => {
    const setUp = {
      units: { G5: 'allies armour 1', H5: 'axis infantry' },
      terrain: { G5: 'wire' },
      first: 'axis',
    };
    const ambushed = (given) =>
      command(
        { ...setUp, hands: { allies: ['ambush'] }, ...given },
        'H5',
        'attack H5 G5',
        `ambush: ${MISS} ${MISS}`,
      );
    const answered = (given) =>
      command(
        { ...setUp, specialRules: { commonwealth: 'allies' }, ...given },
        'H5',
        `attack H5 G5: ${MISS}`,
        'battle-back: star',
      );
    expect(inBoth((given) => wired(ambushed(given), 'G5'))).toEqual([true, false]);
    expect(inBoth((given) => wired(answered(given), 'G5'))).toEqual([true, false]);
  });
});

describe('rule 26 in a scenario that lacks the official rule', () => {
  const answers = (
    nation,
    unit = 'infantry',
    rules = ['commonwealth'],
    faces = 'infantry star star',
  ) =>
    inBoth((given) => {
      const units = { G5: `allies ${unit}`, H5: 'axis infantry' };
      const setUp = { units, nations: { allies: nation }, first: 'axis', rules, ...given };
      return options(command(setUp, 'H5', `attack H5 G5: ${faces}`)).includes('battle-back');
    });

  test.each(['gb', 'ca', 'CA', 'au', 'nz', 'za', 'in'])('an army of %s gains it', (nation) => {
    expect(answers(nation)).toEqual([false, true]);
    const scenario = scenarioOf({
      units: { G5: 'allies infantry', H5: 'axis infantry' },
      nations: { allies: nation },
    });
    expect(memoir44.relevantRules(scenario, ['commonwealth'])).toEqual(['commonwealth']);
  });

  test("in a mixed army it goes by the unit's own nation", () => {
    expect(answers('us', 'infantry nation=ca')).toEqual([false, true]);
    expect(answers('ca', 'infantry nation=pl')).toEqual([false, false]);
    expect(answers('us')).toEqual([false, false]);
  });

  test('the official rule does not come with it', () => {
    expect(answers('ca', 'infantry 2', [])).toEqual([false, false]);
    expect(answers('ca', 'infantry 1', ['commonwealth'], 'star star star')).toEqual([false, false]);
  });
});
