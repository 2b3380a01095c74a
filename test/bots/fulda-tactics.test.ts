import { describe, expect, test } from 'vitest';
import { evaluator, heuristicBot, playGame, searchBot } from '../../src/bots/fulda/index.js';
import { createRng, fulda } from '../../src/index.js';
import { activate, begin, blockOf, idOf, play, stage } from '../fulda/tactics/staging.js';

const heuristic = heuristicBot(fulda);

function choice(state, bot = heuristic) {
  const view = fulda.playerView(state, fulda.toAct(state));
  return bot.choose(view, fulda.legalActions(view), createRng(1));
}

/** The actions of a block's activation, up to its end or the enemy's first decision. */
function activation(state, label, bot = heuristic) {
  const side = fulda.toAct(state);
  const actions = [];
  let now = activate(state, label);
  while (now.camps[side].activation && fulda.toAct(now) === side) {
    actions.push(choice(now, bot));
    now = play(now, actions.at(-1));
  }
  return actions;
}

const typesOf = (actions) => actions.map(({ type }) => type);

function revealed(state, ...labels) {
  for (const label of labels) blockOf(state, label).revealed = true;
  return state;
}

/** The state with a decision of the initial phase at hand. */
function asking(state, type, side) {
  state.pending.push({ type, side });
  return state;
}

describe('3D actions', () => {
  test('smoke is laid between carriers under way and the tank that sees them', () => {
    const blocks = {
      'pact Lead bmp-2': 'B2716',
      'pact Lead bmp-2#2': 'B2816',
      'pact Lead leader': 'in pact Lead bmp-2',
      'pact Lead motor-rifle-squad': 'in pact Lead bmp-2',
      'pact Lead motor-rifle-squad#2': 'in pact Lead bmp-2#2',
      'pact Lead motor-rifle-squad#3': 'in pact Lead bmp-2#2',
    };
    const options = { side: 'pact' };
    const unseen = stage(1, blocks, options);
    expect(choice(asking(unseen, 'request-support', 'pact'))).toEqual({ type: 'decline' });

    const state = stage(1, { ...blocks, 'nato Tank m1': 'A2702' }, options);
    state.camps.pact.supportUsed = ['mortar', 'mortar'];
    revealed(state, 'nato Tank m1', 'pact Lead bmp-2', 'pact Lead bmp-2#2');
    const call = choice(asking(state, 'request-support', 'pact'));
    expect(call).toMatchObject({ type: 'call-support', kind: 'smoke' });
  });

  test('a flare is called on raiders near the guard, and not on those far off', () => {
    const callAt = (first, second) => {
      const state = stage(4, {
        'pact Headquarters leader': 'A1716',
        'nato Caelan engineers': first,
        'nato Anderson engineers': second,
      });
      return choice(asking(state, 'request-support', 'pact'));
    };
    expect(callAt('A1710', 'A1709')).toMatchObject({ type: 'call-support', kind: 'flare' });
    expect(callAt('A1703', 'A1702')).toEqual({ type: 'decline' });
  });
});

test('a tank blasts the wall behind which an enemy hides from it', () => {
  const state = stage(3, { 'pact Tank t-80': 'A1702' }, { side: 'pact' });
  const tank = blockOf(state, 'pact Tank t-80');
  const town = fulda.townOf(state);
  const room = town.buildings
    .get('A15')
    .find(
      (place) =>
        town.locations[place].kind === 'zone' &&
        !fulda.hasLineOfSight(state, tank.place, place) &&
        town.links[place].some(
          ({ kind, to }) => kind === 'wall' && fulda.hasLineOfSight(state, tank.place, to),
        ),
    );
  Object.assign(blockOf(state, 'nato Wallace rifle-squad'), { status: 'on-map', place: room });
  const aiming = play(activate(state, 'pact Tank t-80'), { type: 'aim-breach' });
  const breach = choice(aiming);
  expect(breach.type).toBe('breach');
  expect([breach.place, breach.to]).toContain(room);
});

test('a squad boards a carrier for a long way, and walks a short one', () => {
  const from = (squad, carrier) => {
    const blocks = { 'pact Lead motor-rifle-squad': squad, 'pact Lead bmp-2': carrier };
    return typesOf(activation(stage(1, blocks, { side: 'pact' }), 'pact Lead motor-rifle-squad'));
  };
  expect(from('B0516', 'B0517')).toContain('mount');
  expect(from('A2712', 'A2713')).not.toContain('mount');
});

test('a squad that has dug in builds a barricade against carriers, and none against tanks', () => {
  const jobsAgainst = (enemy) => {
    const state = stage(1, { 'nato Morris rifle-squad': 'A2913', [enemy]: 'A0516' });
    state.fortified = [blockOf(state, 'nato Morris rifle-squad').place];
    return activation(revealed(state, enemy), 'nato Morris rifle-squad').map(({ job }) => job);
  };
  expect(jobsAgainst('pact Lead bmp-2')).toContain('barricade');
  expect(jobsAgainst('pact Tank t-72')).not.toContain('barricade');
});

test.each([
  [9, 'go-first'],
  [10, 'go-second'],
])('in turn %i of 10 it chooses to %s', (turn, type) => {
  const state = stage(1, {}, { turn });
  expect(choice(asking(state, 'choose-start', state.initiative))).toEqual({ type });
});

describe('a kept card', () => {
  function choiceWith(card, osl = 4) {
    const state = stage(1, { 'nato Morris rifle-squad': 'A1710' });
    state.camps.nato.hand = [card];
    blockOf(state, 'nato Morris rifle-squad').osl = osl;
    return choice(begin(state, 'Morris')).type;
  }

  test('of resupply waits for a block that is badly hurt', () => {
    expect([choiceWith('resupply', 3), choiceWith('resupply', 1)]).toEqual([
      'activate',
      'play-card',
    ]);
  });

  test('of a prepared position is held while no enemy is near', () => {
    expect(choiceWith('prepared-position')).toBe('activate');
  });

  test('of a surge waits for a force that is short of activations', () => {
    const surgeWith = (squads) => {
      const state = stage(1, {
        'nato Morris leader': 'A0302',
        'nato Morris nato-at-team': 'eliminated',
        'nato Morris rifle-squad': squads[0],
        'nato Morris rifle-squad#2': squads[1],
        'nato Morris rifle-squad#3': squads[2],
      });
      state.camps.nato.hand = ['surge'];
      return choice(begin(state, 'Morris')).type;
    };
    // Out of command, each squad takes 2 of the force's 5 activations.
    expect(surgeWith(['A0402', 'A0403', 'A0404'])).toBe('activate');
    expect(surgeWith(['A1710', 'A1711', 'A1712'])).toBe('play-card');
  });
});

test.each([
  ['heuristic', heuristic],
  ['search', searchBot(fulda)],
])('the %s keeps a squad in its key building while a tank watches the street', (_, bot) => {
  for (const label of ['nato Wallace rifle-squad', 'nato Wallace rifle-squad#2']) {
    const state = stage(3, {
      [label]: 'A15.1',
      'pact Tank t-80': 'A1716',
      'pact Lead motor-rifle-squad': 'A22.1',
    });
    const steps = activation(revealed(state, 'pact Tank t-80'), label, bot).filter(({ to }) => to);
    const { locations } = fulda.townOf(state);
    expect(steps.filter(({ to }) => locations[to].building !== 'A15')).toEqual([]);
  }
});

test('NATO does not win the Great Escape by passing', () => {
  const passive = {
    choose: (view, actions, rng) =>
      actions.find(({ type }) => type === 'pass') ?? heuristic.choose(view, actions, rng),
  };
  const { outcome } = playGame(fulda, {
    scenario: fulda.scenarios[4],
    options: { setUp: 'ready-made' },
    bots: { nato: passive, pact: heuristic },
    seed: 1,
  });
  expect(outcome.winner).not.toBe('nato');
});

describe('the value of a position', () => {
  const { value } = evaluator(fulda);
  const SQUAD = 'pact Lead motor-rifle-squad';
  const at = (place) => stage(1, { [SQUAD]: place });

  test('grows as a block nears its goal, and is the opposite for the enemy', () => {
    expect(value(at('A2712'), 'pact')).toBeGreaterThan(value(at('A1710'), 'pact'));
    expect(value(at('A2712'), 'nato')).toBeCloseTo(-value(at('A2712'), 'pact'));
  });

  test('falls with a loss', () => {
    const hurt = at('A1710');
    hurt.blocks[idOf(hurt, SQUAD)].osl = 2;
    expect(value(hurt, 'pact')).toBeLessThan(value(at('A1710'), 'pact'));
  });

  test('is highest for a battle that is won', () => {
    const ended = (level) => ({ ...at('A1710'), outcome: { winner: 'pact', level } });
    expect(value(ended('marginal'), 'pact')).toBeGreaterThan(value(at('A2913'), 'pact'));
    expect(value(ended('decisive'), 'pact')).toBeGreaterThan(value(ended('marginal'), 'pact'));
  });
});
