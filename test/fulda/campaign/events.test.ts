import { describe, expect, test } from 'vitest';
import { createRng } from '../../../src/core/rng.js';
import { namedDice, rollD10 } from '../../../src/fulda/campaign/dice.js';
import { EVENT_IDS } from '../../../src/fulda/campaign/events.js';
import { campaign, eventFor } from '../../../src/fulda/index.js';
import { nextInitiative } from '../../../src/fulda/campaign/initiative.js';
import { chooseForce, chooseVehicle } from '../../../src/fulda/campaign/subjects.js';
import { thrown } from './table.js';

const ROLLS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

// Each event stands with the rolls that give it.
test.each([
  [
    'pact',
    1,
    '01 on-plan, 2 lapse, 3 radio-jammed, 4 briefing, 5 tank-killers, 6 hull-failure, 7 turret-failure, 89 draw-card',
  ],
  [
    'pact',
    2,
    '01 lapse, 2 incoming, 3 radio-jammed, 4 briefing, 5 friendly-fire, 6 hull-failure, 7 turret-failure, 89 draw-card',
  ],
  [
    'pact',
    3,
    '0 lapse, 1 on-plan, 2 radio-jammed, 3 incoming, 4 tank-killers, 567 turret-failure, 89 draw-card',
  ],
  ['pact', 4, '01234567 on-plan, 89 draw-card'],
  [
    'pact',
    5,
    '0 on-plan, 1 radio-jammed, 2 tank-killers, 3 briefing, 45 turret-failure, 67 friendly-fire, 89 draw-card',
  ],
  [
    'pact',
    6,
    '0 lapse, 1 on-plan, 2 radio-jammed, 3 chemical-alert, 4 briefing, 5 turret-failure, 6789 draw-card',
  ],
  [
    'nato',
    1,
    '0 on-plan, 12 chemical-alert, 3 friendly-fire, 4 radio-jammed, 5 lapse, 67 casualty-evacuation, 89 draw-card',
  ],
  [
    'nato',
    2,
    '0 briefing, 12 chemical-alert, 3 friendly-fire, 4 radio-jammed, 5 incoming, 6 prisoners-shot, 7 casualty-evacuation, 89 draw-card',
  ],
  [
    'nato',
    3,
    '0 on-plan, 1 briefing, 2 chemical-alert, 3 friendly-fire, 4 radio-jammed, 5 lapse, 67 hull-failure, 89 draw-card',
  ],
  ['nato', 4, '01234567 on-plan, 89 draw-card'],
  [
    'nato',
    5,
    '0 briefing, 1 on-plan, 2 hull-failure, 3 friendly-fire, 4567 prisoners-shot, 89 draw-card',
  ],
  [
    'nato',
    6,
    '0 lapse, 1 on-plan, 2 radio-jammed, 3 chemical-alert, 4 casualty-evacuation, 5 turret-failure, 67 hull-failure, 8 friendly-fire, 9 draw-card',
  ],
])('the ten events of %s in scenario %i', (side, scenario, column) => {
  const expected = column.split(', ').flatMap((cell) => {
    const [rolls, event] = cell.split(' ');
    return [...rolls].map((roll) => [Number(roll), event]);
  });
  expect(ROLLS.map((roll) => [roll, eventFor(scenario, side, roll)])).toEqual(expected);
});

test('the terms of the 15 events', () => {
  const none = {
    subject: null,
    footMp: null,
    vehicleMp: null,
    activations: null,
    stillWithin: null,
    bans: [],
  };
  const terms = {
    'on-plan': {},
    'tank-killers': { vehicleMp: 3 },
    spetsnaz: { stillWithin: 8 },
    'chemical-alert': { footMp: 3, vehicleMp: 6, bans: ['actions'] },
    'casualty-evacuation': { bans: ['support'] },
    'radio-jammed': { bans: ['commander-bonus', 'leader-bonus'] },
    briefing: { bans: ['commander-bonus'] },
    lapse: { subject: 'force', activations: 3 },
    'turret-failure': { subject: 'vehicle', bans: ['fire', 'reaction-fire'] },
    'hull-failure': { subject: 'vehicle', bans: ['movement'] },
    'friendly-fire': { subject: 'force', bans: ['fire'] },
    incoming: { subject: 'force', footMp: 3, vehicleMp: 3 },
    'prisoners-shot': { subject: 'force', activations: 7 },
    'support-unavailable': { bans: ['requests'] },
    'draw-card': {},
  };
  expect(EVENT_IDS).toEqual(Object.keys(terms));
  expect(campaign.events).toEqual(
    Object.fromEntries(Object.entries(terms).map(([id, own]) => [id, { ...none, ...own }])),
  );
  expect(Object.isFrozen(campaign.events.briefing.bans)).toBe(true);
});

test.each([
  [1, 'Lunch at Frankfurt', 'Steinau an der Strasse', '15 08:00', 10, false, 'pact', 5],
  [2, 'The Breakthrough', 'Gelnhausen', '15 16:00', 15, false, 'pact', 6],
  [3, "They're Coming", 'Bad Kissingen', '14 15:00', 12, false, 'pact', 6],
  [4, 'Shadows', 'Gelnhausen', '15 23:00', 8, true, 'nato', 6],
  [5, 'The Great Escape', 'Schweinfurt', '14 19:00', 10, true, 'nato', 6],
  [6, 'No Mercy', 'Schweinfurt', '16 12:00', 12, false, 'nato', 6],
])(
  'the heading and the initiative of scenario %i',
  (number, title, town, day, turns, night, firstInitiative, staysOn) => {
    expect(campaign.booklet[number]).toEqual({
      title,
      town,
      date: `1985-02-${day}`,
      turns,
      night,
      firstInitiative,
      staysOn,
    });
    for (const [holder, other] of [
      ['nato', 'pact'],
      ['pact', 'nato'],
    ]) {
      expect(ROLLS.map((roll) => nextInitiative(number, holder, roll))).toEqual([
        ...Array(staysOn + 1).fill(holder),
        ...Array(9 - staysOn).fill(other),
      ]);
    }
  },
);

test.each([
  [() => eventFor(0, 'nato', 1), 'scenarioNumber'],
  [() => eventFor('1', 'nato', 1), 'scenarioNumber'],
  [() => eventFor(1, 'allies', 1), 'side'],
  [() => eventFor(1, 'nato', 10), 'd10'],
  [() => eventFor(1, 'nato', -1), 'd10'],
  [() => eventFor(1, 'nato', 1.5), 'd10'],
  [() => nextInitiative(7, 'nato', 1), 'scenarioNumber'],
  [() => nextInitiative(1, null, 1), 'holder'],
  [() => nextInitiative(1, 'nato'), 'd10'],
  [() => namedDice([3, 10]), 'rolls[1]'],
  [() => namedDice(3), undefined],
  [() => namedDice([3], 7), undefined],
])('bad argument %# is named', (call, place) => {
  expect(thrown(call)).toMatchObject({ code: 'invalid-argument', place });
});

test('named dice come in order, leave other chance to the generator, and run out', () => {
  const dice = namedDice([9, 0], { int: () => 2 });
  expect([rollD10(dice), dice.int(4), rollD10(dice)]).toEqual([9, 2, 0]);
  expect(thrown(() => rollD10(dice)).code).toBe('out-of-dice');
});

describe('the subject of an event', () => {
  const at = (...distances) => distances.map((distance, id) => ({ id, distance }));

  test.each([
    ['farthest force', chooseForce, at(3, 9, 5), [], 1],
    ['leaderless force', chooseForce, at(30, 9, null), [], 2],
    ['no force', chooseForce, [], [], null],
    ['tie of two leaderless forces', chooseForce, at(null, 9, null), [7], 2],
    ['tie of three, where 9 is rolled again', chooseForce, at(4, 4, 1, 4), [9, 5], 3],
    ['nearest vehicle', chooseVehicle, at(3, 9, 2), [], 2],
    ['vehicle with a distance', chooseVehicle, at(null, 40), [], 1],
    ['no vehicle', chooseVehicle, [], [], null],
    ['tie of two vehicles', chooseVehicle, at(5, 2, 2), [4], 1],
  ])('%s', (_, choose, candidates, rolls, id) => {
    expect(choose(candidates, namedDice(rolls))).toBe(id);
  });

  test.each([2, 3, 4, 6, 7, 10, 11, 13])('a tie of %i is fair over every pair of rolls', (size) => {
    const wins = Array(size).fill(0);
    for (let pair = 0; pair < 100; pair++) {
      try {
        wins[
          chooseForce(at(...Array(size).fill(1)), namedDice([Math.floor(pair / 10), pair % 10]))
        ]++;
      } catch (error) {
        expect(error.code).toBe('out-of-dice');
      }
    }
    expect(wins[0]).toBeGreaterThan(0);
    expect(wins).toEqual(Array(size).fill(wins[0]));
  });

  test('only a tie draws from the generator, and one stuck on 9 still ends it', () => {
    const rng = createRng(1);
    chooseVehicle(at(1, 2), rng);
    expect(rng.save()).toEqual(createRng(1).save());
    expect([0, 1, 2]).toContain(chooseForce(at(1, 1, 1), { int: () => 9 }));
  });
});
