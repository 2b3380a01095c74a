import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { airPosition, sortie } from '../expansions/air/air.js';
import { diceFor, eventsOf, explain, figuresOn, lineOf, options } from '../position.js';
import { play, position, reach, unitOn } from '../position.js';
import { command, diceByRange, offers, refusalOf, skirmish } from '../skirmish.js';
import { hexesEast, reloaded, toMoves, withCard } from './fronts.js';
import { contentsOf, markOf, sizesOf, undealt } from './piles.js';
import { form, offeredTo, ordering, places, rush, turnAfter } from './soviet-rush/rush.js';

// Each row changes a setting, and asks one question with the defaults and with the change.

/** The dice that an action rolls. */
function rolled(state, line) {
  const action = memoir44.legalActions(state).find((other) => lineOf(state, other) === line);
  const faces = memoir44.namedDice(Array(30).fill('armour'), createRng(1));
  let count = 0;
  memoir44.applyAction(state, action, {
    int: (bound) => (bound === 6 && count++, faces.int(bound)),
  });
  return count;
}

const alone = (unit, rules, rest) => ({ rules, units: { A5: `allies ${unit}` }, ...rest });
const figures = (unit) => (rules) => figuresOn(skirmish(alone(unit, rules)), 'A5');
const move = (unit, rest) => (rules) => hexesEast(command(alone(unit, rules, rest), 'A5'), 'A5');
const fire = (unit, target, left) => (rules) => diceByRange(unit, target, { rules, left });

const retreat = (unit) => (rules) => {
  const units = { E3: 'allies artillery', G3: `axis ${unit}` };
  let state = command({ units, rules }, 'E3', 'attack E3 G3: flag star star');
  let hexes = 0;
  for (; offers(state).length > 0; hexes++) state = play(state, offers(state).at(-1));
  return hexes;
};

const duel = (attacker, from, target, rules, terrain) => ({
  rules,
  units: { [from]: `allies ${attacker}`, G5: `axis ${target}` },
  terrain,
});
const diceAt = (attacker, from, terrain) => (rules) =>
  diceFor(skirmish(duel(attacker, from, 'infantry', rules, terrain)), from, 'G5');
const gunsLeft = (from, target, faces) => (rules) =>
  figuresOn(
    command(duel('artillery', from, target, rules), from, `attack ${from} G5: ${faces}`),
    'G5',
  );

const entering =
  (unit, G5, others = []) =>
  (rules) => {
    const setUp = {
      rules: [...rules, ...others],
      units: { F5: `allies ${unit}` },
      terrain: { G5 },
    };
    const state = skirmish(setUp);
    if (G5.startsWith('minefield')) state.marks = { ...state.marks, 'mine-pool': [4] };
    return rolled(toMoves(play(state, 'play-card direct-from-hq', 'order F5')), 'move F5 G5');
  };

const retreatIntoMines = (owner) => (rules) => {
  const state = skirmish(
    duel('infantry', 'F5', 'infantry', rules, { g6: `minefield owner=${owner}` }),
  );
  state.marks = { ...state.marks, 'mine-pool': [4] };
  const lines = ['play-card direct-from-hq', 'order F5', 'attack F5 G5: flag flag star'];
  return rolled(play(state, ...lines), 'retreat g6');
};

const overflight = (rules, model, path, terrain, B5 = 'axis infantry') =>
  sortie(airPosition({ rules, units: { B5 }, terrain }), model, path);
const strafed = (rules, B5, unit) => overflight(rules, 'p-40', ['A5', 'B5', 'C5'], { B5 }, unit);

const overInfantry = (rules, terrain) => {
  const units = { B5: 'axis infantry', E5: 'allies armour' };
  return sortie(airPosition({ rules, first: 'axis', units, terrain }), 'storch', ['A5', 'B5']);
};

const breakdownDice = (terrain) => (rules) =>
  rolled(command(alone('armour', rules, { face: 'desert', terrain }), 'A5'), 'end-orders');

const gifts = (left) => (rules) => {
  const units = { G5: 'axis infantry', H5: 'axis infantry' };
  const state = toMoves(command({ face: 'desert', first: 'axis', rules, units, left }, 'G5'));
  return options(state, 'transfer G5 H5').map((line) => Number(line.at(-1)));
};

const inMonth = (month) => ({ front: 'eastern', date: `1942-${month}-01` });
const frostDice = (month) => (rules) => {
  const units = { A1: 'allies infantry', A9: 'axis infantry' };
  const state = position({ ...inMonth(month), first: 'axis', rules, units });
  return eventsOf(state, 'rolled')[0]?.faces.length ?? 0;
};

const saboteur = (type, rules, G5, specialRules) =>
  skirmish({ rules, units: { G5: `allies ${type}` }, terrain: { G5 }, specialRules });

const starts = (card, hexes, left) => (rules) =>
  offeredTo(ordering(card, hexes, { rules, left }), 'start-rush');

const ROWS = {
  'armour-classes': [
    [{ classes: { heavy: { figures: 5 } } }, figures('elite-armour'), 4, 5],
    [{ classes: { light: { move: 4 } } }, move('armour armourClass=light'), 3, 4],
    [{ classes: { normal: { hexesPerFlag: 3 } } }, retreat('armour'), 2, 3],
    [{ heavyByDefault: ['armour'] }, figures('armour'), 3, 4],
    [{ heavyByDefault: ['armour'] }, entering('armour', 'frozen-river', ['frozen-rivers']), 3, 4],
    [
      { lightAgainstHeavier: { 3: [3, 2, 1] } },
      fire('armour armourClass=light', 'armour'),
      '2 2',
      '3 2 1',
    ],
    [{ normalRangeAgainstHeavy: 1 }, fire('armour', 'tiger'), '3 3', '3'],
  ],
  'artillery-crews': [
    [
      { units: ['heavy-anti-tank-gun'] },
      gunsLeft('F5', 'heavy-anti-tank-gun', 'infantry infantry infantry'),
      2,
      1,
    ],
    [{ units: [], fieldArtilleryMove: 3 }, move('artillery'), 2, 3],
    [{ crewPerGun: 2 }, gunsLeft('F5', 'artillery', 'infantry infantry infantry'), 1, 2],
    [{ hitBy: { distant: ['star'] } }, gunsLeft('E5', 'artillery', 'star armour armour'), 2, 1],
    [{ hitBy: { adjacent: ['infantry'] } }, gunsLeft('F5', 'artillery', 'grenade star star'), 1, 2],
    [
      { hitBy: { aircraft: ['star'] } },
      (rules) =>
        figuresOn(
          play(strafed(rules, 'countryside', 'axis artillery'), 'strafe B5 B5: grenade'),
          'B5',
        ),
      1,
      2,
    ],
  ],
  blitzkrieg: [
    [
      { sorties: 3 },
      (rules) =>
        reloaded(skirmish({ rules, specialRules: { blitz: true } })).players.axis.faceUp.length,
      1,
      3,
    ],
  ],
  bombing: [[{ dice: 3 }, (rules) => rolled(overflight(rules, 'p-38', ['A5']), 'interdict'), 1, 3]],
  'bridge-demolition': [
    [
      { stars: 2 },
      (rules) => {
        const terms = { bridgeDemolition: [{ side: 'allies' }] };
        const state = play(
          saboteur('infantry', rules, 'river + bridge', terms),
          'sabotage G5: star flag',
        );
        return options(state, 'leave-bridge').length > 0;
      },
      true,
      false,
    ],
  ],
  bunkers: [
    [{ dice: 2 }, diceAt('artillery', 'E5', { G5: 'bunker' }), 1, 2],
    [
      { lightGuns: ['heavy-anti-tank-gun'] },
      diceAt('heavy-anti-tank-gun', 'E5', { G5: 'bunker' }),
      2,
      1,
    ],
  ],
  cavalry: [
    [{ dice: [4, 2, 1, 1] }, fire('cavalry', 'infantry'), '3 2 1', '4 2 1 1'],
    [{ hexesPerFlag: 3 }, retreat('cavalry'), 2, 3],
  ],
  commonwealth: [
    [
      { figuresLost: 2 },
      (rules) => {
        const setUp = {
          ...duel('infantry', 'F5', 'infantry', rules),
          specialRules: { commonwealth: 'axis' },
        };
        return ['infantry star star', 'infantry infantry star'].map((faces) =>
          options(command(setUp, 'F5', `attack F5 G5: ${faces}`)).includes('battle-back'),
        );
      },
      [true, true],
      [false, true],
    ],
  ],
  'desert-breakdowns': [
    [{ dice: 2 }, breakdownDice({}), 1, 2],
    [{ havens: ['barracks'] }, breakdownDice({ A5: 'barracks' }), 1, 0],
  ],
  firepower: [
    [{ rows: { infantry: { 2: [2, 2, 1] } } }, fire('infantry', 'infantry', 2), '2 1 1', '2 2 1'],
    [
      { units: { engineers: 'special-forces' } },
      fire('engineers', 'infantry', 1),
      '1 1 1',
      '2 1 1',
    ],
  ],
  fortresses: [[{ infantryProtection: 1 }, diceAt('infantry', 'F5', { G5: 'fortress' }), 1, 2]],
  'frozen-rivers': [
    [{ skiTroops: 1 }, entering('ski-troops', 'frozen-river'), 0, 1],
    [{ infantryByFigures: { 4: 3 } }, entering('infantry', 'frozen-river'), 2, 3],
    [{ atFullStrength: { normal: 5 } }, entering('armour', 'frozen-river'), 3, 5],
  ],
  'infantry-assault': [
    [
      { extraHexes: 0 },
      (rules) =>
        hexesEast(withCard('infantry-assault left', alone('infantry', rules), 'order A5'), 'A5'),
      3,
      2,
    ],
  ],
  kampfgruppen: [
    [{ receiverFigures: 2 }, gifts({ H5: 2 }), [], [1, 2]],
    [{ giverKeeps: 3 }, gifts({ H5: 1 }), [1, 2], [1]],
    [{ mostGiven: 1 }, gifts({ H5: 1 }), [1, 2], [1]],
  ],
  katyusha: [
    [{ figures: 4 }, figures('rockets'), 3, 4],
    [{ move: 3 }, move('rockets'), 2, 3],
    [{ hexesPerFlag: 1 }, retreat('rockets'), 2, 1],
    [
      { dice: { 3: [4, 4, 1], 2: [2, 2, 1], 1: [1, 1, 1] } },
      fire('rockets', 'infantry'),
      '3 3 2 2 1 1',
      '4 4 1',
    ],
  ],
  mines: [
    [{ own: { moving: 3 } }, entering('infantry', 'minefield owner=allies'), 3, 1],
    [{ enemy: { moving: 2 } }, entering('infantry', 'minefield owner=axis'), 4, 2],
    [{ own: { retreating: 0 } }, retreatIntoMines('axis'), 2, 4],
    [{ enemy: { retreating: 3 } }, retreatIntoMines('allies'), 3, 1],
  ],
  mortars: [
    [
      { dice: { 4: [4, 4, 4, 4, 1] } },
      (rules) => {
        const units = { B5: 'allies mortar-team', D5: 'axis infantry', G5: 'axis infantry' };
        const state = command({ rules, units }, 'B5', 'set-up-mortars B5');
        return ['D5', 'G5'].map((to) => explain(state, 'B5', to).dice);
      },
      [3, 0],
      [4, 1],
    ],
  ],
  mountains: [
    [
      { climb: 1 },
      (rules) =>
        reach(
          skirmish(alone('infantry', rules, { terrain: { B5: 'hill', C5: 'mountain' } })),
          'A5',
        ).includes('C5'),
      false,
      true,
    ],
    [{ protectionFromHill: 0 }, diceAt('infantry', 'F5', { F5: 'hill', G5: 'mountain' }), 2, 3],
  ],
  recovery: [
    [
      { dice: 5 },
      (rules) => {
        const ward = alone('infantry', rules, { terrain: { A5: 'hospital' }, left: { A5: 1 } });
        return rolled(toMoves(command(ward, 'A5')), 'recover A5');
      },
      4,
      5,
    ],
  ],
  'russian-seasons': [
    [{ months: { mud: [7] } }, move('armour', inMonth('07')), 3, 2],
    [{ months: { frost: [9] } }, frostDice('09'), 0, 2],
    [{ mud: { hexesLost: 2 } }, move('armour', inMonth('10')), 2, 1],
    [{ mud: { hexesLost: 3 } }, move('armour', inMonth('10')), 2, 1],
    [{ mud: { shortestMove: 2 } }, move('mobile-artillery', inMonth('10')), 1, 2],
    [{ mud: { guns: [] } }, move('mobile-artillery', inMonth('10')), 1, 2],
    [{ frost: { dice: 4 } }, frostDice('01'), 2, 4],
    [{ frost: { hardyNations: ['de'] } }, frostDice('01'), 2, 0],
  ],
  sabotage: [
    [
      { engineerDice: 3 },
      (rules) =>
        rolled(
          saboteur('engineers', rules, 'factory', { sabotage: [{ side: 'allies', hex: 'G5' }] }),
          'sabotage G5',
        ),
      3,
      5,
    ],
  ],
  'section-piles': [
    [
      { sortiesInEachPile: 2 },
      (rules) =>
        contentsOf(undealt({ rules, specialRules: { airRules: {} } })).left.filter(
          (card) => card === 'air-sortie',
        ).length,
      1,
      2,
    ],
    [
      { tacticCardsInRebuild: 1 },
      (rules) => {
        const state = memoir44.clone(undealt({ rules }));
        // The left pile is empty, and eight tactic cards are the only discards.
        state.deck.splice(0, contentsOf(state).left.length);
        state.discards = Array(8).fill('barrage');
        const piles = { ...markOf(state), uncounted: null };
        state.marks = { 'section-piles': { ...piles, sizes: { ...piles.sizes, left: 0 } } };
        return sizesOf(play(state, 'draw left'))[0] + 1;
      },
      7,
      1,
    ],
  ],
  snipers: [
    [{ range: 2 }, fire('sniper', 'infantry'), '1 1 1 1', '1 1'],
    [{ range: 6 }, fire('sniper', 'infantry'), '1 1 1 1', '1 1 1 1 1 1'],
  ],
  'soviet-rush': [
    [{ fewestUnits: 3 }, starts('probe-centre', 'F3 G3'), 'F3 G3', ''],
    [{ figuresToJoin: 2 }, starts('probe-centre', 'F3 G3', { F3: 2 }), '', 'F3 G3'],
    [
      { unitsPerOrder: 3 },
      (rules) =>
        options(form(ordering('recon-centre', 'F3 G3 H3', { rules }), 'F3 G3'), 'join-rush'),
      [],
      ['join-rush H3'],
    ],
    [
      { figuresToGoOn: 3 },
      (rules) => {
        const state = memoir44.clone(rush('probe-centre', 'F3 G3', { rules }));
        unitOn(state, 'F3').figures = 2;
        return offeredTo(turnAfter(state, 'attack-centre'), 'start-rush');
      },
      'F3 G3',
      '',
    ],
    [
      { hexes: 3 },
      (rules) => {
        const state = toMoves(rush('probe-centre', 'F3 G3', { rules }));
        return places(play(state, options(state, 'move-rush F3 east').at(-1)));
      },
      'H3 I3',
      'I3 J3',
    ],
    [
      { dice: 3 },
      (rules) =>
        diceFor(
          rush('probe-centre', 'F3 G3', { rules, units: { H3: 'axis infantry' } }),
          'G3',
          'H3',
        ),
      2,
      3,
    ],
  ],
  storch: [
    [
      { landsOn: ['beach'] },
      (rules) => options(overInfantry(rules, { B5: 'beach' })).includes('pick-up'),
      false,
      true,
    ],
    [
      { destroyedBy: ['grenade'] },
      (rules) => {
        const lines = [
          'pick-up',
          'play-card direct-from-hq',
          'order E5',
          'attack E5 B5: star star star',
        ];
        return play(overInfantry(rules), ...lines).units.at(-1).figures;
      },
      0,
      1,
    ],
  ],
  strafing: [
    [
      { shelters: ['hedgerow'] },
      (rules) => options(strafed(rules, 'hedgerow'), 'strafe').length > 0,
      true,
      false,
    ],
    [
      { woods: ['hedgerow'] },
      (rules) => figuresOn(play(strafed(rules, 'hedgerow'), 'strafe B5 B5: star'), 'B5'),
      3,
      4,
    ],
  ],
};

test.each(Object.entries(ROWS).flatMap(([id, rows]) => rows.map((row) => [id, ...row])))(
  '%s follows %j',
  (id, settings, ask, usual, changed) => {
    expect([ask([id]), ask([{ id, ...settings }])]).toEqual([usual, changed]);
  },
);

/** These have their positions in `readings.test.ts`. */
const READINGS = {
  retreat: ['towardsOwnEdge'],
  mortars: ['stuckAfterIdleTurn'],
  mountains: ['oneWaySight'],
  'behind-enemy-lines': ['liftsBattleBans'],
};

test('every setting of every rule has a row', () => {
  for (const { id, settings = {} } of memoir44.houseRules) {
    const tested = new Set((ROWS[id] ?? []).flatMap(([changes]) => Object.keys(changes)));
    expect([id, [...tested, ...(READINGS[id] ?? [])].sort()]).toEqual([
      id,
      Object.keys(settings).sort(),
    ]);
  }
});

test('refusals give the numbers in force', () => {
  const rules = [{ id: 'soviet-rush', figuresToJoin: 4, figuresToGoOn: 3, hexes: 1 }];
  const weak = ordering('probe-centre', 'F3 G3', { rules, left: { F3: 3 } });
  expect(refusalOf(weak, { type: 'start-rush', unit: 'F3' }).reason).toContain(
    '4 figures to join a rush, and 3 to go on',
  );
  const ordered = toMoves(rush('probe-centre', 'F3 G3', { rules }));
  const tooFar = { type: 'move-rush', unit: 'F3', direction: 'east', hexes: 2 };
  expect(refusalOf(ordered, tooFar).reason).toContain('moves 1 hex in');
});

test('a save may owe the frost as many figures as it has dice, and no more', () => {
  const state = position({
    ...inMonth('01'),
    first: 'axis',
    rules: [{ id: 'russian-seasons', frost: { dice: 3 } }],
    units: { A1: 'allies infantry', A9: 'axis infantry', B9: 'axis infantry' },
    dice: ['star', 'star', 'star'],
  });
  expect(reloaded(state).pending.at(-1)).toEqual({ type: 'frost', figures: 3 });
  const file = { ...JSON.parse(memoir44.save(state)), houseRules: ['russian-seasons'] };
  expect(() => memoir44.load(JSON.stringify(file))).toThrow('at most a figure for each die');
});
