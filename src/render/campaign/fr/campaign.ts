import { COLON } from '../../fulda/fr/grammar.js';
import { describeResult, VERDICT } from '../../fulda/fr/verdict.js';
import type { CampaignPhrases } from '../phrases.js';
import { carryOver, OF_THE_SIDE, THE_SIDE } from './booklet.js';
import { findIn } from '../../words/look-up.js';
import { BATTLE_TITLES } from './titles.js';

/** The booklet names each line after its "axe". */
const LINES: CampaignPhrases['lines'] = {
  north: 'l’axe nord',
  link: 'l’axe liaison',
  south: 'l’axe sud',
};

export const FRENCH_CAMPAIGN: CampaignPhrases = {
  verdict: VERDICT,
  result: describeResult,
  carryOver,
  waitingFor: (side) => `en attente ${OF_THE_SIDE[side]}`,
  campaigns: {
    north: `la petite campagne de ${LINES.north}`,
    link: `la petite campagne de ${LINES.link}`,
    south: `la petite campagne de ${LINES.south}`,
    grand: 'la grande campagne',
  },
  lines: LINES,
  chooseBattle: 'choisissez la prochaine bataille',
  startNextBattle: 'commencez la prochaine bataille',
  campaignOver: 'la campagne est terminée',
  nothingCarried: 'un match nul est sans effet sur la bataille suivante',
  battle: (number, title) => `scénario ${number}, ${findIn(BATTLE_TITLES, title) ?? title}`,
  startBattle: (battle) => `commencer le ${battle}`,
  battleStarted: (battle) => `début du ${battle}`,
  battleEnded: (battle, result) => `${battle}${COLON} ${result}`,
  carriedOver: (carried) => `effet de la bataille précédente${COLON} ${carried}`,
  lineEnded: (line, winner) =>
    winner ? `${THE_SIDE[winner]} remporte ${LINES[line]}` : `match nul sur ${LINES[line]}`,
  campaignEnded: (result) => `fin de la campagne${COLON} ${result}`,
};
