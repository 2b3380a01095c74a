import * as v from 'valibot';
import { HexfrontError, IllegalActionError } from '../../core/errors.js';
import { readJson } from '../../core/json.js';
import { checkFormat, fields, listOf, parseWith, whole } from '../../core/parse.js';
import type { Rng } from '../../core/rng.js';
import { battleActionSchema, LONGEST_LIST, type CampaignAction } from './actions.js';
import { scenarioNumberSchema } from './arguments.js';
import {
  applyCampaignAction,
  createCampaign,
  requireCampaign,
  scopeSchema,
  type Campaign,
} from './campaign.js';
import { factsSchema } from './facts.js';
import { SCENARIO_NUMBERS } from './scenarios.js';

const FORMAT = 'hexfront-fulda-campaign';
const VERSION = 1;

/** Versioned JSON that holds a campaign, with its battle in progress. */
export function saveCampaign(campaign: Campaign): string {
  requireCampaign(campaign);
  const { scope, results, battle } = campaign;
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    scope,
    reports: results.map(({ facts }) => facts),
    battle: battle && { scenario: battle.scenario, history: battle.history },
  });
}

const saveSchema = fields({
  format: v.string(),
  version: whole(1, VERSION),
  scope: scopeSchema,
  reports: listOf(factsSchema, SCENARIO_NUMBERS.length),
  battle: v.nullable(
    fields({ scenario: scenarioNumberSchema, history: listOf(battleActionSchema, LONGEST_LIST) }),
  ),
});

/** Applies an action of a save, which is `invalid-save` at that place if it is refused. */
export function replay(campaign: Campaign, action: CampaignAction, place: string): Campaign {
  const noDice: Rng = {
    int() {
      throw new HexfrontError('invalid-save', 'The dice of this action are missing', place);
    },
  };
  try {
    return applyCampaignAction(campaign, action, noDice);
  } catch (error) {
    if (!(error instanceof IllegalActionError)) throw error;
    throw new HexfrontError('invalid-save', error.reason, place);
  }
}

/**
 * The frozen campaign that `saveCampaign` wrote. A save holds only what the players reported, and
 * is played again through the rules, so it cannot give a state that play could not reach.
 */
export function loadCampaign<C extends Campaign = Campaign>(text: string | Uint8Array): C {
  const json = readJson(text);
  checkFormat(json, FORMAT, VERSION);
  const { scope, reports, battle } = parseWith(saveSchema, json, 'invalid-save');
  let campaign = createCampaign(scope);
  for (const [index, facts] of reports.entries()) {
    campaign = replay(campaign, { type: 'report', facts }, `reports[${index}]`);
  }
  if (battle === null) return campaign as C;
  const { scenario, history } = battle;
  campaign = replay(campaign, { type: 'start-battle', scenario }, 'battle.scenario');
  for (const [index, action] of history.entries()) {
    const place = `battle.history[${index}]`;
    if (action.type === 'report') {
      throw new HexfrontError('invalid-save', 'A battle in progress has no report', place);
    }
    campaign = replay(campaign, action, place);
  }
  return campaign as C;
}
