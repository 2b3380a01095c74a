import { fuldaCampaign } from '../../../src/fulda/campaign-game/index.js';

export const scenarioOf = (scope) => fuldaCampaign.scenarios.find((one) => one.scope === scope);

/** The choice of a player who does nothing, so that the booklet alone says how a battle ends. */
export const idle = (actions) =>
  actions.find(({ type }) => type === 'pass' || type === 'decline') ?? actions[0];

/** Starts that battle, and lets it run out. It gives the state at the next stop. */
export function sitOut(from, scenario, rng, game = fuldaCampaign) {
  const state = game.clone(game.applyAction(from, { type: 'start-battle', scenario }, rng));
  while (!state.battle.outcome) game.step(state, idle(game.legalActions(state)), rng);
  return state;
}
