import { createHash } from 'node:crypto';
import { version } from '../../../package.json';
import { DEFAULT_MAX_TURNS } from '../../bots/arena.js';
import { createRng } from '../../core/rng.js';
import type { Chosen } from '../../core/rules/choice.js';
import { FIRST_REVISION } from '../../core/rules/revision.js';
import { relevantRules, type Scenario } from '../../memoir44/index.js';
import { wholeNumber } from '../arguments.js';
import { parseBots } from '../bots.js';
import type { Arguments } from '../command.js';
import { misuse } from '../errors.js';
import { settingsOf } from '../game-options.js';
import type { Battle } from '../games/description.js';
import { refuseOthersOptions } from '../games/index.js';
import { MEMOIR44 } from '../games/memoir44.js';
import { parseRules, ruleTexts } from '../rule-text.js';
import { jobCount, MOST_GAMES, type Plan } from './plan.js';

export const DEFAULT_GAMES = 100;

type Variants = Pick<Plan, 'variants' | 'idleRules'>;

/** The official game, each rule that can come into play, and those rules together. */
function comparison({ description, scenario }: Battle, chosen: Chosen): Variants {
  if (description.id !== MEMOIR44.id) {
    throw misuse(`--compare measures house rules, and ${description.title} has none`);
  }
  const { houseRules } = MEMOIR44.gameOptions({ ...chosen, setUp: 'printed' });
  const ids = relevantRules(scenario as Scenario, houseRules);
  const relevant = ruleTexts({ ...chosen, houseRules: ids });
  if (relevant.length === 0) {
    throw misuse('There is nothing to compare: no chosen rule can come into play in this scenario');
  }
  return {
    variants: ['none', ...relevant, ...(relevant.length > 1 ? [relevant.join(',')] : [])],
    idleRules: ruleTexts(chosen).filter((rule) => !relevant.includes(rule)),
  };
}

function variantsOf({ options }: Arguments, battle: Battle, chosen: Chosen): Variants {
  const text = options.get('rules');
  if (!options.has('compare')) {
    const isWord = text === 'all' || text === 'random';
    return { variants: [isWord ? text : ruleTexts(chosen).join(',') || 'none'], idleRules: [] };
  }
  if (text === 'random' || text === 'none') {
    throw misuse(`With --compare, --rules takes "all" or the ids to compare, not "${text}"`);
  }
  return comparison(battle, text === undefined ? parseRules(['all']) : chosen);
}

/** The plan that a command line asks for. It throws if the scenario cannot be played at all. */
export function makePlan(given: Arguments, battle: Battle, seed: number): Plan {
  const { description, scenario } = battle;
  refuseOthersOptions(given, description);
  const { setUp, ...chosen } = settingsOf(given)(seed);
  const { revision = FIRST_REVISION } = description.game.createGame(scenario, {}, createRng(seed));
  const plan: Plan = {
    hexfront: version,
    game: description.id,
    revision,
    source: given.operands[0]!,
    name: description.scenarioName(scenario),
    digest: createHash('sha256').update(description.scenarioJson(scenario)).digest('hex'),
    bots: parseBots(given.options.get('bots') ?? 'heuristic'),
    ...variantsOf(given, battle, chosen),
    setUp,
    maxTurns: wholeNumber(given, 'max-turns', 1) ?? DEFAULT_MAX_TURNS,
    seed,
    games: wholeNumber(given, 'games', 1) ?? DEFAULT_GAMES,
  };
  if (jobCount(plan) > MOST_GAMES) {
    throw misuse(`That makes ${jobCount(plan)} games, and a run takes at most ${MOST_GAMES}`);
  }
  if (plan.games - 1 > Number.MAX_SAFE_INTEGER - seed) {
    throw misuse('The last seed would pass 2^53 - 1');
  }
  return plan;
}
