import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { createRng } from '../../../src/core/rng.js';
import { createFulda, defineRule } from '../../../src/fulda/engine.js';
import * as fulda from '../../../src/fulda/index.js';
import { fuldaWords } from '../../../src/render/fulda/words.js';
import { game as club } from '../club-rules.js';
import { blockFrom, eventsOf, place, play, position } from '../position.js';
import { idOf, idsOf, put, stage, start } from './staging.js';

const [english, french] = [fuldaWords('en'), fuldaWords('fr')];
const seen = (state, side = 'nato') => fulda.playerView(state, side);
const withClub = (state) => ({ ...state, houseRules: ['club'], settings: {} });
const typesOf = (items) => items.map(({ type }) => type);

const unit = (state, key, side) => fulda.describeUnit(seen(state, side), blockFrom(state, key).id);
const hex = (state, name, side) => fulda.describeHex(seen(state, side), place(state, name));
const move = (state, key, to, game = fulda) =>
  game.explainMove(game.playerView(state, 'nato'), blockFrom(state, key).id, place(state, to));

describe('describeCard', () => {
  const state = position({ blocks: { '0503': 'nato rifle-squad' } });

  test('Surge is kept, and adds 2 activations', () => {
    const card = fulda.describeCard(seen(state), 'surge');
    expect(card).toMatchObject({ kind: 'card', effect: 'activations', amount: 2, held: false });
    expect(english.describe(card)[2]).toMatch(/gains 2 activations/);
  });

  test('a rear-area scare is Spetsnaz for NATO, and tank killers for the Pact', () => {
    const [nato, pact] = fulda.sides.map((side) =>
      fulda.describeCard(seen(state, side), 'rear-area-scare'),
    );
    expect(nato.event).toMatchObject({ id: 'spetsnaz', stillWithin: 8 });
    expect(pact.event).toMatchObject({ id: 'tank-killers', vehicleMp: 3 });
    expect(french.describe(pact)[2]).toMatch(/3 PM au plus/);
  });

  test("a held card is playable in its side's impulse, and the enemy cannot tell that it is held", () => {
    const holding = fulda.clone(state);
    holding.camps.nato.hand = ['surge'];
    const begun = play(holding, 'begin-impulse First');
    expect(fulda.describeCard(seen(holding), 'surge')).toMatchObject({
      held: true,
      playable: false,
    });
    expect(fulda.describeCard(seen(begun), 'surge').playable).toBe(true);
    expect(fulda.describeCard(seen(begun, 'pact'), 'surge', 'nato')).toMatchObject({
      held: null,
      playable: false,
    });
  });

  test('a rule is named for the cards that it adds and removes', () => {
    expect(club.cards).toEqual(expect.arrayContaining(['informer', 'club/field-hospital']));
    expect(club.describeCard(withClub(state), 'club/field-hospital')).toMatchObject({
      amount: 2,
      inDeck: true,
      rule: 'club',
    });
    expect(club.describeCard(withClub(state), 'informer')).toMatchObject({
      inDeck: false,
      rule: 'club',
    });
  });
});

describe('describeUnit', () => {
  const state = position({
    blocks: {
      '0503': 'nato m113',
      '0603': 'nato leader',
      rider: 'nato rifle-squad elite osl=3 aboard=0503',
      '0515': 'pact t-72 osl=2',
      '0715': 'pact bmp-1 revealed osl=1 fired',
    },
  });

  test('gives the card of a rifle squad, and that it is aboard and in command', () => {
    const squad = unit(state, 'rider');
    expect(squad).toMatchObject({
      ...{ type: 'rifle-squad', class: 'foot', quality: 'elite', osl: 3, defence: 2, assault: 4 },
      weapons: [
        { name: 'light', firepower: 4, range: 10, upTo: 'unarmoured' },
        { name: 'heavy', firepower: 3, range: 4, upTo: 'tank' },
      ],
      moves: { full: 6, withAction: 3, withdrawal: 2, left: null },
      at: { name: 'A0503' },
    });
    expect(typesOf(squad.status)).toEqual(['in-command', 'aboard']);
    expect(typesOf(unit(state, '0503').status)).toContain('carrying');
  });

  test('of a hidden enemy gives only the order of battle, and of a revealed one what shows', () => {
    expect(unit(state, '0515')).toMatchObject({
      known: false,
      osl: null,
      at: null,
      status: [{ type: 'hidden' }],
    });
    expect(unit(state, '0715')).toMatchObject({ known: true, osl: 1, at: { name: 'A0715' } });
    expect(typesOf(unit(state, '0715').status)).toEqual(
      expect.arrayContaining(['revealed', 'fired']),
    );
  });

  test('a chemical alert leaves a vehicle 6 MP', () => {
    const alert = position({ blocks: { '0503': 'nato m1' }, events: { nato: ['chemical-alert'] } });
    expect(unit(alert, '0503').moves.full).toBe(6);
    expect(unit(alert, '0503').status).toContainEqual(
      expect.objectContaining({ event: 'chemical-alert' }),
    );
  });

  test('names the rule that keeps a tank out of the trees', () => {
    const { ground } = club.describeUnit(withClub(state), blockFrom(state, '0515').id).moves;
    expect(ground).toContainEqual({ terrain: 'trees', cost: null, rule: 'club' });
    expect(ground).toContainEqual({ terrain: 'mound', cost: 3 });
  });
});

describe('describeHex', () => {
  const state = position({
    blocks: { '0503': 'nato rifle-squad', '0515': 'pact t-72' },
    sheet: { ground: { '0305': 'T', '0307': 'm', '0309': 's' } },
    counters: { '0705': 'barricade', '0710': 'unknown down', '0712': 'toxic burst' },
    fortified: ['0707'],
  });
  const costs = (name) => Object.values(hex(state, name).movement).map(({ cost }) => cost);

  test.each([
    ['0305', [2, 3, 3, 3]],
    ['0309', [2, null, null, null]],
    ['0705', [2, null, null, 4]],
    ['0710', [1, 1, 1, 1]],
    ['1.1', [1, null, null, null]],
    ['1.1-roof', [2, null, null, null]],
  ])('%s costs foot, unarmoured, armoured and tank blocks %j', (name, expected) => {
    expect(costs(name)).toEqual(expected);
  });

  test.each([
    ['0504', [], false],
    ['0305', [{ kind: 'light-cover', value: 1 }], true],
    ['0307', [{ kind: 'higher', value: 1 }], true],
    ['0707', [{ kind: 'fortified', value: 3 }], false],
    ['1.1', [{ kind: 'indoors', value: 2 }], true],
  ])('%s gives a defender %j, and blocks sight: %s', (name, defence, blocks) => {
    expect(hex(state, name)).toMatchObject({ battle: { defence }, sight: { blocks } });
  });

  test('an enemy fires down into a sewer', () => {
    expect(hex(state, '0309').battle.enemy).toEqual([{ kind: 'higher', value: 1 }]);
  });

  test('lists the ways out of a room, and its walls', () => {
    const { neighbours } = hex(state, '1.1');
    const to = (name) => neighbours.find((other) => other.name === name);
    expect(to('A1002')).toMatchObject({ link: 'aperture', costs: { foot: { cost: 1 } } });
    expect(to('A1.1-roof')).toMatchObject({ link: 'stairs', costs: { foot: { cost: 2 } } });
    expect(to('A0903')).toMatchObject({ link: 'wall', costs: { foot: { cost: null } } });
  });

  test('shows what the side knows to be there', () => {
    expect(hex(state, '0515')).toMatchObject({ hidden: true, blocks: [] });
    expect(hex(state, '0515', 'pact')).toMatchObject({ hidden: false, blocks: [{ type: 't-72' }] });
    expect(hex(state, '0710').counters).toMatchObject([{ kind: 'unknown', faceUp: false }]);
    expect(hex(state, '0713').markers).toEqual(['toxic-cloud']);
    expect(hex(state, '1220').landmarks).toEqual(['depot']);
  });

  test("names the rule behind a place's cover", () => {
    const bonus = { kind: 'woods/canopy', value: 2 };
    const woods = defineRule({
      id: 'woods',
      amend: (below) => ({
        modifiers(duel) {
          const { attack, defence } = below.modifiers(duel);
          return {
            attack,
            defence: duel.defender.ground === 'trees' ? [...defence, bonus] : defence,
          };
        },
      }),
    });
    const ruled = { ...state, houseRules: ['woods'], settings: {} };
    const { battle } = createFulda({ rules: [woods] }).describeHex(ruled, place(state, '0305'));
    expect(battle.defence).toContainEqual({ ...bonus, rule: 'woods' });
  });
});

describe('explainMove', () => {
  const open = position({ blocks: { '0503': 'nato rifle-squad', '0303': 'nato m1' } });

  test('a squad keeps its action for 3 MP of its 6', () => {
    expect(move(open, '0503', '0506')).toMatchObject({
      ...{ kind: 'move', refusal: null, cost: 3, left: 3, mayAct: true, supposed: true, risks: [] },
      names: ['A0504', 'A0505', 'A0506'],
    });
    expect(move(open, '0503', '0507')).toMatchObject({ cost: 4, left: 2, mayAct: false });
  });

  test('counts what an activation has spent', () => {
    const moving = play(open, 'activate 0503', 'move 0504', 'move 0505');
    expect(move(moving, '0503', '0507')).toMatchObject({
      cost: 2,
      left: 2,
      mayAct: false,
      supposed: false,
    });
    expect(move(play(moving, 'end-activation'), '0503', '0507').refusal.code).toBe('completed');
  });

  const river = Object.fromEntries(
    Array.from({ length: 12 }, (_, row) => [`${String(row + 1).padStart(2, '0')}05`, '~']),
  );

  test.each([
    [
      'a river',
      { blocks: { '0503': 'nato m1' }, sheet: { ground: river } },
      '0507',
      'no-way',
      'A0505',
      'water',
    ],
    ['a room', { blocks: { 1002: 'nato m1' } }, '1.1', 'no-way', 'A1.1', 'zone'],
    [
      'a barricade',
      { blocks: { '0503': 'nato m113' }, counters: { '0505': 'barricade' } },
      '0505',
      'no-way',
      'A0505',
      'barricade',
    ],
    [
      'an enemy',
      { blocks: { '0503': 'nato m1', '0509': 'pact dummy' } },
      '0509',
      'enemy-there',
      'A0509',
      'block',
    ],
    [
      'a friend',
      { blocks: { '0503': 'nato m1', '0509': 'nato leader' } },
      '0509',
      'not-free',
      'A0509',
      'block',
    ],
  ])('names what stops it: %s', (_, given, to, code, name, terrain) => {
    const state = position(given);
    const { refusal, path } = move(state, Object.keys(given.blocks)[0], to);
    expect(refusal).toMatchObject({ code, obstacle: { hex: place(state, name), name, terrain } });
    expect(path.at(-1)).toBe(place(state, to));
  });

  test('plain distance has no obstacle', () => {
    const state = position({ blocks: { '0503': 'nato rifle-squad' } });
    const { refusal } = move(state, '0503', '0511');
    expect(refusal.code).toBe('no-mp');
    expect(refusal.obstacle).toBeUndefined();
  });

  test('a step through a wall is refused with that wall, though the way round by the door is open', () => {
    const state = play(position({ blocks: { '0903': 'nato rifle-squad' } }), 'activate 0903');
    const refusal = fulda.checkAction(state, { type: 'move', to: place(state, '1.1') });
    expect(refusal.obstacle).toMatchObject({ name: 'A1.1', terrain: 'wall' });
    expect(english.refusal(refusal)).toMatch(/wall at A1\.1/);
    expect(french.refusal(refusal)).toMatch(/mur en A1\.1/);
    expect(move(state, '0903', '1.1').names.slice(-2)).toEqual(['A1002', 'A1.1']);
  });

  test('a step onto a friend is legal, but no place to stop', () => {
    const state = position({ blocks: { '0503': 'nato rifle-squad', '0504': 'nato leader' } });
    expect(move(state, '0503', '0504')).toMatchObject({
      refusal: null,
      mayStop: false,
      mayAct: false,
    });
  });

  test('names the rule that makes it dearer, or forbids it', () => {
    expect(move(withClub(open), '0503', '0505', club)).toMatchObject({ cost: 4, rule: 'club' });
    expect(move(withClub(open), '0503', '0507', club).refusal).toMatchObject({
      code: 'no-mp',
      rule: 'club',
    });
  });

  const risks = (given, mover = 'nato rifle-squad') =>
    move(
      position({ ...given, blocks: { '0503': mover, ...given.blocks } }),
      '0503',
      '0506',
    ).risks.map(({ type, at }) => `${type} ${at.map(({ name }) => name.slice(1)).join(' ')}`);

  test.each([
    [{ blocks: { '0513': 'pact leader revealed' } }, ['seen 0504', 'opportunity-fire 0505 0506']],
    [{ blocks: { '0513': 'pact leader revealed reacted' } }, ['seen 0504 0505 0506']],
    [{ blocks: { '0509': 'pact aid-team revealed' } }, ['seen 0504 0505 0506', 'contact 0506']],
    [{ blocks: { '0509': 'pact dummy' } }, ['hidden-block 0504 0505', 'hidden-contact 0506']],
    [{ blocks: { '0509': 'pact t-72' } }, ['hidden-block 0504 0505', 'hidden-contact 0506']],
    [{ counters: { '0509': 'unknown down' } }, ['face-down-counter 0506']],
    [{ counters: { '0505': 'ied' } }, ['ied 0505']],
    [{ counters: { '0507': 'toxic burst' } }, ['toxic-cloud 0506']],
  ])('foresees the risks of %j', (given, expected) => {
    expect(risks(given)).toEqual(expected);
  });

  test('a machine gun is no threat to a tank', () => {
    expect(risks({ blocks: { '0513': 'pact mg-team revealed' } }, 'nato m1')).toEqual([
      'seen 0504 0505 0506',
    ]);
  });
});

describe('what blocks a line of sight', () => {
  const blocks = { '0503': 'nato m1', '0509': 'pact t-72' };

  test.each([
    [{ sheet: { ground: { '0505': 'T', '0507': 'm' } } }, 'A0505', 'trees'],
    [
      { sheet: { ground: { '0509': 's' } }, blocks: { ...blocks, '0509': 'pact leader' } },
      'A0509',
      'sewer',
    ],
    [{ smoke: ['0506'] }, 'A0506', 'smoke'],
    [{ smoke: ['0509'] }, 'A0509', 'smoke'],
    [{ counters: { '0507': 'wreck' } }, 'A0507', 'wreck'],
    [{ blocks: { ...blocks, '0506': 'pact bmp-1 revealed' } }, 'A0506', 'vehicle'],
    [{ night: true, blocks: { ...blocks, '0503': 'nato amx-30' } }, 'A0509', 'dark'],
    [{ blocks: { 1001: 'nato m1', 1007: 'pact t-72' } }, 'A1.1', 'zone'],
    [{ blocks: { '0603': 'nato m1', 1.1: 'pact leader' } }, 'A1.1', 'wall'],
  ])('%j', (given, name, terrain) => {
    const state = position({ blocks, ...given });
    const keys = Object.entries(given.blocks ?? blocks);
    const [from, to] = ['nato', 'pact'].map(
      (side) => keys.find(([, text]) => text.startsWith(side))[0],
    );
    const fire = { type: 'fire', place: place(state, to), weapon: 'heavy' };
    const expected = { code: 'not-seen', obstacle: { name, terrain } };
    expect(
      fulda.explainAttack(state, place(state, from), fire.place, 'heavy').refusal,
    ).toMatchObject(expected);
    expect(fulda.checkAction(seen(play(state, `activate ${from}`)), fire)).toMatchObject(expected);
  });
});

describe('a light weapon at a tank', () => {
  const facing = (firer, target = 'pact t-72') =>
    play(position({ blocks: { '0503': firer, '0507': target } }), 'activate 0503');
  const fire = (state) => ({ type: 'fire', place: place(state, '0507'), weapon: 'light' });
  const NO_EFFECT = { weapon: 'light', upTo: 'unarmoured', target: 'tank' };
  const afterDuel = (state) => {
    const view = seen(state);
    const [duel] = eventsOf(view, 'duel');
    return [fulda.noEffectOf(view, duel), english.event(view, duel), french.event(view, duel)];
  };

  test('is foreseen: for certain in a state, and as a danger against a hidden block', () => {
    const state = facing('nato rifle-squad');
    expect(fulda.explainAction(state, fire(state))[0].noEffect).toEqual(NO_EFFECT);
    const { noEffect } = fulda.explainAction(seen(state), fire(state))[0];
    expect(noEffect).toEqual({ ...NO_EFFECT, target: null });
    expect(english.noEffect(noEffect)).toMatch(/^No effect if /);
    const heavy = { ...fire(state), weapon: 'heavy' };
    expect(fulda.explainAction(seen(state), heavy)[0]).not.toHaveProperty('noEffect');
  });

  test('comes with the refusal to fire at a revealed one', () => {
    const state = facing('nato rifle-squad', 'pact t-72 revealed');
    expect(
      fulda.explainAttack(seen(state), place(state, '0503'), place(state, '0507'), 'light'),
    ).toMatchObject({
      refusal: { code: 'wrong-weapon' },
      noEffect: NO_EFFECT,
    });
  });

  test('is told to the target, and in the words of the duel', () => {
    const declared = play(facing('nato mg-team'), 'fire 0507 light');
    expect(fulda.decision(seen(declared, 'pact'))).toMatchObject({
      type: 'withdrawal',
      noEffect: NO_EFFECT,
    });
    const [why, inEnglish, inFrench] = afterDuel(play(declared, 'decline: 9 0'));
    expect(why).toEqual(NO_EFFECT);
    expect(inEnglish).toMatch(/\. No effect: this light weapon cannot harm a tank\.$/);
    expect(inFrench).toMatch(/\. Sans effet\u00a0: .* un char\.$/);
  });

  test('is told apart from a heavy weapon of the same firepower', () => {
    const blocks = { '0503': 'pact motor-rifle-squad', '0507': 'nato m113' };
    const state = play(position({ blocks, side: 'pact' }), 'activate 0503');
    const after = (weapon, dice) =>
      afterDuel(play(state, `fire 0507 ${weapon}`, `decline: ${dice}`))[0];
    expect(after('light', '9 0')).toEqual({ ...NO_EFFECT, target: 'armoured' });
    expect(after('heavy', '9 0')).toBeNull();
    expect(after('heavy', '4 4')).toBeNull();
  });

  test('is not said of a shot that merely fails', () => {
    const state = facing('nato mg-team', 'pact motor-rifle-squad');
    expect(afterDuel(play(state, 'fire 0507 light', 'decline: 4 3'))[0]).toBeNull();
  });
});

describe('describeGoals', () => {
  const standing = (state, side) => fulda.describeGoals(seen(state, side), side).standing;

  test('gives the ladder, the shifts, the depot and the turns of Lunch at Frankfurt', () => {
    const goals = fulda.describeGoals(seen(start(1)), 'nato');
    expect(goals.levels.map(({ side, level }) => `${side} ${level}`)).toEqual([
      ...['nato decisive', 'nato marginal', 'pact marginal', 'pact decisive'],
    ]);
    expect(goals.shifts).toEqual([
      { code: 'commander', to: 'nato', levels: 0 },
      { code: 'population', to: 'pact', levels: 0 },
    ]);
    expect(goals).toMatchObject({ turns: 10, places: [{ role: 'depot' }], drawIsRung: false });
    expect(goals.rules).toContainEqual({ type: 'initiative', side: 'pact', staysOn: 5 });
    expect(goals.rules).toContainEqual(
      expect.objectContaining({ type: 'counter-attack', side: 'nato' }),
    );
    expect(english.describe(goals)).toContain(
      'Decisive victory for the Pact: at least 5 Pact blocks in the depot.',
    );
  });

  test('NATO takes two dummies in the depot for a defeat, and says what it assumes', () => {
    const state = stage(1);
    expect(standing(state, 'nato')).toMatchObject({
      winner: 'nato',
      level: 'marginal',
      assumed: [],
    });
    const { depot } = fulda.orderOfBattle(state).landmarks;
    idsOf(state, 'pact dummy')
      .slice(0, 2)
      .forEach((id, i) => put(state, id, depot[i]));
    expect(standing(state, 'nato')).toMatchObject({
      ...{ winner: 'pact', level: 'marginal', facts: { pactBlocksInDepot: 2 } },
      ...{ assumed: ['hidden-blocks'], uncertain: ['pactBlocksInDepot'] },
    });
    expect(standing(state, 'pact')).toMatchObject({
      winner: 'nato',
      level: 'marginal',
      assumed: [],
    });
  });

  test('only the Pact is told its two objectives, also from a state', () => {
    const state = start(2, { setUp: 'ready-made' });
    const places = (position, side) => fulda.describeGoals(position, side).places;
    expect(places(state, 'pact').map(({ name }) => name)).toEqual(state.camps.pact.objectives);
    for (const told of [places(state, 'nato'), places(seen(state), 'pact')]) {
      expect(told.length).toBeGreaterThan(2);
      expect(new Set(told.map(({ role }) => role))).toEqual(new Set(['possible-objective']));
    }
  });

  test('counts a building that has been entered this turn, as the end of the battle would', () => {
    const state = stage(6);
    const [objective] = state.camps.nato.objectives;
    put(state, idOf(state, 'nato Jackson leader'), fulda.townOf(state).buildings.get(objective)[0]);
    expect(standing(state, 'nato')).toMatchObject({ winner: 'nato', level: 'marginal' });
  });
});

describe('decision', () => {
  test('says which block is being placed and how many are left, to its side alone', () => {
    let state = start(3);
    const next = () => fulda.applyAction(state, fulda.legalActions(state).at(-1), createRng(1));
    while (fulda.decision(state).type !== 'deploy') state = next();
    const first = fulda.decision(seen(state));
    expect(first).toMatchObject({
      kind: 'decision',
      side: 'nato',
      block: { id: fulda.legalActions(state)[0].block },
    });
    expect(fulda.decision(seen(state, 'pact'))).toMatchObject({
      side: 'nato',
      block: null,
      left: null,
    });
    expect(english.describe(first)[0]).toContain(first.block.typeName);
    let placed = 0;
    for (; fulda.toAct(state) === 'nato' && fulda.decision(state).type === 'deploy'; placed++)
      state = next();
    expect(placed).toBe(first.left);
  });

  test('says who may react to what, and keeps that from the mover', () => {
    const blocks = { '0503': 'nato rifle-squad', '0512': 'pact mg-team', '0712': 'pact aid-team' };
    const active = play(position({ blocks }), 'activate 0503');
    expect(fulda.decision(seen(active))).toMatchObject({
      stage: 'activation',
      block: { name: '0503' },
    });
    expect(fulda.decision(seen(active, 'pact'))).toMatchObject({
      stage: null,
      block: null,
      force: null,
    });
    const state = play(active, 'move 0504');
    expect(fulda.decision(seen(state, 'pact'))).toMatchObject({
      ...{ type: 'opportunity', side: 'pact', at: { name: 'A0504' } },
      ...{ mover: null, firers: [{ name: '0512' }] },
    });
    expect(fulda.decision(seen(state)).firers).toBeNull();
  });
});

describe('every query', () => {
  const view = seen(start(1, { setUp: 'ready-made' }));
  const { id, place: at } = view.blocks.find((block) => block.place >= 0);
  const QUESTIONS = [
    ['describeCard', 'surge'],
    ['describeUnit', id],
    ['describeHex', at],
    ['describeGoals', 'nato'],
    ['explainMove', id, at + 1],
    ['decision'],
  ];

  test.each(QUESTIONS)('%s takes a draft, and a view that came through JSON', (query, ...given) => {
    const answer = fulda[query](view, ...given);
    expect(fulda[query](JSON.parse(JSON.stringify(view)), ...given)).toEqual(answer);
    expect(Object.isFrozen(answer)).toBe(true);
    let drafted;
    produce(view, (draft) => void (drafted = fulda[query](draft, ...given)));
    expect(drafted).toEqual(answer);
  });

  test.each([
    [() => fulda.describeCard(view, 'surgee'), /Did you mean "surge"/],
    [() => fulda.describeUnit(view, 'length'), /no block "length"/],
    [() => fulda.describeHex(view, -1), /no place -1/],
    [() => fulda.describeGoals(view, 'allies'), /"nato" or "pact"/],
    [() => fulda.explainMove(view, 999, 0), /no block 999/],
    [() => fulda.decision({}), /Fulda state or view/],
    [() => english.describe(null), /Expected an object/],
    [() => english.describe({ kind: 'unit' }), /all that a Fulda query gives/],
  ])('refuses bad input: %#', (call, message) => {
    expect(call).toThrow(message);
  });

  test('in French, a block has the name that the log gives it', () => {
    const tank = idOf(view, 'pact Tank');
    const name = french.block(view, tank).replace(' (PAVA)', '');
    expect(name).not.toMatch(/Tank/);
    expect(french.describe(fulda.describeUnit(view, tank))[0]).toContain(name);
  });

  test('the lists are frozen, and hold what the rules name', () => {
    expect(fulda.cards).toHaveLength(6);
    expect(fulda.terrains).toContain('sewer');
    expect(fulda.unitTypes).toEqual(expect.arrayContaining(['t-80', 'dummy']));
    for (const list of [
      fulda.cards,
      fulda.terrains,
      fulda.unitTypes,
      fulda.actionTypes,
      club.cards,
    ])
      expect(Object.isFrozen(list)).toBe(true);
  });
});

test('after a NATO win, the goals let Simonov in from turn 4 only', () => {
  const delay = { force: 'Simonov', effect: 'delayed', fromTurn: 4, entersOn: 3 } as const;
  const state = fulda.createGame(fulda.scenarios[1], { carryOvers: [delay] }, createRng(1));
  const { rules } = fulda.describeGoals(state, 'pact');
  expect(rules.filter((rule) => JSON.stringify(rule).includes('Simonov'))).toEqual([
    { type: 'carry-over', carryOver: delay },
  ]);
});
