import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { createMemoir44, defineMark, defineRule } from '../../../src/memoir44/engine.js';
import { memoir44Words } from '../../../src/render/index.js';
import { CLUB_RULES } from '../club/club.js';
import { finishTurn, hex, play, position, scenarioOf, unitOn } from '../position.js';

const [en, fr] = [memoir44Words('en'), memoir44Words('fr')];
const { describeCard, describeGoals, decision } = memoir44;
const unitAt = (state, name) => memoir44.describeUnit(state, unitOn(state, name).id);
const hexAt = (state, name, side?) => memoir44.describeHex(state, hex(state, name), side);
const valueOf = (notes, type) => notes.find((note) => note.type === type)?.value;

const units = { G3: 'allies infantry', C3: 'allies armour', G7: 'axis infantry' };

describe('describeCard', () => {
  test('a Probe orders two units of its section', () => {
    const state = position({ units });
    const card = describeCard(state, 'probe-centre');
    expect(card).toMatchObject({ copies: 5, orders: [{ count: 2, sections: ['centre'] }] });
    expect(card.units).toEqual([unitOn(state, 'G3').id]);
    expect(en.describe(card)).toEqual(['Probe (centre)', 'Order 2 units in the centre.']);
    expect(fr.describe(card)).toEqual(['Accrochage (centre)', 'Activez 2 unités au centre.']);
  });

  test('the Marines order one more, and their enemy does not', () => {
    const state = position({ units, specialRules: { marines: 'allies' } });
    expect(describeCard(state, 'probe-left')).toMatchObject({
      orders: [{ count: 3 }],
      changes: [{ fact: 'orders', rule: 'marines' }],
    });
    const view = memoir44.playerView(state, 'axis');
    expect(describeCard(view, 'probe-left')).toMatchObject({ orders: [{ count: 2 }], changes: [] });
  });

  test('without armour, Armor Assault orders any one unit and adds no die', () => {
    const state = position({ units });
    expect(describeCard(state, 'armor-assault')).toMatchObject({
      orders: [{ count: 4, classes: ['armour'] }],
      benefits: { bonus: 1, closeBonusOnly: true },
    });
    expect(describeCard(state, 'armor-assault', 'axis')).toMatchObject({
      fallback: 'now',
      orders: [{ count: 1, classes: null }],
      benefits: null,
    });
  });

  test('a Counter-Attack repeats the last card on the same side of the board', () => {
    const state = finishTurn(play(position({ units }), 'play-card probe-left'));
    expect(describeCard(state, 'counter-attack').as).toBe('probe-right');
  });

  test("Air Power rolls two dice for the Allies and one for the Axis, but two in Breakthrough's deck", () => {
    const strike = (state, side) => describeCard(state, 'air-power', side).strike;
    expect(strike(position({ units }), 'allies')).toEqual({ targets: 4, dice: 2, starsHit: true });
    expect(strike(position({ units }), 'axis').dice).toBe(1);
    expect(strike(position({ units, specialRules: { deck: 'breakthrough' } }), 'axis').dice).toBe(
      2,
    );
  });

  test('in the dark, Barrage only orders one unit', () => {
    const state = position({ units, specialRules: { night: {} }, dice: Array(4).fill('flag') });
    expect(describeCard(state, 'barrage')).toMatchObject({ strike: null, orders: [{ count: 1 }] });
  });

  test('Their Finest Hour rolls a die for each card held', () => {
    const state = position({ units, hands: { allies: ['their-finest-hour', 'probe-left'] } });
    const card = describeCard(state, 'their-finest-hour');
    expect(card).toMatchObject({ dice: 2, dicePerCard: true, orders: [] });
  });

  test('a house rule that changes a card is named, with its settings', () => {
    const state = position({
      units: { ...units, G3: 'allies special-forces' },
      rules: [{ id: 'infantry-assault', extraHexes: 0 }],
    });
    const card = describeCard(state, 'infantry-assault');
    expect(card.choosesSection).toBe(true);
    expect(card.changes).toEqual([{ fact: 'benefits', rule: 'infantry-assault' }]);
    expect(card.notes).toEqual([{ rule: 'infantry-assault', type: 'extra-hexes', value: 0 }]);
  });

  test("in Overlord a card says who may play it, and reads the same during a general's orders", () => {
    const state = position({
      board: 'overlord',
      specialRules: { overlord: true },
      units: { C3: 'allies infantry', C7: 'axis infantry' },
    });
    const roles = (card) => valueOf(describeCard(state, card).notes, 'dealt-to').roles;
    expect([roles('barrage'), roles('probe-left')]).toEqual([['commander'], ['left']]);
    expect(decision(state)).toMatchObject({ type: 'deal-cards', role: 'commander' });
    let next = play(state, 'deal-card probe-left left');
    while (decision(next).type !== 'orders') {
      const actions = memoir44.legalActions(next);
      const action = actions.find(({ type }) => type === 'end-cards') ?? actions[0];
      next = memoir44.applyAction(next, action, createRng(1));
    }
    expect(decision(next).role).toBe('left');
    expect(describeCard(next, 'probe-right').orders).toMatchObject([{ sections: ['right'] }]);
  });
});

describe('describeUnit', () => {
  test('infantry moves one and battles, or two, and rolls 3, 2, 1', () => {
    const unit = unitAt(position({ units }), 'G3');
    expect(unit).toMatchObject({ move: 2, moveAndBattle: 1, dice: [3, 2, 1], status: [] });
    expect(fr.describe(unit)[0]).toBe('Infanterie alliée en G3');
  });

  test('its order counts: Infantry Assault lets it move three, or two and battle', () => {
    const state = position({ units, hands: { allies: ['infantry-assault'] } });
    expect(
      unitAt(play(state, 'play-card infantry-assault centre', 'order G3'), 'G3'),
    ).toMatchObject({
      move: 3,
      moveAndBattle: 2,
      order: { card: 'infantry-assault', spent: 0 },
    });
  });

  test('under Firepower a weakened unit has fewer dice', () => {
    const unit = unitAt(position({ units, rules: ['firepower'], left: { G3: 1 } }), 'G3');
    expect(unit.dice[0]).toBe(1);
    expect(unit.changes).toEqual([{ fact: 'dice', rule: 'firepower' }]);
  });

  test('a class of armour, a crew, camouflage and a leader are in the status', () => {
    const state = position({
      rules: ['armour-classes', 'artillery-crews'],
      units: {
        C3: 'allies armour armourClass=light',
        E3: 'allies artillery',
        G7: 'axis infantry camouflaged=true leader=true',
      },
    });
    expect(fr.describe(unitAt(state, 'C3'))[0]).toBe('Blindés légers alliés en C3');
    expect(unitAt(state, 'E3').status).toEqual([
      { rule: 'artillery-crews', type: 'crew', value: 2 },
      expect.objectContaining({ type: 'hit-up-close' }),
    ]);
    expect(unitAt(state, 'G7').status).toEqual([
      { rule: 'heroic-leaders', type: 'leaders', value: 1 },
      { rule: 'camouflage', type: 'camouflaged', value: true },
    ]);
  });
});

describe('describeHex', () => {
  test('a town stops all, shelters from infantry and armour, and hampers armour in it', () => {
    const town = hexAt(position({ units, terrain: { G5: 'town' } }), 'G5');
    const stops = { entry: 'stop', battlesOnEntry: false };
    expect(town).toMatchObject({
      blocksSight: true,
      effects: {
        infantry: { ...stops, protection: 1, penalty: 0 },
        armour: { ...stops, protection: 2, penalty: 2 },
        artillery: { ...stops, protection: 0, penalty: 0 },
      },
    });
    expect(town.neighbours).toHaveLength(6);
  });

  test('each side names the sections its own way', () => {
    expect(hexAt(position({ units }), 'A5').sections).toEqual({
      allies: ['left'],
      axis: ['right'],
    });
  });

  test('a hedgerow is entered from next to it, and left by one hex', () => {
    const { effects } = hexAt(position({ units, terrain: { G5: 'hedgerow' } }), 'G5');
    expect(effects.infantry).toMatchObject({ limitIn: 1, limitOut: 1 });
  });

  test('a bunker shelters only its owner', () => {
    const state = position({ units, terrain: { G7: 'bunker' } });
    expect(hexAt(state, 'G7').effects.armour).toMatchObject({ entry: 'no', protection: 2 });
    expect(hexAt(state, 'G7', 'allies').effects.infantry).toMatchObject({
      protection: 0,
      flags: 0,
    });
  });

  test('the house rule that strengthens a fortress is named', () => {
    const state = position({ units, terrain: { G7: 'fortress' }, rules: ['fortresses'] });
    const fortress = hexAt(state, 'G7');
    expect(fortress.effects.infantry).toMatchObject({
      protection: 2,
      changes: [{ fact: 'protection', rule: 'fortresses' }],
    });
    expect(en.describe(fortress).join(' ')).toContain('[rule: Fortresses]');
  });

  test('a road adds its hex only to a step along it', () => {
    const road = hexAt(position({ units, terrain: { G5: 'road', H5: 'road' } }), 'G5');
    expect(road.effects.infantry).toMatchObject({
      bonus: 0,
      approaches: [{ from: 'H5', bonus: 1, changes: [{ fact: 'bonus', rule: 'roads' }] }],
    });
  });

  test('a title keeps the small letter of a hex name', () => {
    expect(en.describe(hexAt(position({ units }), 'g4'))[0]).toBe('Countryside on g4');
  });
});

describe('describeGoals', () => {
  const objectives = [
    { kind: 'hold', side: 'allies', hexes: ['G3'], medals: 2 },
    { kind: 'sudden-death', side: 'axis', hexes: ['G7', 'H7'] },
  ];

  test('gives the medal track, the objectives and the time limit', () => {
    const state = position({ units, medals: 5, objectives, specialRules: { timeLimit: {} } });
    const goals = describeGoals(state, 'allies');
    expect(goals).toMatchObject({
      needed: 5,
      medals: 2,
      won: 0,
      enemy: { medals: 0 },
      objectives: [{ holder: 'allies' }, { occupied: { allies: 0, axis: 1 } }],
      specialRules: ['time-limit'],
    });
    // 60 cards, less two hands of five.
    expect(valueOf(goals.notes, 'time-limit')).toEqual({ cards: 50, winner: null });
    expect(en.describe(goals)).toContain(
      'Sudden death for the Axis: occupy G7 and H7. Occupied: 1 of 2.',
    );
  });

  test('a house rule is told with its settings, and an idle one is left out', () => {
    const rules = [{ id: 'recovery', dice: 5 }, 'fortresses'];
    const goals = describeGoals(position({ units, terrain: { G5: 'hospital' }, rules }), 'axis');
    expect(goals.houseRules).toEqual([{ id: 'recovery', settings: { dice: 5 } }]);
    expect(en.describe(goals).at(-1)).toContain('five dice');
  });

  test("the Commissar's card shows to its owner alone", () => {
    const start = position({ units, specialRules: { commissar: 'allies' } });
    const state = play(start, 'commit-card probe-left');
    const seenBy = (side) => describeGoals(memoir44.playerView(state, side), 'allies').committed;
    expect([seenBy('allies'), seenBy('axis')]).toEqual([['probe-left'], ['hidden']]);
  });
});

describe('decision', () => {
  const fight = {
    G5: 'allies infantry',
    C3: 'allies armour',
    H5: 'axis infantry',
    A9: 'axis infantry',
  };
  const ordered = play(position({ units: fight }), 'play-card direct-from-hq', 'order G5');

  test('tells the orders left, and who can take them', () => {
    expect(decision(ordered)).toMatchObject({
      type: 'orders',
      side: 'allies',
      playing: 'direct-from-hq',
      left: [{ count: 3 }],
      units: [unitOn(ordered, 'C3').id],
    });
  });

  test('tells who retreats and how far, and then who may take ground', () => {
    const state = play(ordered, 'attack G5 H5: flag star star');
    const retreat = decision(state);
    expect(retreat).toMatchObject({ type: 'retreat', side: 'axis', least: 1, most: 1, taken: 0 });
    expect(en.describe(retreat)).toContain('Unit: Axis infantry on H5.');
    expect(decision(play(state, 'retreat h6'))).toMatchObject({
      type: 'take-ground',
      side: 'allies',
      unit: unitOn(state, 'G5').id,
      hexName: 'H5',
    });
  });

  test('is null at the end', () => {
    const start = position({ units: fight, medals: 1, left: { H5: 1 } });
    const lines = ['play-card direct-from-hq', 'order G5', 'attack G5 H5: grenade star star'];
    expect(decision(play(start, ...lines))).toBeNull();
  });
});

describe('rules of your own', () => {
  const tired = defineMark('tired-since', 'turn');
  const start = (definition) => {
    const game = createMemoir44({ rules: [defineRule({ id: 'fatigue', ...definition })] });
    const state = game.createGame(scenarioOf({ units }), { houseRules: 'all' }, createRng(1));
    return {
      game,
      state,
      say: (d, language = 'en') => memoir44Words(language, { game }).describe(d),
    };
  };
  const tiring = {
    marks: [tired],
    amend: () => ({ startTurn: ({ state }) => tired.set(state.units[0], state.turn) }),
  };

  test('a mark is in the status, with plain words', () => {
    const { game, state, say } = start(tiring);
    const unit = game.describeUnit(state, 0);
    expect(unit.status).toEqual([{ rule: 'fatigue', type: 'tired-since', value: 1 }]);
    expect(say(unit).at(-1)).toBe('Tired since: 1 [rule: fatigue].');
  });

  test('`describe` and `words` replace the fallbacks', () => {
    const { game, state, say } = start({
      ...tiring,
      describe: { unit: ({ unit }) => ({ tired: tired.get(unit) > 0 }) },
      words: { fr: { title: 'Fatigue', notes: { tired: 'épuisée' } } },
    });
    expect(say(game.describeUnit(state, 0), 'fr').at(-1)).toBe('Épuisée [règle\u00A0: Fatigue].');
    expect(game.describeUnit(state, 1).status).toEqual([]);
  });

  test("a rule that changes a card's benefits is named without saying so", () => {
    const { game, state, say } = start({
      amend: (below) => ({
        bonus: (attack) =>
          below.bonus(attack) + (attack.attacker?.order?.card === 'firefight' ? 1 : 0),
      }),
    });
    expect(say(game.describeCard(state, 'firefight')).at(-1)).toBe('Changed by: fatigue.');
    expect(game.describeCard(state, 'armor-assault').changes).toEqual([]);
  });

  test('a note that is not plain is refused, by its rule and place', () => {
    const { game, state } = start({ ...tiring, describe: { hex: () => ({ mud: {} }) } });
    expect(() => game.describeHex(state, 0)).toThrow(/describe\.hex of the rule "fatigue"/);
  });

  test('the lists of a built game have its own rules, and no others', () => {
    const game = createMemoir44({ rules: CLUB_RULES });
    expect(game.unitTypes).toContain('militia');
    expect(game.terrains).toContain('vineyard');
    expect(game.actionTypes).toEqual(expect.arrayContaining(['move', 'entrench']));
    expect(game.actionTypes).not.toContain('deal-card');
    expect(game.cards.length).toBeGreaterThan(memoir44.cards.length);
    expect(memoir44.actionTypes).toContain('deal-card');
    expect(Object.isFrozen(memoir44.cards)).toBe(true);
  });
});

test.each([
  [(state) => describeCard(state, 'barage'), /"barrage"/],
  [(state) => describeCard(state, 'barrage', 'nato'), /"allies" or "axis"/],
  [(state) => memoir44.describeUnit(state, 9), /no unit 9/],
  [(state) => memoir44.describeHex(state, 500), /no hex 500/],
  [(state) => describeGoals(state), /"allies" or "axis"/],
  [() => decision({}), /state or view/],
  [() => en.describe(null), /Expected an object/],
  [() => en.describe({ kind: 'crad' }), /"card"/],
  [() => en.describe({ kind: 'hex' }), /whole description/],
])('bad input is refused clearly: %#', (ask, message) => {
  expect(() => ask(position({ units }))).toThrow(message);
});
