import {
  campaignOutcome,
  finishedLines,
  nextBattles,
  type Campaign,
} from '../../fulda/campaign/campaign.js';
import { LINES } from '../../fulda/campaign/lines.js';
import type { ScenarioNumber } from '../../fulda/campaign/scenarios.js';
import { sentence } from '../fulda/names.js';
import type { CampaignPhrases } from './phrases.js';

/** Each battle fought and each line decided, then what is carried over, or the final result. */
export function summaryOf(
  phrases: CampaignPhrases,
  campaign: Campaign,
  battleName: (number: ScenarioNumber) => string,
): string[] {
  const [next] = nextBattles(campaign);
  const outcome = campaignOutcome(campaign);
  const lines = finishedLines(campaign);
  const clauses = campaign.results.flatMap(({ facts: { scenario }, verdict }) => [
    phrases.battleEnded(battleName(scenario), phrases.result(verdict)),
    ...lines
      .filter(({ line }) => LINES[line].scenarios.at(-1) === scenario)
      .map(({ line, winner }) => phrases.lineEnded(line, winner)),
  ]);
  if (next && LINES[next.line].scenarios[0] !== next.scenario) {
    const carried = next.carryOvers.map((one) => phrases.carriedOver(phrases.carryOver(one)));
    clauses.push(...(carried.length > 0 ? carried : [phrases.nothingCarried]));
  }
  if (outcome) clauses.push(phrases.campaignEnded(phrases.result(outcome, outcome.scale)));
  return clauses.map(sentence);
}

/** What is asked while no battle is being fought, given how many may come next. */
export const promptBetweenBattles = (phrases: CampaignPhrases, open: number): string =>
  open === 0 ? phrases.campaignOver : open === 1 ? phrases.startNextBattle : phrases.chooseBattle;
