import { describe, expect, test } from 'vitest';
import {
  applyPatches,
  createRecorder,
  createRng,
  fulda,
  loadPlayerRecord,
  memoir44,
  playerRecord,
  replay,
  resumeRecorder,
  saveRecord,
  verifyRecord,
} from '../../../src/index.js';
import {
  ASSAULT,
  enter,
  fixture,
  ford,
  GAMES,
  isDeeplyFrozen,
  overWire,
  recorded,
  thrown,
} from './games.js';

const copyText = (game, recorder, side) => saveRecord(playerRecord(game, recorder.record(), side));

function expectHidden(game, [a, b], from, owner) {
  expect(copyText(game, a, from)).toBe(copyText(game, b, from));
  expect(copyText(game, a, owner)).not.toBe(copyText(game, b, owner));
}

/** Whatever a view holds of the other side's secrets. */
function leaks(view) {
  const { viewer, events } = view;
  if (view.players) {
    const { hand, faceDown } = view.players[viewer === 'allies' ? 'axis' : 'allies'];
    const drawn = events.filter(({ type, side }) => type === 'card-drawn' && side !== viewer);
    const cards = [...hand, ...faceDown, ...view.deck, ...drawn.map(({ card }) => card)];
    return cards.filter((card) => card !== 'hidden');
  }
  const { hand, objectives, activation } = view.camps[viewer === 'nato' ? 'pact' : 'nato'];
  return [
    ...hand.filter((card) => card !== 'hidden'),
    ...objectives,
    ...(activation ? [activation] : []),
    ...view.blocks.filter((b) => b.side !== viewer && !b.revealed && b.status !== 'eliminated'),
    ...events.filter(({ only = viewer }) => only !== viewer),
  ];
}

describe.each(GAMES)('$name', ({ game, played }) => {
  test.each(game.sides)('the copy of %s has its actions and views, and no more', (side) => {
    const { states } = played();
    const record = played().record();
    const made = playerRecord(game, record, side);
    const copy = loadPlayerRecord(game, saveRecord(made));
    expect(copy).toEqual(made);
    expect([isDeeplyFrozen(made), isDeeplyFrozen(copy)]).toEqual([true, true]);
    expect(Object.keys(copy)).toEqual(['format', 'version', 'game', 'view', 'steps']);
    expect(copy.steps.flatMap(({ action }) => action ?? [])).toEqual(
      record.actions.filter((_, i) => game.toAct(states[i]) === side),
    );

    const views = [copy.view];
    for (const { patches } of copy.steps) views.push(applyPatches(views.at(-1), patches));
    expect(views.flatMap(leaks)).toEqual([]);
    const seen = states.map((state) => game.playerView(state, side));
    expect(views.flatMap(({ events }) => events)).toEqual(seen.flatMap(({ events }) => events));
    expect(replay(game, copy, 0)).toEqual(seen[0]);
    expect(replay(game, copy, 40)).toEqual(views[40]);
    expect({ ...replay(game, copy), events: [] }).toEqual({ ...seen.at(-1), events: [] });
  });
});

describe("games that differ only in the enemy's secrets give the same copy", () => {
  test.each([[[]], ['all']])('the cards dealt, with the house rules %j', (houseRules) => {
    const played = recorded(memoir44, memoir44.scenarios[0], { houseRules }, 400);
    const count = played.states.findIndex(({ turn }) => turn === 3);
    const whole = played.record();
    const record = {
      ...whole,
      actions: whole.actions.slice(0, count),
      chance: whole.chance.slice(0, count),
    };
    const original = resumeRecorder(memoir44, record);
    const handsOf = ({ states }, side) => String(states.map(({ players }) => players[side].hand));
    const others = record.setUpChance
      .map((_, i) => ({ ...record, setUpChance: record.setUpChance.with(i, 0) }))
      .filter((other) => verifyRecord(memoir44, other) === null)
      .map((other) => resumeRecorder(memoir44, other))
      .filter((other) => handsOf(other, 'allies') === handsOf(original, 'allies'))
      .filter((other) => handsOf(other, 'axis') !== handsOf(original, 'axis'));
    expect(others.length).toBeGreaterThan(0);
    for (const other of others) expectHidden(memoir44, [original, other], 'allies', 'axis');
  });

  test('the card under the chip, with all house rules', () => {
    const { scenario } = GAMES[1].played().state;
    const games = [0, -1].map((choice) => {
      const rng = createRng(3);
      const recorder = createRecorder(memoir44, scenario, { houseRules: 'all' }, rng);
      const next = (index) => memoir44.legalActions(recorder.state).at(index);
      while (next(0).type !== 'commit-card') recorder.apply(next(0), rng);
      recorder.apply(next(choice), rng);
      return recorder;
    });
    expectHidden(memoir44, games, 'axis', 'allies');
  });

  const yard = (setUp, ...lines) =>
    enter(
      fulda,
      createRecorder(
        fulda,
        fulda.parseScenario(fixture('fulda-scenario-v1')),
        { setUp },
        createRng(1),
      ),
      ...lines,
    );

  test('which block is set up where', () => {
    const games = [
      ['A0101', 'A0503'],
      ['A0503', 'A0101'],
    ].map((names) => {
      const recorder = yard('printed');
      for (const name of names) {
        const [{ block }] = fulda.legalActions(recorder.state);
        const place = fulda.placeNamed(recorder.state, name);
        recorder.apply({ type: 'deploy', block, place }, createRng(1));
      }
      return recorder;
    });
    expectHidden(fulda, games, 'pact', 'nato');
    expect(replay(fulda, playerRecord(fulda, games[0].record(), 'pact')).hidden).toHaveLength(2);
  });

  test("how many blocks were activated unseen, and the commander's bonus", () => {
    const idle = ['activate 0120', 'end-activation', 'activate 0508', 'end-activation'];
    const games = [
      yard('ready-made', 'begin-impulse Probe', 'end-impulse'),
      yard('ready-made', 'begin-impulse Probe withCommander', ...idle, 'end-impulse'),
    ];
    expectHidden(fulda, games, 'nato', 'pact');
  });
});

describe('bad input', () => {
  const record = enter(memoir44, ford(), ...ASSAULT).record();
  const copy = playerRecord(memoir44, record, 'axis');
  const figures = { op: 'replace', path: ['units', 0, 'figures'], value: 'many' };

  test.each([
    ['wrong-format', 'game', (c) => (c.game = 'fulda')],
    ['newer-version', 'version', (c) => (c.version = 2)],
    ['invalid-record', 'view.viewer', (c) => (c.view.viewer = null)],
    ['invalid-scenario', 'view.scenario.board', (c) => (c.view.scenario.board = 'round')],
    ['invalid-record', 'view', (c) => delete c.view.units],
    ['invalid-record', 'view', (c) => (c.view.players.allies.hand[0] = 'barrage')],
    ['unknown-rule', undefined, (c) => (c.view.houseRules = ['not-defined'])],
    ['invalid-record', 'steps[1].action', (c) => (c.steps[1].action = 'order')],
    [
      'invalid-patch',
      'steps[1].patches[0].path[0]',
      (c) => (c.steps[1].patches[0] = { ...figures, path: ['x'] }),
    ],
    ['invalid-record', 'steps', (c) => c.steps[1].patches.push(figures)],
  ])('loadPlayerRecord gives %s at %s', (code, place, change) => {
    const edited = overWire(copy);
    change(edited);
    const error = thrown(() => loadPlayerRecord(memoir44, JSON.stringify(edited)));
    expect(error).toMatchObject({ code, place });
  });

  test.each([
    ['a whole record', () => loadPlayerRecord(memoir44, saveRecord(record))],
    ["one side's copy", () => verifyRecord(memoir44, copy)],
    ["one side's copy", () => resumeRecorder(memoir44, copy)],
    ["one side's copy", () => playerRecord(memoir44, copy, 'allies')],
    ['"allies" or "axis"', () => playerRecord(memoir44, record, 'nato')],
    ['the game "fulda"', () => replay(fulda, copy)],
    ['from 0 to 6', () => replay(memoir44, copy, 7)],
  ])('a mix-up is named: %s', (words, run) => {
    expect(thrown(run).message).toContain(words);
  });
});
