export { boardText } from './board.js';
export { narrator } from './narrator.js';
export { campaignLines } from './outcome.js';
export { briefingLines, scenarioLines } from './scenario.js';
export { handLines, situationText } from './hand.js';
export { oddsText } from './odds.js';
