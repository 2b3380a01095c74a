import { version } from '../../../package.json';
import { DEFAULT_MAX_TURNS } from '../../bots/arena.js';
import { createRng } from '../../core/rng.js';
import type { Chosen } from '../../core/rules/choice.js';
import { FIRST_REVISION } from '../../core/rules/revision.js';
import { faultOf, NOTHING_TO_COMPARE, variantsToCompare } from '../../lab/design.js';
import { wholeNumber } from '../arguments.js';
import { botNamed, parseBots } from '../bots.js';
import type { Arguments } from '../command.js';
import { misuse } from '../errors.js';
import { settingsOf } from '../game-options.js';
import type { GameDescription } from '../games/description.js';
import { refuseOthersOptions } from '../games/index.js';
import { parseRules, ruleTexts } from '../rule-text.js';
import { acceptedIn, openScenario, type Opened } from '../scenario.js';
import { makeBench, refuseFaultyRules, type Bench } from './job.js';
import { digestOf, isModulePath, loadPaths, moduleAt } from './modules.js';
import { importRules, rulebookOf, type Rulebook } from './own-rules.js';
import type { Plan, PlannedScenario } from './plan.js';

export const DEFAULT_GAMES = 100;
export const MOST_SCENARIOS = 1000;

type Variants = Pick<Plan, 'variants' | 'idleRules' | 'leftOut'>;

const variantText = (chosen: Chosen): string => ruleTexts(chosen).join(',') || 'none';

function variantsOf(
  { options }: Arguments,
  battles: readonly Opened[],
  { game, offer, ownIds }: Rulebook,
  named: Chosen,
): Variants {
  const text = options.get('rules');
  const hasOwn = ownIds.length > 0;
  if (text === 'random' && hasOwn) throw misuse('With --load, --rules cannot be "random"');
  const chosen = text === undefined && hasOwn ? parseRules(ownIds, offer) : named;
  const flag = ['leave-out', 'compare'].find((name) => options.has(name));
  if (!flag) {
    const isWord = text === 'all' || text === 'random';
    return { variants: [isWord ? text : variantText(chosen)], idleRules: [] };
  }
  if (text === 'random' || text === 'none') {
    throw misuse(`With --${flag}, --rules takes "all" or the ids to compare, not "${text}"`);
  }
  if (offer.all.length === 0) {
    const { title } = battles[0]!.description;
    throw misuse(`--${flag} measures house rules, and ${title} has none. Add yours with --load`);
  }
  const compared = variantsToCompare(
    game,
    battles.map(({ scenario }) => scenario),
    text === undefined && !hasOwn ? parseRules(['all'], offer) : chosen,
    flag === 'compare' ? 'alone' : 'leave-out',
  );
  if (!compared) throw misuse(NOTHING_TO_COMPARE);
  const { variants, idle, leftOut } = compared;
  return { variants: variants.map(variantText), idleRules: ruleTexts(idle), leftOut };
}

function openScenarios(given: Arguments): Opened[] {
  const { operands } = given;
  if (operands.length > MOST_SCENARIOS)
    throw misuse(`A run takes at most ${MOST_SCENARIOS} scenarios`);
  const battles = operands.map((source) => openScenario(source, acceptedIn(given)));
  const stray = battles.findIndex(({ description }) => description !== battles[0]!.description);
  if (stray < 0) return battles;
  throw misuse(`A run is of one game, and ${operands[0]} and ${operands[stray]} are not`);
}

const planned = ({ description, scenario, warnings }: Opened, source: string): PlannedScenario => ({
  source,
  name: description.scenarioName(scenario),
  digest: digestOf(description.scenarioJson(scenario)),
  warnings: warnings.map(({ code, message, hex }) => ({ code, message, ...(hex && { hex }) })),
});

/** With rules of the user's, `--rules` is an option of either game. */
function checkOptions(given: Arguments, description: GameDescription): void {
  const options = new Map(given.options);
  if (options.has('load')) options.delete('rules');
  refuseOthersOptions({ ...given, options }, description);
}

/** The plan that a command line asks for, ready to play. It throws if a scenario cannot be played at all. */
export async function makePlan(given: Arguments, seed: number): Promise<Bench> {
  const ruleModules = loadPaths(given.options.get('load')).map(moduleAt);
  const ownRules = await importRules(ruleModules);
  const battles = openScenarios(given);
  const { description } = battles[0]!;
  checkOptions(given, description);
  const rulebook = await rulebookOf(description, ownRules);
  const { setUp, ...chosen } = settingsOf(given, rulebook.offer)(seed);
  const openings = battles.map(({ scenario }) =>
    rulebook.game.createGame(scenario, {}, createRng(seed)),
  );
  const scenarios = battles.map((battle, i) => planned(battle, given.operands[i]!));
  const bots = parseBots(given.options.get('bots') ?? 'heuristic', (name) =>
    isModulePath(name) ? name : botNamed(name),
  );
  const { source, name, digest } = scenarios[0]!;
  const isOne = scenarios.length === 1;
  const plan: Plan = {
    hexfront: version,
    game: description.id,
    revision: openings[0]!.revision ?? FIRST_REVISION,
    source,
    name: isOne ? name : `${scenarios.length} scenarios`,
    digest: isOne ? digest : digestOf(scenarios.map((one) => one.digest).join()),
    scenarios,
    ruleModules,
    botModules: [...new Set(bots.filter(isModulePath))].map(moduleAt),
    bots,
    ...variantsOf(given, battles, rulebook, chosen),
    setUp,
    maxTurns: wholeNumber(given, 'max-turns', 1) ?? DEFAULT_MAX_TURNS,
    seed,
    games: wholeNumber(given, 'games', 1) ?? DEFAULT_GAMES,
  };
  const fault = faultOf(plan);
  if (fault) throw misuse(fault);
  const bench = await makeBench(
    plan,
    rulebook,
    battles.map(({ scenario }) => scenario),
  );
  if (ownRules.length > 0) refuseFaultyRules(bench);
  return bench;
}
