import { BOOKLET, LINES } from '../../fulda/campaign/index.js';
import type { campaign } from '../../fulda/index.js';
import { capitalise } from '../text.js';
import { SIDE_NAMES } from './names.js';

/** Such as "A marginal victory for NATO". A campaign's result has a `scale`. */
export function resultText({ winner, level }: campaign.Result, scale?: string): string {
  const kind = scale ? `${scale} ` : '';
  return winner ? `A ${level} ${kind}victory for ${SIDE_NAMES[winner]}` : `A ${kind}draw`;
}

export const verdictLines = ({ lines }: campaign.Verdict): string[] => [
  'Verdict:',
  ...lines.map(({ text }) => `  ${capitalise(text)}`),
];

export function carryOverText(carried: campaign.CarryOver): string {
  const force = `force ${carried.force}`;
  switch (carried.effect) {
    case 'elite':
      return `${force} is elite`;
    case 'operational':
      return `${force} starts weakened, at its operational level`;
    case 'delayed':
      return `${force} is delayed until turn ${carried.fromTurn}, and then enters on a roll of ${carried.entersOn} or less`;
  }
}

/** Each line of a finished campaign with its battles, and then the result. */
export function campaignLines(
  { results }: campaign.Campaign,
  outcome: campaign.CampaignOutcome,
): string[] {
  return [
    ...outcome.lines.flatMap(({ line, winner }) => [
      `The ${line} line ${winner ? `goes to ${SIDE_NAMES[winner]}` : 'is drawn'}.`,
      ...results
        .filter(({ facts }) => LINES[line].scenarios.includes(facts.scenario))
        .map(({ facts: { scenario }, verdict }) => {
          return `  Scenario ${scenario}, ${BOOKLET[scenario].title}. ${resultText(verdict)}.`;
        }),
    ]),
    '',
    `${resultText(outcome, outcome.scale)}.`,
  ];
}
