import { createRng } from '../core/rng.js';
import { campaign, scenarios } from '../fulda/index.js';
import { campaignLines } from '../render/fulda/index.js';
import { botLines, makePlayers } from './bots.js';
import type { Settings } from './games/description.js';
import { FULDA } from './games/fulda.js';
import { logGame } from './log.js';
import { startRandomGame } from './random-game.js';
import type { Terminal } from './terminal.js';

/** Each campaign, by the name that the command line gives it. */
export const CAMPAIGNS: ReadonlyMap<string, campaign.CampaignScope> = new Map(
  (['north', 'link', 'south', 'grand'] as const).map((scope) => [`${FULDA.id}:${scope}`, scope]),
);

/** How a game between bots is to be played. Without `bots`, the players are random. */
interface Showing {
  readonly settings: Settings;
  readonly seed: number;
  readonly maxTurns: number;
  readonly bots: readonly string[] | undefined;
}

/** Plays a campaign's battles in the booklet's order, each with what the last carried over. */
export function logCampaign(
  scope: campaign.CampaignScope,
  { settings, seed, maxTurns, bots }: Showing,
  terminal: Terminal,
): void {
  const rng = createRng(seed);
  const players = bots && makePlayers(bots, FULDA.game, seed);
  let war = campaign.createCampaign(scope);
  terminal.print([
    `${FULDA.title}: the ${scope} campaign`,
    ...botLines(FULDA, bots),
    `Seed: ${seed}`,
  ]);
  for (let next; (next = campaign.nextBattles(war)[0]);) {
    const { line, carryOvers } = next;
    const scenario = scenarios[next.scenario - 1]!;
    const options = { ...FULDA.gameOptions(settings), carryOvers };
    const played = startRandomGame(FULDA.game, scenario, options, rng, players);
    const isSequel = campaign.lines[line].scenarios[0] !== next.scenario;
    terminal.print([
      '',
      `=== Battle ${war.results.length + 1}, on the ${line} line: ${scenario.name} ===`,
      ...FULDA.headingLines(played.state, settings),
      ...(isSequel && carryOvers.length === 0 ? ['Nothing is carried over from a draw.'] : []),
    ]);
    const outcome = logGame(FULDA, played, maxTurns, terminal);
    if (!outcome) return terminal.print(['The campaign stops here, without a result.']);
    war = campaign.applyCampaignAction(war, { type: 'report', facts: outcome.facts });
  }
  terminal.print([
    '',
    `=== The result of the ${scope} campaign ===`,
    ...campaignLines(war, campaign.campaignOutcome(war)!),
  ]);
}
