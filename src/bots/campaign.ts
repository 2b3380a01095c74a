import type { Game, GameTypes } from '../core/game.js';
import type { FuldaCampaignGame } from '../fulda/campaign-game/game.js';
import { isOpening } from '../fulda/campaign-game/progress.js';
import type { FuldaCampaignTypes } from '../fulda/campaign-game/state.js';
import type { FuldaTypes } from '../fulda/contract.js';
import { refuseArgument } from '../core/guards.js';
import type { AsyncBot, Bot } from './bot.js';
import { requireDecision } from './decision.js';

/** A player of Fulda campaigns, made from a player of battles. It takes the lines in the booklet's order. */
export function campaignBot(battleBot: Bot<FuldaTypes>): Bot<FuldaCampaignTypes>;
/** The same, for a player of battles that may answer later. */
export function campaignBot(battleBot: AsyncBot<FuldaTypes>): AsyncBot<FuldaCampaignTypes>;
export function campaignBot(battleBot: AsyncBot<FuldaTypes>): AsyncBot<FuldaCampaignTypes> {
  if (typeof (battleBot as Partial<Bot> | undefined)?.choose !== 'function')
    refuseArgument('campaignBot needs a bot that plays Fulda battles');
  return {
    choose(view, actions, rng) {
      requireDecision(view, actions, rng);
      const first = actions[0]!;
      if (first.type === 'start-battle') return first;
      if (!view.battle) refuseArgument("A campaign's bot chooses from the campaign's view");
      return battleBot.choose(view.battle, actions as readonly FuldaTypes['action'][], rng);
    },
    ...(battleBot.observe && {
      observe(view: FuldaCampaignTypes['view']) {
        const { battle } = view;
        const isNews = battle && (battle.events.length > 0 || isOpening(view));
        return isNews ? battleBot.observe!(battle) : undefined;
      },
    }),
  };
}

/** The bot that `make` gives for a game of one battle or, for a campaign, for its battles. */
export function botFor<T extends GameTypes>(game: Game, make: (battles: Game) => Bot): Bot<T> {
  const { battleGame } = (game ?? {}) as Partial<FuldaCampaignGame>;
  return (battleGame ? campaignBot(make(battleGame) as Bot<FuldaTypes>) : make(game)) as Bot<T>;
}
