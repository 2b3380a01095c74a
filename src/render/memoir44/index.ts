export { boardText } from './board.js';
export { narrator } from './narrator.js';
export { scoreText } from './en/outcome.js';
export { scenarioLines } from './scenario.js';
export { handLines, situationText } from './hand.js';
export { oddsText } from './odds.js';
