import { campaign } from '../../fulda/index.js';
import { SIDE_NAMES } from './en/names.js';
import { fuldaWords } from './words.js';

const words = fuldaWords('en');

/** Each line of a finished campaign with its battles, and then the result. */
export function campaignLines(
  { results }: campaign.Campaign,
  outcome: campaign.CampaignOutcome,
): string[] {
  return [
    ...outcome.lines.flatMap(({ line, winner }) => [
      `The ${line} line ${winner ? `goes to ${SIDE_NAMES[winner]}` : 'is drawn'}.`,
      ...results
        .filter(({ facts }) => campaign.lines[line].scenarios.includes(facts.scenario))
        .map(({ facts: { scenario }, verdict }) => {
          return `  Scenario ${scenario}, ${campaign.booklet[scenario].title}. ${words.outcome(verdict)}.`;
        }),
    ]),
    '',
    `${words.outcome(outcome)}.`,
  ];
}
