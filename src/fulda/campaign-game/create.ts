import * as v from 'valibot';
import { requireRng } from '../../core/chance.js';
import { deepFreeze } from '../../core/commit.js';
import type { Game } from '../../core/game.js';
import { fields, parseWith, word } from '../../core/parse.js';
import { createRng, type Rng } from '../../core/rng.js';
import { writtenChoice } from '../../core/rules/choice.js';
import { createCampaign } from '../campaign/campaign.js';
import type { FuldaTypes } from '../contract.js';
import { SIDES } from '../side.js';
import type { GameOptions } from '../tactics/create.js';
import { progressOf } from './progress.js';
import { parseCampaignScenario, writtenOut, type CampaignScenario } from './scenario.js';
import type { CampaignOptions, CampaignState } from './state.js';

/** The game that the battles are played with. */
export type BattleGame = Game<FuldaTypes>;

export const setUpSchema = word(['printed', 'ready-made']);

const optionsSchema = fields({
  setUp: v.optional(setUpSchema, 'printed'),
  chooser: v.optional(word(SIDES), 'nato'),
  houseRules: v.optional(v.unknown()),
  revision: v.optional(v.unknown()),
});

/** A campaign at its first stop. Its chance is all in its battles, so this draws none. */
export function openCampaign(
  battles: BattleGame,
  given: CampaignScenario,
  options: unknown,
): CampaignState {
  const { setUp, chooser, ...rules } = parseWith(
    optionsSchema,
    options ?? {},
    'invalid-argument',
    'options',
  );
  const scenario = writtenOut(parseCampaignScenario(given));
  // Only the battles' game knows its rules and revisions, so a battle is started and thrown away.
  const { houseRules, settings, revision } = battles.createGame(
    scenario.battles[0]!,
    rules as GameOptions,
    createRng(0),
  );
  const chosen = houseRules && { houseRules: writtenChoice({ houseRules, settings }) };
  return deepFreeze({
    viewer: null,
    scenario,
    options: { setUp, chooser, ...chosen } as CampaignState['options'],
    ...(revision !== undefined && { revision }),
    battle: null,
    ...progressOf(createCampaign(scenario.scope), null, false),
  });
}

export function createGame(
  battles: BattleGame,
  scenario: CampaignScenario,
  options: CampaignOptions,
  rng: Rng,
): CampaignState {
  requireRng(rng);
  return openCampaign(battles, scenario, options);
}

export const recordedOptions = (given: CampaignOptions, state: CampaignState): CampaignOptions => ({
  ...state.options,
  ...(given?.revision !== undefined && { revision: given.revision }),
});
