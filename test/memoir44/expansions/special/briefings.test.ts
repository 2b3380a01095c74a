import { describe, expect, test } from 'vitest';
import { heuristicBot } from '../../../../src/bots/index.js';
import { createRng, memoir44 } from '../../../../src/index.js';
import { memoir44Words, renderMemoir44 } from '../../../../src/render/index.js';
import { scenarioLines } from '../../../../src/render/memoir44/scenario.js';
import {
  required,
  someUnitsOnly,
} from '../../../../src/memoir44/expansions/special/objective-terms/art.js';
import { offered, orderable, played, refusalOf, score, withDraws } from '../../commands.js';
import {
  eventsOf,
  figuresOn,
  finishTurn,
  hex,
  options,
  play,
  position,
  scenarioOf,
  terrainOn,
} from '../../position.js';
import { fault, onG5, read } from '../../scenario/files.js';

const REAR = { A1: 'allies infantry', M9: 'axis infantry' };
const hold = (terms) => [{ kind: 'hold', side: 'allies', hexes: ['G5'], ...terms }];
const hq = (spec) => play(position(spec), 'play-card direct-from-hq');
const moveIn = (state, from = 'F5') => play(state, `order ${from}`, `move ${from} G5`);
function passTurn(state, card = 'probe-left') {
  const next = play(state, `play-card ${card}`);
  return next.turn === state.turn ? finishTurn(next) : next;
}
function botMove(state) {
  const view = memoir44.playerView(state, 'allies');
  return heuristicBot(memoir44).choose(view, memoir44.legalActions(view), createRng(1));
}
const KILL = 'attack F5 G5: grenade star star';
const DUEL = { ...REAR, F5: 'allies infantry', G5: 'axis infantry 1' };

describe('objectives', () => {
  test('medals do not win without a required objective, and taking it then does', () => {
    const objectives = hold({ required: true });
    const short = play(hq({ units: DUEL, objectives, medals: 1 }), 'order F5', KILL);
    expect([score(short), short.outcome]).toEqual([[1, 0], null]);
    expect(play(short, options(short, 'take-ground')[0]).outcome).toMatchObject({
      winner: 'allies',
    });
  });

  test('the enemy wins without it', () => {
    const objectives = hold({ side: 'axis', hexes: ['B1'], required: true });
    const won = play(hq({ units: DUEL, objectives, medals: 1 }), 'order F5', KILL);
    expect(won.outcome.winner).toBe('allies');
  });

  test('one held by default changes hands as the enemy comes and goes', () => {
    const start = hq({
      units: { ...REAR, F5: 'allies armour' },
      objectives: hold({ heldBy: 'axis' }),
    });
    expect(score(start)).toEqual([0, 1]);
    const taken = moveIn(start);
    expect(score(taken)).toEqual([1, 0]);
    const again = play(passTurn(finishTurn(taken)), 'play-card probe-centre', 'order G5');
    expect(score(play(again, 'move G5 H5'))).toEqual([0, 1]);
  });

  test('holding by default is not kept for good', () => {
    const objectives = hold({ heldBy: 'axis', kept: 'for-good' });
    expect(score(moveIn(hq({ units: { ...REAR, F5: 'allies armour' }, objectives })))).toEqual([
      1, 0,
    ]);
  });

  test.each([
    [{ classes: ['armour'] }, 'F5', 1],
    [{ classes: ['armour'] }, 'H5', 0],
    [{ types: ['elite-armour'] }, 'F5', 0],
    [{ from: ['H5'] }, 'H5', 1],
    [{ from: ['H5'] }, 'F5', 0],
    [{ from: ['H5'], classes: ['armour'] }, 'H5', 0],
  ])('one for only %j, entered from %s, gives %d', (only, from, medals) => {
    const units = { ...REAR, F5: 'allies armour', H5: 'allies infantry' };
    expect(score(moveIn(hq({ units, objectives: hold({ only }) }), from))).toEqual([medals, 0]);
    const sudden = hold({ kind: 'sudden-death', only });
    expect(moveIn(hq({ units, objectives: sudden }), from).outcome !== null).toBe(medals === 1);
  });

  test('a sudden death at the end of the turn waits for it', () => {
    const objectives = hold({ kind: 'sudden-death', turnEnd: true });
    const entered = moveIn(
      hq({ units: { ...REAR, F5: 'allies infantry', H5: 'axis infantry' }, objectives }),
    );
    expect(entered.outcome).toBeNull();
    expect(finishTurn(entered).outcome).toMatchObject({ winner: 'allies', reason: 'sudden-death' });
  });

  test.each([
    [true, null],
    [undefined, 'allies'],
  ])(
    'with turnEnd %s, a retreat onto the hex in the enemy’s turn is a win for %s',
    (turnEnd, winner) => {
      const start = hq({
        first: 'axis',
        units: { ...REAR, G5: 'allies infantry', g6: 'axis infantry', f4: 'allies infantry' },
        objectives: hold({ kind: 'sudden-death', hexes: ['g4'], turnEnd }),
      });
      let state = play(start, 'order g6', 'attack g6 G5: flag star star');
      if (options(state, 'retreat').length > 0) state = play(state, options(state, 'retreat')[0]);
      expect(figuresOn(state, 'g4')).toBe(4);
      expect(finishTurn(state).outcome?.winner ?? null).toBe(winner);
    },
  );

  test('a tent goes when its medal is gained, and cannot be retaken', () => {
    const entered = moveIn(
      hq({
        units: { ...REAR, F5: 'allies armour', I5: 'axis armour' },
        terrain: { G5: 'headquarters' },
        objectives: hold({ kept: 'for-good', turnStart: true, removes: 'headquarters' }),
        specialRules: { headquarters: [{ hex: 'G5', owner: 'axis' }] },
        hands: { axis: ['probe-left', 'probe-left', 'probe-centre', 'probe-centre'] },
      }),
    );
    expect(terrainOn(finishTurn(entered), 'G5')).toEqual(['headquarters']);
    const gained = passTurn(finishTurn(entered));
    expect([terrainOn(gained, 'G5'), score(gained)]).toEqual([[], [1, 0]]);
    const left = play(gained, 'play-card probe-centre', 'order G5', 'move G5 D5');
    expect(left.active).toBe('axis');
    const back = moveIn(play(left, 'play-card probe-centre'), 'I5');
    expect(eventsOf(back, 'rule-applied')).toEqual([]);
  });

  test('the heuristic sends only a unit that counts', () => {
    const goesThere = (only) => {
      const units = { ...REAR, F5: 'allies infantry' };
      const state = play(
        hq({ units, objectives: hold({ hexes: ['e4'], only }) }),
        'order F5',
        'end-orders',
      );
      const action = botMove(state);
      return action.to === hex(state, 'e4');
    };
    expect([goesThere({ classes: ['infantry'] }), goesThere({ classes: ['armour'] })]).toEqual([
      true,
      false,
    ]);
  });

  test('the terms are told, drawn and listed', () => {
    const objectives = hold({ heldBy: 'axis', required: true, only: { classes: ['armour'] } });
    const state = position({ units: REAR, objectives });
    const event = { type: 'objective-changed', objective: 0, holder: 'axis' };
    const told = (language) => memoir44Words(language).event(state, event);
    expect(told('en')).toContain('by default, needed to win, for certain units only');
    expect(told('fr')).toContain(
      'par défaut, indispensable à la victoire, réservé à certaines unités',
    );
    expect(renderMemoir44(state)).toContain(required('allies'));
    expect(renderMemoir44(state)).toContain(someUnitsOnly('allies'));
    expect(scenarioLines(state.scenario).join(' ').replace(/\s+/g, ' ')).toContain(
      'required, held by axis, only (classes armour)',
    );
  });
});

test.each([
  ['allies', 0],
  ['axis', 1],
])('with no medals for the kills of the %s, an Allied kill scores %d', (side, medals) => {
  const state = hq({ units: DUEL, specialRules: { noMedalsForKills: [side] } });
  expect(score(play(state, 'order F5', KILL))).toEqual([medals, 0]);
});

test.each([
  [['allies'], 0],
  [[], 1],
])('with no medals for the kills of %j, three trucks score %d', (noMedalsForKills, medals) => {
  const units = { ...DUEL, G5: 'axis supply-truck 3' };
  const state = hq({ units, specialRules: { noMedalsForKills } });
  const fired = play(state, 'order F5', 'attack F5 G5: grenade grenade grenade');
  expect(score(fired)).toEqual([medals, 0]);
});

describe('cards', () => {
  const bannedCards = [{ side: 'allies', cards: ['air-power'] }];

  test('a removed card is nowhere', () => {
    const specialRules = { removedCards: ['barrage'] };
    const { deck, players } = position({ units: REAR, hands: null, specialRules });
    const cards = [...deck, ...players.allies.hand, ...players.axis.hand];
    expect([cards.length, cards.includes('barrage')]).toEqual([59, false]);
  });

  test('a banned card is discarded and replaced', () => {
    const start = position({
      units: REAR,
      specialRules: { bannedCards },
      hands: { allies: ['probe-left'] },
    });
    // The deal may have discarded it already.
    start.deck.push(...start.discards.splice(0));
    const state = passTurn(withDraws(start, ['air-power', 'dig-in']));
    expect([state.players.allies.hand, state.discards]).toEqual([
      ['dig-in'],
      ['probe-left', 'air-power'],
    ]);
  });

  test('it is neither dealt nor imagined in that hand', () => {
    for (let seed = 0; seed < 20; seed++) {
      const spec = { units: REAR, hands: null, seed, cards: { allies: 20 } };
      const state = position({ ...spec, specialRules: { bannedCards } });
      const guess = memoir44.sampleState(memoir44.playerView(state, 'axis'), createRng(seed));
      for (const { players } of [state, guess]) {
        expect(players.allies.hand).toHaveLength(20);
        expect(players.allies.hand).not.toContain('air-power');
      }
    }
  });

  test('a Counter-Attack cannot repeat it', () => {
    const spec = { first: 'axis', units: REAR, hands: { allies: ['counter-attack'] } };
    const counter = (specialRules) =>
      options(
        play(
          finishTurn(played('air-power', { ...spec, specialRules })),
          'play-card counter-attack',
        ),
        'target',
      );
    expect([counter({}), counter({ bannedCards })]).toEqual([['target M9'], []]);
  });

  test.each([
    ['allies', 'artillery-bombard'],
    ['axis', 'air-power'],
  ])('with a swap for the %s, Allied Air Power acts as %s', (side, as) => {
    const cardSwaps = [{ side, cards: ['air-power'], as: 'artillery-bombard' }];
    expect(played('air-power', { units: REAR, specialRules: { cardSwaps } }).command.as).toBe(as);
  });

  test('an optional swap is a second way to play the card', () => {
    const cardSwaps = [{ cards: ['recon-left'], as: 'barrage', optional: true }];
    const state = position({
      units: REAR,
      specialRules: { cardSwaps },
      hands: { allies: ['recon-left'] },
    });
    expect(options(state)).toEqual(['play-card recon-left', 'play-card recon-left barrage']);
    const fired = play(state, 'play-card recon-left barrage', 'target M9: grenade star star star');
    expect(figuresOn(fired, 'M9')).toBe(3);
  });
});

test('under Overlord, a general may take an optional swap against any enemy', () => {
  const cardSwaps = [{ cards: ['recon-left'], as: 'barrage', optional: true }];
  let state = position({
    board: 'overlord',
    units: { A1: 'allies infantry', Z9: 'axis infantry' },
    specialRules: { overlord: true, cardSwaps },
    hands: { allies: ['recon-left', 'probe-left'] },
  });
  const swapped = () => options(state).find((line) => line.endsWith('barrage'));
  state = play(
    state,
    options(state).find((line) => line.includes('recon-left')),
  );
  if (!swapped()) state = play(state, options(state).at(-1));
  expect(options(play(state, swapped()), 'target')).toEqual(['target Z9']);
});

describe('reinforcements', () => {
  const TANK = { type: 'armour' };
  const withGroup = (group, spec) => ({
    units: REAR,
    specialRules: { reinforcements: [{ side: 'allies', ...group }] },
    ...spec,
  });

  test('they are placed on free hexes of the baseline, and take orders at once', () => {
    const state = position(
      withGroup({ turn: 1, units: [TANK, TANK] }, { terrain: { B1: 'river' } }),
    );
    expect(offered(state, 'bring-in 0')).toBe('C1 D1 E1 F1 G1 H1 I1 J1 K1 L1 M1');
    expect(refusalOf(state, { type: 'bring-in', reserve: 0, hex: hex(state, 'G5') })).toBe(
      'no-way-in',
    );
    expect(refusalOf(state, { type: 'bring-in', reserve: 2, hex: 0 })).toBe(
      'no-such-reinforcement',
    );
    const both = play(state, 'bring-in 0 G1', 'bring-in 1 H1', 'play-card probe-centre');
    expect(orderable(both)).toBe('G1 H1');
  });

  test('those held back are offered again, and none before its turn', () => {
    const start = position(withGroup({ turn: 2, units: [TANK], hexes: ['G5'] }));
    expect(options(start, 'bring-in')).toEqual([]);
    const second = passTurn(passTurn(start));
    expect(options(second)).toEqual(['bring-in 0 G5', 'hold-back']);
    const third = [1, 2].reduce(
      (state) => passTurn(state, 'probe-right'),
      play(second, 'hold-back'),
    );
    expect(options(third)).toEqual(['bring-in 0 G5', 'hold-back']);
  });

  test('a score releases the units that wait, and calls the others for the next turn', () => {
    const start = hq(withGroup({ medals: 1, waiting: ['A1'], units: [TANK] }, { units: DUEL }));
    expect(refusalOf(start, { type: 'order', unit: 0 })).toBe('in-reserve');
    const next = passTurn(finishTurn(play(start, 'order F5', KILL)));
    expect(orderable(play(next, 'bring-in 0 M1', 'play-card probe-left'))).toBe('A1');
  });

  test('a side with no units lasts until it turns them down', () => {
    const state = position(
      withGroup({ turn: 1, units: [TANK] }, { units: { M9: 'axis infantry' } }),
    );
    expect(state.outcome).toBeNull();
    expect(play(state, 'hold-back').outcome).toMatchObject({ winner: 'axis', reason: 'no-units' });
  });

  test('the heuristic takes them', () => {
    expect(botMove(position(withGroup({ turn: 1, units: [TANK] }))).type).toBe('bring-in');
  });
});

test('attrition costs a figure for each grenade, and a lost unit is a medal', () => {
  const state = position({
    units: { ...REAR, G5: 'allies infantry 1' },
    specialRules: { attrition: { side: 'allies', dice: 3 } },
    dice: ['grenade', 'infantry', 'grenade'],
  });
  expect(offered(state, 'wear-down')).toBe('A1 G5');
  const worn = play(state, 'wear-down G5', 'wear-down A1');
  expect([figuresOn(worn, 'A1'), score(worn), options(worn, 'wear-down')]).toEqual([3, [0, 1], []]);
});

test.each([true, false])('amphibious=%s tells whether a gun fires from the sea', (amphibious) => {
  const units = { G1: `allies mobile-artillery amphibious=${amphibious}`, G5: 'axis infantry' };
  const state = play(hq({ units, face: 'beach' }), 'order G1', 'move G1 g2');
  expect(options(state).includes('attack g2 G5')).toBe(amphibious);
});

test('a tank that clears mines does so as it enters them', () => {
  const units = { ...REAR, F5: 'allies flame-tank clearsMines=true' };
  const state = moveIn(hq({ units, terrain: { G5: 'minefield owner=axis' } }));
  expect([terrainOn(state, 'G5'), figuresOn(state, 'G5')]).toEqual([[], 3]);
});

const swap = (cards, as) => ({ cards, as });
const groups = (group) => ({ specialRules: { reinforcements: [{ side: 'allies', ...group }] } });

test.each([
  [{ objectives: hold({ heldBy: 'allies' }) }, 'enemy', 'objectives[0].heldBy'],
  [{ objectives: hold({ removes: 'headquarters' }) }, 'no headquarters', 'objectives[0].removes'],
  [{ objectives: hold({ only: { from: ['M9'] } }) }, 'No allies unit', 'objectives[0].only.from'],
  [
    { objectives: hold({ kind: 'sudden-death', turnStart: true, turnEnd: true }) },
    'turnEnd',
    'objectives[0]',
  ],
  [{ specialRules: { removedCards: ['air-sortie'] } }, 'airRules', 'specialRules'],
  [
    { specialRules: { cardSwaps: [swap(['barrage'], 'ambush')] } },
    'ambush',
    'specialRules.cardSwaps[0]',
  ],
  [
    { specialRules: { cardSwaps: [swap(['barrage'], 'dig-in'), swap(['barrage'], 'firefight')] } },
    'twice',
    'specialRules.cardSwaps[1]',
  ],
  [groups({ waiting: ['A1'] }), '"turn" or "medals"', 'specialRules.reinforcements[0]'],
  [groups({ turn: 1 }), '"units" or "waiting"', 'specialRules.reinforcements[0]'],
  [groups({ turn: 1, waiting: ['B1'] }), 'B1', 'specialRules.reinforcements[0].waiting'],
  [groups({ medals: 10, waiting: ['A1'] }), 'never', 'specialRules.reinforcements[0].medals'],
  [
    groups({ turn: 1, units: [{ type: 'destroyer' }] }),
    'ground',
    'specialRules.reinforcements[0].units[0].type',
  ],
])('%j is refused', (spec, words, place) => {
  expect(() => memoir44.parseScenario(scenarioOf({ units: REAR, ...spec }))).toThrow(
    fault('invalid-scenario', words, place),
  );
});

describe('in a .m44 file', () => {
  const medalOn = (medal, terrain) =>
    read(onG5({ terrain, tags: [{ name: 'medal1', medal }] })).scenario.objectives[0];

  test.each([
    ['ALLIES', 'allies', 'axis'],
    ['AXIS', 'axis', 'allies'],
    [undefined, 'allies', 'axis'],
  ])('any_hex for %s is taken by the %s from the %s', (written, side, heldBy) => {
    expect(medalOn({ any_hex: true, side: written })).toMatchObject({ side, heldBy });
  });

  test.each([
    ['dcamp', { permanent: true, turn_start: true }, 'headquarters'],
    ['dcamp', { permanent: true }, undefined],
    ['dcamp', { turn_start: true }, undefined],
    ['buildings', { permanent: true, turn_start: true }, undefined],
  ])('%s with the medal %j removes %s', (name, medal, removes) => {
    expect(medalOn(medal, { name }).removes).toBe(removes);
  });
});
