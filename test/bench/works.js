import { createRng, fulda, memoir44 } from '../../dist/index.js';
import { actionsWork, applyWork, cloneWork, turnsWork } from './play.js';

export const [scenario] = memoir44.scenarios;
export const allRules = { houseRules: 'all' };
export const readyMade = { setUp: 'ready-made' };

/** Two armies of that many units in all, spread over the middle of a Breakthrough board. */
function deepBattle(count) {
  const TYPES = ['infantry', 'infantry', 'armour', 'infantry', 'artillery'];
  const units = Array.from({ length: count }, (_, i) => {
    const [side, place] = [i % 2 === 0 ? 'allies' : 'axis', i >> 1];
    const rank = Math.floor(place / 10);
    const row = side === 'allies' ? 7 - 2 * rank : 11 + 2 * rank;
    return { hex: `${'ABCEFHIKLM'[place % 10]}${row}`, side, type: TYPES[(place + rank) % 5] };
  });
  return memoir44.parseScenario({
    ...scenario,
    board: 'breakthrough',
    terrain: [],
    objectives: [],
    labels: [],
    units,
  });
}

/** Each makes a function that does some work, and returns how much. */
export const WORKS = {
  'boardgame.io, no rules (moves)': async () =>
    (await import('./baseline.js')).baselineWork(memoir44.createGame(scenario, {}, createRng(0))),
  'random play (turns)': () => turnsWork(memoir44, scenario, {}),
  'random play, all house rules (turns)': () => turnsWork(memoir44, scenario, allRules),
  'applyAction (actions)': () => applyWork(memoir44, scenario, {}),
  'clone (copies)': () => cloneWork(memoir44, scenario, {}),
  'Fulda, random play (actions)': () => actionsWork(fulda, fulda.scenarios, readyMade),
  'Breakthrough, 20 units (actions)': () => actionsWork(memoir44, [deepBattle(20)], {}),
  'Breakthrough, 60 units (actions)': () => actionsWork(memoir44, [deepBattle(60)], {}),
};
