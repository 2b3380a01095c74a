import { expect, test } from 'vitest';
import { createRng, fulda, IllegalActionError, memoir44 } from '../../src/index.js';

/** Random games that take every attack they can. It yields each action, as foreseen and as played. */
function* actionsPlayed(game, scenario, options, seeds) {
  for (let seed = 0; seed < seeds; seed++) {
    const rng = createRng(seed);
    const state = game.clone(game.createGame(scenario, options, rng));
    while (game.outcome(state) === null) {
      const legal = game.legalActions(state);
      const attacks = legal.filter((action) => game.explainAction(state, action).length > 0);
      const among = attacks.length > 0 ? attacks : legal;
      const action = among[rng.int(among.length)];
      const view = attacks.length > 0 ? game.playerView(state, game.toAct(state)) : state;
      const foreseen = game.explainAction(view, action);
      const known = game.explainAction(state, action);
      game.step(state, action, rng);
      yield { action, foreseen, known, events: state.events };
    }
  }
}

test("Memoir '44 rolls what was foreseen, for each kind of attack", () => {
  const kinds = new Set();
  for (const index of [0, 2, 7]) {
    const options = { houseRules: index === 0 ? [] : 'all', skipEmptyAmbush: true };
    for (const { action, foreseen, events } of actionsPlayed(
      memoir44,
      memoir44.scenarios[index],
      options,
      8,
    )) {
      const rolled = events.find(({ type }) => type === 'attacked');
      // The roll of an attack may wait for another decision, and an Air Power's for its other targets.
      if (foreseen.length === 0 || rolled?.to !== foreseen[0].to) continue;
      const { dice, modifiers, hitOn } = foreseen[0];
      expect([action, rolled.faces.length, rolled.modifiers, rolled.hitOn]).toEqual([
        action,
        dice,
        modifiers,
        hitOn,
      ]);
      kinds.add(rolled.kind);
    }
  }
  expect([...kinds].sort()).toEqual([
    'air-power',
    'ambush',
    'barrage',
    'battle',
    'battle-back',
    'overrun',
    'strafing',
  ]);
});

test.each([0, 2, 5])('Fulda fights the duels that were foreseen (%d)', (index) => {
  const types = new Set();
  const games = actionsPlayed(fulda, fulda.scenarios[index], { setUp: 'ready-made' }, 3);
  for (const { action, foreseen, known, events } of games) {
    const duel = events.find(({ type }) => type === 'duel');
    if (!duel || known.length === 0) continue;
    const { attack, defence, answered } = duel;
    expect({ action, ...known[0] }).toMatchObject({ action, attack, defence, answered });
    if (foreseen[0].refusal) expect(foreseen[0].refusal.code).toBe('hidden-block');
    else if (foreseen[0].assumed.length === 0) expect(foreseen[0]).toEqual(known[0]);
    types.add(action.type);
  }
  expect([...types]).toContain('opportunity-fire');
});

test.each([
  [memoir44, { type: 'attack', unit: 0, target: 999 }],
  [memoir44, { type: 'ambush' }],
  [memoir44, null],
  [fulda, { type: 'fire', place: 0, weapon: 'light' }],
  [fulda, null],
])('an attack that is not legal is refused (%#)', (game, action) => {
  const state = game.createGame(game.scenarios[0], {}, createRng(1));
  expect(() => game.explainAction(state, action)).toThrow(IllegalActionError);
});
