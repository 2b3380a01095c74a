import { describe, expect, test } from 'vitest';
import {
  createRecorder,
  createRng,
  fulda,
  memoir44,
  replay,
  resumeRecorder,
} from '../../../src/index.js';
import { figuresOn } from '../../memoir44/position.js';
import { ADVANCE, ASSAULT, enter, ford, GAMES, isDeeplyFrozen, thrown } from './games.js';

const after = (...lines) => enter(memoir44, ford(), ...lines);
const types = (recorder) => recorder.record().actions.map(({ type }) => type);
const FORCE = { force: true };

describe.each(GAMES)('$name', ({ game, played }) => {
  test('forced undo walks back through every state, and redo forward again', () => {
    const { states } = played();
    const recorder = resumeRecorder(game, played().record());
    const turnsAndEvents = (list) => list.map(({ turn, events }) => ({ turn, events }));
    const [back, forth] = [[], []];
    while (recorder.canUndo(FORCE)) back.unshift(recorder.undo(FORCE));
    expect(recorder.states).toHaveLength(1);
    while (recorder.canRedo()) forth.push(recorder.redo());
    expect(turnsAndEvents(back)).toEqual(turnsAndEvents(states.slice(0, -1)));
    expect(turnsAndEvents(forth)).toEqual(turnsAndEvents(states.slice(1)));
    expect(recorder.record()).toEqual(played().record());
  });

  test('the record is frozen', () => {
    expect(isDeeplyFrozen(played().record())).toBe(true);
  });
});

test.each([memoir44, fulda])('a recorder plays $id as the bare functions do', (game) => {
  const [rng, same] = [createRng(5), createRng(5)];
  const recorder = createRecorder(game, game.scenarios[0], {}, rng);
  let state = game.createGame(game.scenarios[0], {}, same);
  for (let i = 0; i < 150; i++) {
    const action = game.legalActions(state)[0];
    state = game.applyAction(state, action, same);
    expect(recorder.apply(action, rng)).toBe(recorder.state);
  }
  expect([recorder.state, rng.save()]).toEqual([state, same.save()]);
});

describe('undo', () => {
  test('takes back the moves and the orders, and stops at the card', () => {
    const recorder = after(...ADVANCE);
    while (recorder.canUndo()) recorder.undo();
    expect(types(recorder)).toEqual(['play-card']);
    expect(figuresOn(recorder.state, 'G5')).toBe(3);
    expect(thrown(() => recorder.undo())).toMatchObject({
      code: 'cannot-undo',
      message: expect.stringContaining('secret'),
    });
  });

  test('stops at dice, unless forced', () => {
    const recorder = after('play-card probe-centre', 'order G5', 'end-moves');
    enter(memoir44, recorder, 'attack G5 I5: grenade star star');
    expect(thrown(() => recorder.undo()).message).toContain('chance');
    expect(figuresOn(recorder.state, 'I5')).toBe(3);
    expect(figuresOn(recorder.undo(FORCE), 'I5')).toBe(4);
  });

  test('cannot go before the start', () => {
    expect(ford().canUndo(FORCE)).toBe(false);
    expect(thrown(() => ford().undo(FORCE)).code).toBe('cannot-undo');
  });

  test('keeps its limits in a resumed game', () => {
    const resumed = (lines) => resumeRecorder(memoir44, after(...lines).record());
    expect([resumed(ADVANCE).canUndo(), resumed(ASSAULT).canUndo()]).toEqual([true, false]);
  });
});

describe('redo', () => {
  test('gives the same dice', () => {
    const recorder = after(...ASSAULT);
    const record = recorder.record();
    recorder.undo(FORCE);
    expect(recorder.record().chance.flat()).toEqual([]);
    expect(recorder.redo().events[0].faces).toEqual(['grenade', 'star', 'star']);
    expect(recorder.record()).toEqual(record);
  });

  test('is forgotten at the next action', () => {
    const recorder = after('play-card probe-centre', 'order G5', 'move G5 H5', 'end-moves');
    recorder.undo();
    recorder.undo();
    enter(memoir44, recorder, 'move G5 F5');
    expect([recorder.canRedo(), recorder.states.length]).toEqual([false, 4]);
    expect(thrown(() => recorder.redo()).code).toBe('cannot-redo');
    expect(figuresOn(replay(memoir44, recorder.record()), 'F5')).toBe(3);
  });
});

test.each([
  ['a refused action', { type: 'end-moves' }, createRng(1), 'not-now'],
  ['too few dice', { type: 'decline' }, memoir44.namedDice(['star']), 'out-of-dice'],
  ['a faulty generator', { type: 'decline' }, { int: () => 6 }, 'invalid-argument'],
  ['no generator', { type: 'decline' }, undefined, 'invalid-argument'],
])('%s changes nothing, not even what can be redone', (_, action, rng, code) => {
  const recorder = after(...ASSAULT);
  const record = recorder.record();
  const state = recorder.undo(FORCE);
  expect(thrown(() => recorder.apply(action, rng)).code).toBe(code);
  expect(recorder.state).toBe(state);
  recorder.redo();
  expect(recorder.record()).toEqual(record);
});

test("the caller's objects are neither frozen nor kept", () => {
  const options = { houseRules: ['firepower'] };
  const action = { type: 'play-card', card: 'probe-centre' };
  const recorder = ford(options);
  recorder.apply(action, createRng(1));
  options.houseRules.push('retreat');
  action.card = 'barrage';
  expect(recorder.record()).toMatchObject({
    options: { houseRules: ['firepower'] },
    actions: [{ card: 'probe-centre' }],
  });
});

test('a list of states, or a record, stays as it was when it was taken', () => {
  const recorder = ford();
  const [states, record] = [recorder.states, recorder.record()];
  enter(memoir44, recorder, ...ADVANCE);
  expect([states.length, record.actions.length, recorder.states.length]).toEqual([1, 0, 5]);
});

test('the game comes first', () => {
  const error = thrown(() => createRecorder(memoir44.scenarios[0], {}, createRng(1)));
  expect(error.message).toContain('Expected a game');
});
