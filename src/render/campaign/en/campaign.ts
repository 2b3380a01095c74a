import {
  describeResult,
  ENGLISH_VERDICT,
  SIDE_NAMES,
} from '../../../fulda/campaign/verdict-phrases.js';
import type { CampaignPhrases } from '../phrases.js';
import { carryOver } from './booklet.js';

const LINES: CampaignPhrases['lines'] = {
  north: 'the north line',
  link: 'the link line',
  south: 'the south line',
};

export const ENGLISH_CAMPAIGN: CampaignPhrases = {
  verdict: ENGLISH_VERDICT,
  result: describeResult,
  carryOver,
  waitingFor: (side) => `waiting for ${SIDE_NAMES[side]}`,
  campaigns: {
    north: 'the north campaign',
    link: 'the link campaign',
    south: 'the south campaign',
    grand: 'the grand campaign',
  },
  lines: LINES,
  chooseBattle: 'choose the next battle',
  startNextBattle: 'start the next battle',
  campaignOver: 'the campaign is over',
  nothingCarried: 'nothing is carried over from a draw',
  battle: (number, title) => `scenario ${number}, ${title}`,
  startBattle: (battle) => `start ${battle}`,
  battleStarted: (battle) => `${battle}, begins`,
  battleEnded: (battle, result) => `${battle}: ${result}`,
  carriedOver: (carried) => `carried over: ${carried}`,
  lineEnded: (line, winner) =>
    `${LINES[line]} ${winner ? `goes to ${SIDE_NAMES[winner]}` : 'is drawn'}`,
  campaignEnded: (result) => `the campaign ends in ${result}`,
};
