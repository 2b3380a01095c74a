import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { exchangeOfFire } from '../../docs/examples/fulda-duel.js';
import { heuristicBot, randomBot, searchBot } from '../../src/bots/index.js';
import { createFulda, defineRule } from '../../src/fulda/engine.js';
import { createRecorder, createRng, fulda, resumeRecorder } from '../../src/index.js';
import { fuldaWords, renderFulda } from '../../src/render/index.js';
import { club, game } from './club-rules.js';
import { blockOn, eventsOf, lineOf, place, position } from './position.js';

const start = (houseRules, own = game) =>
  own.createGame(own.scenarios[0], { setUp: 'ready-made', houseRules }, createRng(1));

const failure = (code, text = '') =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });

/** Plays lines such as `move 0504`. */
const play = (own, from, ...lines) =>
  lines.reduce((state, line) => {
    const action = own.legalActions(state).find((other) => lineOf(state, other) === line);
    return own.applyAction(state, action, createRng(1));
  }, from);

const BEGIN = ['begin-impulse First', 'activate 0503'];
const SQUADS = {
  '0503': 'nato rifle-squad revealed',
  '0507': 'pact motor-rifle-squad revealed reacted',
};
const under = (houseRules, blocks, rest = {}) => ({ ...position({ blocks }), houseRules, ...rest });

describe('choosing rules', () => {
  test('a game that chooses none is the plain game, byte for byte', () => {
    const plain = start(undefined, fulda);
    for (const state of [start(undefined), start([])]) {
      expect(JSON.stringify(state)).toBe(JSON.stringify(plain));
      expect(game.save(state)).toBe(fulda.save(plain));
    }
  });

  test('the state holds the ids in order, and only the settings that differ', () => {
    const state = start([{ id: 'exchange-of-fire', dice: 3, pointsPerLoss: 8 }, club]);
    expect(state.houseRules).toEqual(['club', 'exchange-of-fire']);
    expect(state.settings).toEqual({ 'exchange-of-fire': { dice: 3 } });
    expect(game.load(game.save(state))).toEqual(state);
    expect(game.rules).toEqual([club, exchangeOfFire]);
    expect([game.rules, club, club.settings].every(Object.isFrozen)).toBe(true);
  });

  test('a game that lacks a rule refuses it by name', () => {
    const state = start(['club']);
    for (const other of [fulda, createFulda({ rules: [exchangeOfFire] })])
      for (const use of [
        () => other.load(game.save(state)),
        () => other.legalActions(state),
        () => start(['club'], other),
      ])
        expect(use).toThrow(failure('unknown-rule', '"club"'));
  });

  test('two games with a rule of one id share nothing', () => {
    const lefts = [1, 9].map((count) => {
      const rule = defineRule({ id: 'same', amend: () => ({ activations: () => count }) });
      return play(createFulda({ rules: [rule] }), under(['same'], SQUADS), BEGIN[0]).camps.nato
        .impulse.left;
    });
    expect(lefts).toEqual([1, 9]);
  });

  test.each([
    [() => start([{ id: 'exchange-of-fire', dice: 6 }]), 'invalid-argument', 'from 1 to 5'],
    [() => defineRule({ id: 'My rule', amend: () => ({}) }), 'invalid-rule', 'small letters'],
    [() => createFulda({ rules: [{ id: 'loose' }] }), 'invalid-argument', 'defineRule'],
    [
      () => createFulda({ rules: [club, defineRule({ id: 'club', amend: () => ({}) })] }),
      'invalid-rule',
      'Two rules',
    ],
  ])('bad input is refused (%#)', (use, code, text) => expect(use).toThrow(failure(code, text)));

  const drone = { id: 'bad/drone', effect: 'reveal' };
  test.each([
    [{ loses: () => 0 }, 'Did you mean "losses"'],
    [{ stepCost: () => 0 }, 'from 1 to 99'],
    [{ activations: () => 1.5 }, 'from 0 to 99'],
    [{ dice: () => ({ attack: [[]], defence: [] }) }, 'dice.attack[0]'],
    [{ modifiers: () => ({ attack: [{ kind: 'flank', value: 1 }], defence: [] }) }, 'bad/my-name'],
    [{ losses: () => ({ attacker: -1, defender: 0, fallsBack: false }) }, 'losses.attacker'],
    [{ cards: () => [drone, drone] }, 'twice'],
    [{ cards: () => [{ id: 'surge', effect: 'reveal' }] }, 'another effect'],
  ])("a rule's bad answer is refused (%#)", (seams, text) => {
    const own = createFulda({ rules: [defineRule({ id: 'bad', amend: () => seams })] });
    const state = under(['bad'], SQUADS);
    const use = () => own.load(own.save(play(own, state, ...BEGIN, 'fire 0507 light')));
    expect(use).toThrow(failure('invalid-rule', text));
  });
});

describe('another way to resolve a duel', () => {
  const ready = (blocks) =>
    play(
      game,
      under(['exchange-of-fire'], blocks, { settings: { 'exchange-of-fire': { dice: 1 } } }),
      ...BEGIN,
    );
  const fireIn = (state) => ({ type: 'fire', place: place(state, '0507'), weapon: 'light' });

  /** The odds found by playing the duel with every way in which so many D6 can fall. */
  function enumerated(state, dice) {
    const ids = ['0507', '0503'].map((name) => blockOn(state, name).id);
    const counts = ids.map(() => [0, 0, 0, 0, 0]);
    for (let way = 0; way < 6 ** dice; way++) {
      let rolled = 0;
      const rng = {
        int: (bound) => (bound === 6 ? Math.floor(way / 6 ** rolled++) % 6 : bound - 1),
      };
      const after = game.applyAction(state, fireIn(state), rng);
      expect(rolled).toBe(dice);
      ids.forEach((id, side) => {
        const loss = eventsOf(after, 'osl-changed').find(
          ({ block, change }) => block === id && change < 0,
        );
        counts[side][-(loss?.change ?? 0)]++;
      });
    }
    const [odds, attackerOdds] = counts.map((own) => own.map((count) => count / 6 ** dice));
    return { odds, attackerOdds };
  }

  const closeTo = ({ odds, attackerOdds }) => ({
    odds: odds.map((chance) => expect.closeTo(chance, 12)),
    attackerOdds: attackerOdds.map((chance) => expect.closeTo(chance, 12)),
  });

  test('the odds are those of every roll', () => {
    const state = ready({ ...SQUADS, '0303': 'nato leader' });
    const [duel] = game.explainAction(state, fireIn(state));
    expect(duel).toMatchObject({ ...closeTo(enumerated(state, 3)), rules: ['exchange-of-fire'] });
    expect(duel.dice.attack).toHaveLength(2);
    expect(game.explainAttack(state, place(state, '0503'), duel.to, 'light')).toEqual(duel);
  });

  test("a view's best and worst are the odds of the cases that it cannot tell apart", () => {
    const [led, alone] = [
      { '0110': 'pact leader', '0120': 'pact dummy' },
      { '0110': 'pact dummy', '0120': 'pact leader' },
    ].map((hidden) => ready({ ...SQUADS, ...hidden }));
    const [duel, same] = [led, alone].map(
      (state) => game.explainAction(game.playerView(state, 'nato'), fireIn(state))[0],
    );
    expect(same).toEqual(duel);
    expect(duel.assumed).toEqual(['in-command']);
    expect(duel.worst).toEqual(closeTo(enumerated(led, 3)));
    expect(duel.best).toEqual(closeTo(enumerated(alone, 2)));
    expect(duel.best).not.toEqual(duel.worst);
  });

  test('the event and its words name the rule', () => {
    const state = ready({ '0503': SQUADS['0503'], '0504': SQUADS['0507'] });
    const after = play(game, state, 'fire 0504 light');
    const [duel] = eventsOf(after, 'duel');
    expect(duel.attack).toEqual([
      { kind: 'base', value: 4 },
      { kind: 'exchange-of-fire/point-blank', value: 2, rule: 'exchange-of-fire' },
    ]);
    for (const language of ['en', 'fr'])
      expect(fuldaWords(language).event(after, duel)).toMatch(
        /point blank \+2.* \[exchange-of-fire\]\.$/,
      );
    expect(game.load(game.save(after))).toEqual(after);
  });
});

describe('the other seams', () => {
  test('a step costs what the rule says, and only its own side is told', () => {
    const after = play(
      game,
      under(['club'], { '0503': 'nato rifle-squad' }),
      ...BEGIN,
      'move 0504',
    );
    expect(after.camps.nato.activation.spent).toBe(2);
    expect(eventsOf(after, 'rule-applied')).toMatchObject([
      { rule: 'club', what: 'step-cost', value: 2 },
    ]);
    expect(eventsOf(game.playerView(after, 'pact'), 'rule-applied')).toEqual([]);
    const costs = game.reachable(after, blockOn(after, '0504').id).map(({ cost }) => cost);
    expect(new Set(costs)).toEqual(new Set([2, 4]));
  });

  test('a forbidden step is refused in the name of the rule', () => {
    const wood = position({ blocks: { '0503': 'nato m1' }, sheet: { ground: { '0504': 'T' } } });
    const state = play(game, { ...wood, houseRules: ['club'] }, ...BEGIN);
    expect(game.checkAction(state, { type: 'move', to: place(state, '0504') })).toMatchObject({
      code: 'no-way',
      rule: 'club',
    });
  });

  test('an impulse has the activations that the rule gives', () => {
    const after = play(game, under(['club'], SQUADS), BEGIN[0]);
    expect(after.camps.nato.impulse.left).toBe(7);
    expect(fuldaWords('en').event(after, after.events.at(-1))).toBe(
      'NATO has 7 activations [club].',
    );
  });

  test("a rule's card is hidden, saved, played and named", () => {
    const state = under(['club'], { '0503': 'nato rifle-squad osl=1' });
    state.camps.nato.hand = ['club/field-hospital'];
    expect(game.playerView(state, 'pact').camps.nato.hand).toEqual(['hidden']);
    const after = play(
      game,
      game.load(game.save(state)),
      BEGIN[0],
      'play-card club/field-hospital 0503',
    );
    expect(blockOn(after, '0503').osl).toBe(3);
    expect(fuldaWords('en').event(after, after.events[0])).toBe(
      'NATO plays the card "Field hospital" [club].',
    );
    state.camps.nato.hand = ['informer'];
    expect(() => game.load(game.save(state))).toThrow(failure('invalid-save', 'hand'));
  });

  test('an empty deck draws nothing', () => {
    const own = createFulda({
      rules: [defineRule({ id: 'no-cards', amend: () => ({ cards: () => [] }) })],
    });
    const nines = { int: (bound) => (bound === 10 ? 9 : 0) };
    const state = own.createGame(
      own.scenarios[0],
      { setUp: 'ready-made', houseRules: 'all' },
      nines,
    );
    expect(eventsOf(state, 'event').map(({ event }) => event)).toContain('draw-card');
    expect(eventsOf(state, 'card-drawn')).toEqual([]);
  });
});

describe('a game with rules', () => {
  test.each([randomBot, heuristicBot, (own) => searchBot(own, { iterations: 2 })])(
    'is played by a bot, recorded, told and drawn (%#)',
    (makeBot) => {
      const [bot, rng] = [makeBot(game), createRng(5)];
      const recorder = createRecorder(
        game,
        game.scenarios[2],
        { setUp: 'ready-made', houseRules: 'all' },
        rng,
      );
      let { state } = recorder;
      for (let i = 0; i < 400 && !game.outcome(state); i++) {
        const view = game.playerView(state, game.toAct(state));
        const action = bot.choose(view, game.legalActions(view), rng);
        state = recorder.apply(action, rng);
        for (const words of [fuldaWords('en'), fuldaWords('fr')]) {
          const lines = [
            words.action(view, action),
            ...state.events.map((event) => words.event(state, event)),
          ];
          expect(lines.join()).not.toContain('undefined');
        }
      }
      expect(renderFulda(game.playerView(state, 'nato'))).toContain('<svg');
      expect(resumeRecorder(game, recorder.record()).state).toEqual(state);
    },
  );

  test('writes its settings out for a record', () => {
    const houseRules = ['all', { id: 'club', mud: 2 }];
    expect(game.recordedOptions({ houseRules }, start(houseRules))).toEqual({
      houseRules: [{ id: 'club', mud: 2 }, 'exchange-of-fire'],
    });
  });

  test('takes a draft, and a state that came through JSON', () => {
    const state = start([{ id: 'club', mud: 2 }]);
    const next = (from) => game.applyAction(from, game.legalActions(from)[0], createRng(1));
    const store = produce({ state }, (draft) => void (draft.state = next(draft.state)));
    expect(store.state).toEqual(next(state));
    expect(JSON.stringify(next(JSON.parse(JSON.stringify(state))))).toBe(
      JSON.stringify(next(state)),
    );
  });
});
