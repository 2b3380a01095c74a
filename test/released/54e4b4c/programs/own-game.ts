// A user's own `Game` and bot, with the library's records, arena and adapter.
import assert from 'node:assert/strict';
import {
  createRecorder,
  createRng,
  IllegalActionError,
  loadRecord,
  replay,
  saveRecord,
  verifyRecord,
  type Game,
  type GameTypes,
  type Rng,
} from 'hexfront';
import { boardgameIo, viewOf } from 'hexfront/boardgame.io';
import { playGame, playMatch, randomBot, type Bot } from 'hexfront/bots';

type Side = 'north' | 'south';
interface Heap {
  readonly stones: number;
}
interface Take {
  readonly type: 'take';
  readonly stones: number;
}
interface Table {
  viewer: Side | null;
  scenario: Heap;
  turn: number;
  left: number;
  events: { type: 'taken'; stones: number }[];
}
interface Nim extends GameTypes {
  side: Side;
  scenario: Heap;
  options: object;
  state: Table;
  view: Table;
  action: Take;
  outcome: { winner: Side };
}

const sideOf = (turn: number): Side => (turn % 2 === 1 ? 'north' : 'south');

const nim: Game<Nim> = {
  id: 'nim',
  sides: ['north', 'south'],
  scenarios: [{ stones: 20 }],
  parseScenario: (input) => ({ stones: (input as Heap).stones }),
  createGame: (scenario, _options, rng: Rng) => ({
    viewer: null,
    scenario,
    turn: 1,
    left: scenario.stones + 1 + rng.int(3),
    events: [],
  }),
  applyAction(state, action, rng) {
    const refusal = nim.checkAction(state, action);
    if (refusal) throw new IllegalActionError(refusal);
    const next = nim.clone(state);
    nim.step(next, action, rng);
    return next;
  },
  checkAction: (state, action) =>
    nim.legalActions(state).some(({ stones }) => stones === (action as Take).stones)
      ? null
      : { code: 'too-many', reason: 'Take one to three stones' },
  legalActions: ({ left }) =>
    [1, 2, 3].filter((stones) => stones <= left).map((stones) => ({ type: 'take', stones })),
  toAct: ({ left, turn }) => (left > 0 ? sideOf(turn) : null),
  outcome: ({ left, turn }) => (left > 0 ? null : { winner: sideOf(turn - 1) }),
  playerView: (state, viewer) => ({ ...state, viewer }),
  sampleState: (view) => ({ ...view, viewer: null }),
  revealsSecret: () => false,
  clone: (state) => ({ ...state }),
  step(state, { stones }) {
    state.left -= stones;
    state.turn++;
    state.events = [{ type: 'taken', stones }];
  },
  save: (state) => JSON.stringify(state),
  load: (text) => JSON.parse(String(text)) as Table,
};

const perfect: Bot<Nim> = {
  choose: (view, actions) => actions.find(({ stones }) => stones === view.left % 4) ?? actions[0]!,
};

const bots = { north: perfect, south: randomBot(nim) };
assert.equal(playGame(nim, { scenario: { stones: 20 }, bots, seed: 1 }).outcome?.winner, 'north');

const match = playMatch(nim, { bots: [perfect, randomBot(nim)], pairs: 5, seed: 2 });
assert.equal(match.games, 10);
assert.equal(match.bySide.north.wins, 5);

const rng = createRng('nim');
const recorder = createRecorder(nim, { stones: 8 }, {}, rng);
assert.throws(() => recorder.apply({ type: 'take', stones: 4 }, rng), { code: 'too-many' });
while (!nim.outcome(recorder.state)) recorder.apply({ type: 'take', stones: 1 }, rng);
const record = loadRecord(nim, saveRecord(recorder.record()));
assert.equal(verifyRecord(nim, record), null);
assert.deepEqual(replay(nim, record), recorder.state);

const hosted = boardgameIo(nim, { rng });
assert.equal(hosted.name, 'nim');
assert.equal(viewOf(hosted.setup({})), null);
