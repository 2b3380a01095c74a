import type { Refusal } from '../../core/errors.js';
import type { CampaignAction } from '../../fulda/campaign/actions.js';
import type { BattleStep } from '../../fulda/campaign/battle-state.js';
import type { CampaignScope } from '../../fulda/campaign/campaign.js';
import type { Ban } from '../../fulda/campaign/events.js';
import type { FactName } from '../../fulda/campaign/facts.js';
import type { LineId } from '../../fulda/campaign/lines.js';
import type { ScenarioNumber } from '../../fulda/campaign/scenarios.js';
import type { Side } from '../../fulda/side.js';
import type { Phrases, Table } from '../fulda/phrases.js';

/** A phrase for each `type` of a union, so that leaving one out is a type error. */
export type ForEachType<Union extends { readonly type: string }> = {
  readonly [T in Union['type']]: (item: Union & { readonly type: T }) => string;
};

/** What a language says of a campaign, on the map or at a table. A clause has no capital and no full stop. */
export interface CampaignPhrases extends Pick<
  Phrases,
  'verdict' | 'result' | 'carryOver' | 'waitingFor'
> {
  readonly campaigns: Table<CampaignScope>;
  readonly lines: Table<LineId>;
  readonly chooseBattle: string;
  readonly startNextBattle: string;
  readonly campaignOver: string;
  readonly nothingCarried: string;
  /** Such as "scenario 1, Lunch at Frankfurt". The phrases below take what it gives. */
  battle(number: ScenarioNumber, title: string): string;
  startBattle(battle: string): string;
  battleStarted(battle: string): string;
  battleEnded(battle: string, result: string): string;
  carriedOver(carryOver: string): string;
  lineEnded(line: LineId, winner: Side | null): string;
  campaignEnded(result: string): string;
}

/** What a language says besides, to people who play at a table. */
export interface TablePhrases extends Pick<Phrases, 'sides' | 'bookletEvents' | 'battleOver'> {
  readonly facts: Table<FactName>;
  readonly steps: ForEachType<BattleStep>;
  readonly actions: ForEachType<Exclude<CampaignAction, { type: 'start-battle' }>>;
  readonly bans: Table<Ban>;
  readonly subjects: Table<'force' | 'vehicle'>;
  footMp(most: number): string;
  vehicleMp(most: number): string;
  activations(count: number): string;
  stillWithin(distance: number): string;
  rolled(side: Side, d10: number, event: string, subject: string | null): string;
  refusal(refusal: Refusal): string;
}
