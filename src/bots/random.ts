import type { Game, TypesOf } from '../core/game.js';
import type { Bot } from './bot.js';
import { requireChoice } from './decision.js';

/**
 * A bot that takes any legal action, each as likely as the others.
 *
 * @function
 */
export const randomBot: <G extends Game>(game: G) => Bot<TypesOf<G>> = () => ({
  choose(_view, actions, rng) {
    requireChoice(actions, rng);
    return actions[rng.int(actions.length)]!;
  },
});
