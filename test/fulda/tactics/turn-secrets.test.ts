import { describe, expect, test } from 'vitest';
import { createRng } from '../../../src/core/rng.js';
import * as fulda from '../../../src/fulda/index.js';
import {
  activate,
  begin,
  blockOf,
  cellOf,
  idOf,
  nextTurn,
  offered,
  play,
  put,
  rolls,
  stage,
  suffer,
} from './staging.js';

/** All that a side can learn: its view, who is asked, its actions, and the refusals of any others. */
function knowledge(state, side) {
  const view = fulda.playerView(state, side);
  const source = fulda.toAct(state) === side ? state : view;
  const places = [
    ...view.hidden,
    ...state.exits.map(({ place }) => place),
    ...fulda.townOf(state).offMapEnds,
  ];
  const tries = [
    ...places.flatMap((place) => [
      { type: 'move', to: place },
      { type: 'assault', place },
      { type: 'fire', place, weapon: 'light' },
    ]),
    ...state.blocks.map(({ id }) => ({ type: 'activate', block: id })),
  ];
  return {
    view: JSON.stringify({ ...view, scenario: null }),
    asked: fulda.toAct(state),
    actions: fulda.legalActions(source),
    refusals: tries.map((action) => fulda.checkAction(source, action)),
  };
}

function expectAlike([a, b], side) {
  expect({ ...a, scenario: null }).not.toEqual({ ...b, scenario: null });
  expect(knowledge(a, side)).toEqual(knowledge(b, side));
}

const SQUAD = 'nato Morris rifle-squad';
const GUARD = 'pact Supply leader';
const RAIDER = 'nato Caelan leader';
const facing = (blocks = {}) => stage(1, { [SQUAD]: 'A1701', ...blocks });
const guarding = (blocks = {}) => stage(4, { [GUARD]: 'A1701', ...blocks }, { side: 'pact' });
const changed = (state, change) => (change(state), state);
const below = (state, index) => fulda.townOf(state).offMapEnds[index];

const SECRETS = [
  [
    'a squad or a tank',
    SQUAD,
    (i) => facing({ [['pact Lead motor-rifle-squad', 'pact Tank t-72'][i]]: 'A1709' }),
  ],
  [
    'a dummy or a squad',
    SQUAD,
    (i) => facing({ [['pact dummy', 'pact Lead motor-rifle-squad'][i]]: 'A1709' }),
  ],
  [
    'the order of ids',
    SQUAD,
    (i) =>
      facing({
        'pact Lead bmp-2': ['A1708', 'A1710'][i],
        'pact Lead leader': ['A1710', 'A1708'][i],
      }),
  ],
  [
    "a hidden block's OSL",
    SQUAD,
    (i) =>
      changed(
        facing({ 'pact Lead leader': 'A1709' }),
        (s) => (blockOf(s, 'pact Lead leader').osl = 4 - i),
      ),
  ],
  [
    'passengers',
    SQUAD,
    (i) =>
      changed(
        facing({
          'pact Lead bmp-2': 'A1709',
          ...(i && { 'pact Lead leader': 'in pact Lead bmp-2' }),
        }),
        (s) => (blockOf(s, 'pact Lead bmp-2').revealed = true),
      ),
  ],
  [
    'a kept card',
    SQUAD,
    (i) => changed(facing(), (s) => (s.camps.pact.hand = [['surge', 'informer'][i]])),
  ],
  [
    'a 3D target and its caller',
    SQUAD,
    (i) =>
      changed(
        facing(),
        (s) =>
          (s.camps.pact.requests = [
            {
              kind: 'mortar',
              cell: cellOf(s, ['A1701', 'A1715'][i]),
              caller: idOf(s, ['pact Lead leader', 'pact Second leader'][i]),
            },
          ]),
      ),
  ],
  [
    "an event's subject",
    SQUAD,
    (i) =>
      suffer(
        facing({ [['pact Lead bmp-2', 'pact Lead leader'][i]]: 'A1709' }),
        'pact',
        'turret-failure',
      ),
  ],
  [
    'who holds a building',
    SQUAD,
    (i) => facing({ [['pact dummy', 'pact Lead leader'][i]]: 'A31.1' }),
  ],
  [
    'objectives',
    'nato Tyler leader',
    (i) =>
      changed(
        stage(2, { 'nato Tyler leader': 'A1701' }),
        (s) => (s.camps.pact.objectives = ['R1', ['R2', 'R3'][i]]),
      ),
  ],
  [
    'which face-down counter is a barricade',
    'pact Lead leader',
    (i) =>
      changed(stage(1, { 'pact Lead leader': 'A1701' }, { side: 'pact' }), (s) => {
        s.counters = ['A1709', 'A1710'].map((name, n) => ({
          place: fulda.placeNamed(s, name),
          kind: n === i ? 'barricade' : 'unknown',
          faceUp: false,
          burst: false,
        }));
      }),
  ],
  [
    'which exits are blank',
    GUARD,
    (i) =>
      changed(
        guarding(),
        (s) =>
          (s.exits = s.exits.map((exit, n) => ({
            ...exit,
            faceUp: false,
            real: i ? n < 6 : n >= 3,
          }))),
      ),
  ],
  [
    'where a block is underground',
    GUARD,
    (i) => changed(guarding(), (s) => put(s, RAIDER, below(s, i))),
  ],
  [
    'whether a block has got away',
    GUARD,
    (i) => changed(guarding(), (s) => put(s, RAIDER, i ? 'escaped' : below(s, 0))),
  ],
];

describe.each(SECRETS)('%s', (_, own, make) => {
  const side = own.split(' ')[0];
  const pair = () => [0, 1].map(make);

  test('stays secret through an activation', () => {
    expectAlike(pair(), side);
    const active = pair().map((state) => activate(state, own));
    expectAlike(active, side);
    const step = { type: 'move', to: fulda.placeNamed(active[0], 'A1702') };
    expectAlike(
      active.map((state) => play(state, step)),
      side,
    );
  });

  test('stays secret into the next turn', () => {
    expectAlike(
      pair().map((state) => nextTurn(state, rolls(0, 0))),
      side,
    );
  });

  test('leaves the same sample, which fits the view', () => {
    const views = pair().map((state) => fulda.playerView(state, side));
    const samples = views.map((view) => fulda.sampleState(view, createRng(3)));
    expect(samples[0]).toEqual(samples[1]);
    expect(fulda.legalActions(samples[0])).toEqual(fulda.legalActions(make(0)));
  });
});

describe("the enemy's own actions", () => {
  test('do not tell which force or block moves', () => {
    const pair = ['pact Lead leader', 'pact Tank t-72'].map((label) => {
      const state = activate(play(facing({ [label]: 'A1709' }), { type: 'pass' }), label);
      return play(state, { type: 'move', to: fulda.placeNamed(state, 'A1708') });
    });
    expectAlike(pair, 'nato');
  });

  test('do not tell which card is drawn', () => {
    const drawing = (card) => {
      const dice = rolls(0, 8);
      return nextTurn(facing(), { int: (bound) => (bound === 10 ? dice.int(10) : card) });
    };
    expectAlike([2, 3].map(drawing), 'nato');
  });

  test('do not tell the way taken underground', () => {
    const state = activate(stage(4, { [GUARD]: 'A1701' }), RAIDER);
    expectAlike(
      offered(state, 'move')
        .slice(0, 2)
        .map((move) => play(state, move)),
      'pact',
    );
  });

  test('do not tell a dummy that comes out of an exit from a raider', () => {
    const state = stage(4);
    const { place } = state.exits.find(({ real }) => real);
    put(
      state,
      RAIDER,
      fulda.townOf(state).accesses.find(({ surface }) => surface === place).underground,
    );
    const pair = [RAIDER, 'nato dummy'].map((label) =>
      play(
        begin(state, 'Caelan'),
        { type: 'activate', block: idOf(state, label) },
        { type: 'move', to: place },
      ),
    );
    expectAlike(pair, 'pact');
  });
});
