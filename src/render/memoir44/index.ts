export { actionText } from './actions.js';
export { boardText } from './board.js';
export { eventText } from './events.js';
export { narrator } from './narrator.js';
export { outcomeText, scoreText } from './outcome.js';
export { scenarioLines } from './scenario.js';
export { handLines, situationText } from './hand.js';
export { oddsText } from './odds.js';
