import { createRng, fulda, memoir44 } from 'hexfront';
import type { DescribedGame, Game, GameTypes } from 'hexfront';
import { fuldaCampaign } from 'hexfront/fulda/campaign';
import { createFulda } from 'hexfront/fulda/engine';
import { createMemoir44 } from 'hexfront/memoir44/engine';
import { memoir44Words, renderFulda, renderMemoir44 } from 'hexfront/render';
import { produce } from 'immer';

// Only compiled: the read-only types, and code that is written once for any game.

const rng = createRng(1);

export function readOnly(state: memoir44.ReadonlyState, battle: fulda.ReadonlyState) {
  const next: memoir44.ReadonlyState = memoir44.applyAction(state, { type: 'decline' }, rng);
  const view: memoir44.ReadonlyView = memoir44.playerView(next, 'allies');
  const seen: fulda.ReadonlyView = fulda.playerView(battle, 'nato');
  // @ts-expect-error A hand is frozen.
  view.players.allies.hand.sort();
  // @ts-expect-error So are its items.
  view.players.allies.hand[0] = 'barrage';
  // @ts-expect-error So is a unit.
  view.units[0]!.figures = 1;
  // @ts-expect-error And the same goes for Fulda.
  seen.blocks.pop();
  memoir44.clone(state).turn++;
  produce({ state }, (draft) => {
    draft.state = memoir44.applyAction(draft.state, { type: 'decline' }, rng);
  });
  const sorted = [...view.players.allies.hand].sort();
  return [sorted, renderMemoir44(view), renderFulda(seen), memoir44Words('en').prompt(view)];
}

const begin = <T extends GameTypes>(game: Game<T>, options: T['options']): T['state'] =>
  game.createGame(game.scenarios[0], options, rng);

export const inferred: [memoir44.State, memoir44.State, fulda.State, fulda.State, string] = [
  begin(memoir44, { houseRules: 'all' }),
  begin(createMemoir44({ rules: [] }), {}),
  begin(fulda, { setUp: 'ready-made' }),
  begin(createFulda({ rules: [] }), {}),
  begin(fuldaCampaign, {}).scenario.scope,
];

// @ts-expect-error The options are those of the game given.
begin(memoir44, { setUp: 'ready-made' });

const asked = <T extends GameTypes>(game: Game<T>, view: T['view']): T['side'] | undefined =>
  game.decision?.(view)?.side;

function heading<T extends GameTypes>(game: DescribedGame<T>, options: T['options']) {
  const scenario = game.scenarios[0]!;
  asked(game, game.playerView(begin(game, options), game.sides[0]!));
  const state = game.createGame(scenario, options, rng);
  return { name: scenario.name, side: game.decision(state)!.side, cards: game.cards.length };
}

export const sides: [memoir44.Side, fulda.Side, fulda.Side | undefined] = [
  heading(memoir44, {}).side,
  heading(fulda, {}).side,
  asked(fulda, fulda.playerView(inferred[2], 'pact')),
];
