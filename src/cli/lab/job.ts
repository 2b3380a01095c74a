import { botSchema } from '../../bots/arena.js';
import type { AsyncBot } from '../../bots/bot.js';
import { HexfrontError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { parseWith } from '../../core/parse.js';
import { createRng } from '../../core/rng.js';
import { measuredIn, placeOf } from '../../lab/design.js';
import { withRules } from '../../lab/rules.js';
import { playTrial, type Trial, type TrialSettings } from '../../lab/trial.js';
import { makeBot } from '../bots.js';
import { CliError } from '../errors.js';
import { blaming, exportsOf } from './modules.js';
import type { Rulebook } from './own-rules.js';
import { descriptionOf, settingsOfJob, type Plan } from './plan.js';

/** What a thread needs to play the games of a plan. */
export interface Bench extends Rulebook, Pick<TrialSettings, 'bots'> {
  readonly plan: Plan;
  readonly scenarios: readonly unknown[];
}

export interface Finished extends Trial {
  readonly job: number;
}

async function makerOf(plan: Plan, name: string, game: Game): Promise<Bench['bots'][number]> {
  const module = plan.botModules?.find(({ path }) => path === name);
  if (!module) return () => makeBot(name, game);
  const exported = (await exportsOf(module)).default;
  if (typeof exported === 'function') return () => (exported as (game: Game) => AsyncBot)(game);
  if (exported === undefined)
    throw new CliError(`${name}: It exports no bot. Write: export default (game) => ({ choose })`);
  await blaming(name, () => parseWith(botSchema, exported, 'invalid-argument'));
  return () => exported as AsyncBot;
}

export async function makeBench(
  plan: Plan,
  rulebook: Rulebook,
  scenarios: readonly unknown[],
): Promise<Bench> {
  const bots = await Promise.all(plan.bots.map((name) => makerOf(plan, name, rulebook.game)));
  return { ...rulebook, plan, scenarios, bots };
}

function optionsOf({ plan, offer }: Bench, job: number): unknown {
  const settings = settingsOfJob(plan, job, offer);
  const options = descriptionOf(plan).gameOptions(settings);
  return settings.houseRules.length > 0 ? withRules(options, settings) : options;
}

/** Opens a game of each variant, since a rule's amendments are checked only once it is in force. */
export function refuseFaultyRules(bench: Bench): void {
  const { plan, game, scenarios } = bench;
  for (let job = 0; job < plan.variants.length; job++) {
    const { scenario, seed } = placeOf(plan, job);
    try {
      game.createGame(scenarios[scenario], optionsOf(bench, job), createRng(seed));
    } catch (error) {
      // Any other failure may be this seed's alone, and the run reports it with the seed.
      if (error instanceof HexfrontError && error.code === 'invalid-rule') throw error;
    }
  }
}

/** Plays one game of a plan. */
export async function playJob(bench: Bench, job: number): Promise<Finished> {
  const { plan, game, scenarios, bots } = bench;
  const { scenario, variant, seed } = placeOf(plan, job);
  const trial = await playTrial(game, {
    scenario: scenarios[scenario],
    options: optionsOf(bench, job),
    measured: measuredIn(plan, variant),
    maxTurns: plan.maxTurns,
    bots,
    seed,
  });
  return { job, ...trial };
}
