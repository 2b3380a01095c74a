import type { Game, GameTypes } from '../core/game.js';
import type { AsyncBot } from './bot.js';

/**
 * Tells a bot what its side saw of the last action, and gives back what the bot returned. Even an
 * empty call would betray a hidden action, so there is none without an event, except at the opening.
 */
export function tell(
  game: Game,
  state: GameTypes['state'],
  side: string,
  bot: AsyncBot,
  { isOpening = false } = {},
): unknown {
  if (!bot.observe) return undefined;
  const view = game.playerView(state, side);
  return isOpening || view.events.length > 0 ? bot.observe(view) : undefined;
}
