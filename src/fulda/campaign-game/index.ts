/**
 * The campaigns of Fulda 1985 as a `Game`, played on the map from the first battle to the last.
 *
 * @module hexfront/fulda/campaign
 */

import * as fulda from '../index.js';
import { createFuldaCampaign, type FuldaCampaignGame } from './game.js';

export { createFuldaCampaign, type FuldaCampaignGame };
export type { CampaignScenario } from './scenario.js';
export type {
  CampaignEvent,
  CampaignGameAction,
  CampaignOptions,
  CampaignPosition,
  CampaignState,
  CampaignView,
  FuldaCampaignTypes,
  StartBattle,
} from './state.js';

/** The campaigns, with their battles played by `fulda`. */
export const fuldaCampaign: FuldaCampaignGame = /* @__PURE__ */ createFuldaCampaign(fulda);
