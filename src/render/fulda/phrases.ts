import type { Refusal } from '../../core/errors.js';
import type { VerdictPhrases } from '../../fulda/campaign/verdict-phrases.js';
import type {
  Action,
  Assumption,
  BlockId,
  campaign,
  CardId,
  CounterKind,
  ForceId,
  GameEvent,
  LocationKind,
  Modifier,
  NoEffect,
  Pending,
  Position,
  RosterEntry,
  Side,
} from '../../fulda/index.js';
import type { OwnName } from '../../fulda/tactics/seams/own-names.js';
import type { Describers } from './describing.js';

/** A phrase for each `type` of a union, so that leaving one out is a type error. */
export type ByType<Union extends { readonly type: string }> = {
  readonly [T in Union['type']]: (item: Union & { readonly type: T }, position: Position) => string;
};

export type Table<Key extends string, Entry = string> = Readonly<Record<Key, Entry>>;

export type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;

/** What a side is asked. */
export type Decision = Extract<Pending, { side: Side }>;

/** The decisions in which `decline` is a choice, and has a meaning of its own. */
export type Declinable = Exclude<
  Decision['type'],
  | 'place-blanks'
  | 'place-counters'
  | 'deploy'
  | 'adjust-support'
  | 'choose-start'
  | 'fall-back'
  | 'bail-out'
>;

/** All that a language must supply. A clause has no capital and no full stop of its own. */
export interface Phrases {
  readonly sides: Table<Side>;
  readonly cards: Table<Exclude<CardId, OwnName> | 'hidden'>;
  readonly terrain: Table<LocationKind | CounterKind | 'unknown'>;
  readonly modifiers: Table<Exclude<Modifier['kind'], OwnName>>;
  /** Follows a term that rests on a secret. */
  readonly assumed: string;
  readonly assumptions: Table<Assumption>;
  readonly bookletEvents: Table<campaign.EventId, readonly [name: string, effect: string]>;
  readonly actions: ByType<Action>;
  readonly events: ByType<GameEvent>;
  readonly prompts: ByType<Decision>;
  readonly verdict: VerdictPhrases;
  readonly describers: Describers;
  readonly battleOver: string;
  readonly hiddenBlock: string;
  waitingFor(side: Side): string;
  block(position: Position, block: BlockId): string;
  blockType(entry: RosterEntry): string;
  force(position: Position, force: ForceId): string;
  refusal(refusal: Refusal): string;
  noEffect(noEffect: NoEffect): string;
  result(result: campaign.Result, scale?: campaign.CampaignOutcome['scale']): string;
  carryOver(carried: campaign.CarryOver): string;
}
