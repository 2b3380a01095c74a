import { describe, expect, test } from 'vitest';
import { groundFor } from '../../src/bots/fulda/ground.js';
import { judgeFulda } from '../../src/bots/fulda/heuristic.js';
import { strikeWorth } from '../../src/bots/fulda/support.js';
import { readField } from '../../src/fulda/tactics/play.js';
import { NO_RULES } from '../../src/fulda/tactics/rulebook.js';
import { stepCost } from '../../src/fulda/tactics/rules/movement.js';
import { createRng, fulda } from '../../src/index.js';
import { activate, blockOf, cellOf, stage } from '../fulda/tactics/staging.js';

const scoresOf = (view) => fulda.legalActions(view).map(judgeFulda(NO_RULES, view));

function favourite(state) {
  const view = fulda.playerView(state, fulda.toAct(state));
  const scores = scoresOf(view);
  return fulda.legalActions(view)[scores.indexOf(Math.max(...scores))];
}

const counter = (state, name, kind) => ({
  place: fulda.placeNamed(state, name),
  kind,
  faceUp: true,
  burst: false,
});

test('the kept costs follow the rules as counters, breaches and exits change', () => {
  const state = stage(2);
  const wall = fulda
    .townOf(state)
    .links.flat()
    .find(({ kind }) => kind === 'wall');
  const changes = [
    {},
    { counters: [counter(state, 'A1710', 'barricade')] },
    { counters: [counter(state, 'A1710', 'population')] },
    { breaches: [wall.id] },
    { exits: state.exits.map((exit) => ({ ...exit, faceUp: true })) },
  ];
  const walkers = fulda.sides.flatMap((side) =>
    ['foot', 'armoured', 'tank'].map((kind) => ({ class: kind, side })),
  );
  for (const change of changes) {
    const field = readField(NO_RULES, Object.assign(state, change));
    for (const walker of walkers) {
      const { network, costs } = groundFor(field, walker);
      const wrong = network.links.filter(
        (link, i) => link.kind !== 'climb' && costs[i] !== stepCost(field, walker, link),
      );
      expect(wrong).toEqual([]);
    }
  }
});

test('a view scores the same, whatever was judged before it', () => {
  const rng = createRng(3);
  const state = fulda.clone(fulda.createGame(fulda.scenarios[2], { setUp: 'ready-made' }, rng));
  for (let taken = 1; taken <= 400 && !state.outcome; taken++) {
    fulda.step(state, favourite(state), rng);
    if (taken % 50 !== 0 || state.outcome) continue;
    const view = fulda.playerView(state, fulda.toAct(state));
    // A scenario that is parsed anew has nothing cached.
    const scenario = fulda.parseScenario(JSON.stringify(view.scenario));
    expect(scoresOf({ ...view, scenario })).toEqual(scoresOf(view));
  }
});

test('of two like targets, it would rather fire at the one that is hurt', () => {
  const [near, far] = ['pact Lead motor-rifle-squad', 'pact Lead motor-rifle-squad#2'];
  const state = stage(1, {
    'nato Morris rifle-squad': 'A1710',
    'nato Morris leader': 'A1810',
    [near]: 'A1708',
    [far]: 'A1713',
  });
  blockOf(state, near).revealed = true;
  Object.assign(blockOf(state, far), { revealed: true, osl: 3 });
  const view = fulda.playerView(activate(state, 'nato Morris rifle-squad'), 'nato');
  const judge = judgeFulda(NO_RULES, view);
  const shotAt = (label) =>
    judge({ type: 'fire', place: blockOf(state, label).place, weapon: 'light' });
  expect(shotAt(far)).toBeGreaterThan(shotAt(near));
});

describe("NATO's 3D actions in No Mercy", () => {
  function worthAt(target, { blocks = {}, population } = {}) {
    const state = stage(6, { 'pact Forward leader': target, ...blocks });
    if (population) state.counters = [counter(state, population, 'population')];
    const field = readField(NO_RULES, fulda.playerView(state, 'nato'));
    return strikeWorth(field, 'nato', 'artillery')(cellOf(state, target));
  }

  test('are worth calling on an enemy alone', () => {
    expect(worthAt('A1710')).toBeGreaterThan(0);
  });

  test.each([
    ['a friend', 'A1710', { blocks: { 'nato Jackson leader': 'A1708' } }],
    ['population', 'A1710', { population: 'A1712' }],
    ['the protected building', 'B3.1', {}],
  ])('spare %s', (_, target, position) => {
    expect(worthAt(target, position)).toBeLessThan(0);
  });
});
