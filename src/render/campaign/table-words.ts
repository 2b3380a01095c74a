import type { Refusal } from '../../core/errors.js';
import type { CampaignAction } from '../../fulda/campaign/actions.js';
import { requireScenarioNumber, requireSide } from '../../fulda/campaign/arguments.js';
import type { Battle, TurnEvent } from '../../fulda/campaign/battle-state.js';
import {
  nextBattles,
  type Campaign,
  type CampaignOutcome,
  type CampaignScope,
} from '../../fulda/campaign/campaign.js';
import type { CarryOver } from '../../fulda/campaign/carry-over.js';
import { EVENTS, type EventId, type EventTerms } from '../../fulda/campaign/events.js';
import type { BattleFacts, FactName } from '../../fulda/campaign/facts.js';
import type { LineId } from '../../fulda/campaign/lines.js';
import { BOOKLET, type ScenarioNumber } from '../../fulda/campaign/scenarios.js';
import { judgeIn, type Result } from '../../fulda/campaign/victory.js';
import type { Side } from '../../fulda/side.js';
import { label, sentence } from '../fulda/names.js';
import { printable } from '../text.js';
import { inLanguage, type Translated } from '../words/language.js';
import { lookUp, required } from '../words/look-up.js';
import type { Language } from '../words/words.js';
import { ENGLISH_CAMPAIGN } from './en/campaign.js';
import { ENGLISH_TABLE } from './en/table.js';
import { FRENCH_CAMPAIGN } from './fr/campaign.js';
import { FRENCH_TABLE } from './fr/table.js';
import type { CampaignPhrases, ForEachType, TablePhrases } from './phrases.js';
import { promptBetweenBattles, summaryOf } from './summary.js';

/** `fulda.campaign` in one language, for people who play at a table. Each string is plain text on one line. */
export interface FuldaTableWords {
  /** The language of every answer. */
  readonly language: Language;
  /** A side's name. */
  side(side: Side): string;
  /** A campaign's name, such as "The north campaign". */
  campaign(scope: CampaignScope): string;
  /** A line's name. */
  line(line: LineId): string;
  /** A battle's name, such as "Scenario 4, Shadows". */
  battle(scenario: ScenarioNumber): string;
  /** What a campaign or a battle waits for, or that it is over. */
  prompt(position: Campaign | Battle): string;
  /** An action as an order, for a button, with its D10 if it gives one. */
  action(action: CampaignAction): string;
  /** Why an action is refused. */
  refusal(refusal: Refusal): string;
  /** The label of a fact that `factsToReport` lists. */
  fact(name: FactName): string;
  /** The name of one of the booklet's events. */
  eventName(event: EventId): string;
  /** What an event does for the turn, with its numbers: a sentence for each of its terms. */
  eventTerms(event: EventId): string[];
  /** A side's entry in `battle.events` as a sentence: its roll, its event, and what that falls on. */
  event(side: Side, event: TurnEvent): string;
  /** A sentence for each line of a verdict. Give an entry of a campaign's `results`. */
  verdict(judged: {
    /** The final position. */
    readonly facts: BattleFacts;
  }): string[];
  /** What an earlier battle does to a force, as a sentence. */
  carryOver(carryOver: CarryOver): string;
  /** Who won a battle or a whole campaign, and by how much. */
  outcome(outcome: Result | CampaignOutcome): string;
  /** A sentence for each battle fought and each line decided, then for each carry-over or the final result. */
  summary(campaign: Campaign): string[];
}

function phraseFor<Item extends { readonly type: string }>(
  table: ForEachType<Item>,
  item: Item,
  place: string,
): string {
  lookUp<unknown>(table, required(item, place).type, `${place}.type`);
  return table[item.type as Item['type']](item);
}

function termsOf(phrases: TablePhrases, terms: EventTerms): string[] {
  const { subject, footMp, vehicleMp, activations, stillWithin, bans } = terms;
  return [
    subject && phrases.subjects[subject],
    footMp === null ? null : phrases.footMp(footMp),
    vehicleMp === null ? null : phrases.vehicleMp(vehicleMp),
    activations === null ? null : phrases.activations(activations),
    stillWithin === null ? null : phrases.stillWithin(stillWithin),
    ...bans.map((ban) => phrases.bans[ban]),
  ].filter((clause) => clause !== null);
}

function wordsFrom(language: Language, phrases: CampaignPhrases & TablePhrases): FuldaTableWords {
  function battleName(number: ScenarioNumber): string {
    requireScenarioNumber(number);
    return phrases.battle(number, BOOKLET[number].title);
  }
  function prompt(position: Campaign | Battle): string {
    if (!('steps' in required(position, 'position'))) {
      const campaign = position as Campaign;
      const open = nextBattles(campaign).length;
      return campaign.battle ? prompt(campaign.battle) : promptBetweenBattles(phrases, open);
    }
    const [step] = (position as Battle).steps;
    return step ? phraseFor(phrases.steps, step, 'steps[0]') : phrases.battleOver;
  }
  function action(given: CampaignAction): string {
    const { side, event } = required(given, 'action') as { side?: Side; event?: EventId | null };
    if (given.type === 'start-battle') return phrases.startBattle(battleName(given.scenario));
    if (side !== undefined) requireSide(side, 'action.side');
    if (given.type === 'draw-card' && event !== null) lookUp(EVENTS, event!, 'action.event');
    return phraseFor(phrases.actions, given, 'action');
  }
  const eventOf = (event: EventId) => lookUp(phrases.bookletEvents, event, 'event');

  return Object.freeze<FuldaTableWords>({
    language,
    side: (side) => lookUp(phrases.sides, side, 'side'),
    campaign: (scope) => label(lookUp(phrases.campaigns, scope, 'scope')),
    line: (line) => label(lookUp(phrases.lines, line, 'line')),
    battle: (scenario) => label(battleName(scenario)),
    prompt: (position) => label(prompt(position)),
    action: (given) => label(action(given)),
    refusal: (refusal) => printable(phrases.refusal(required(refusal, 'refusal'))),
    fact: (name) => label(lookUp(phrases.facts, name, 'name')),
    eventName: (event) => label(eventOf(event)[0]),
    eventTerms(event) {
      const [, effect] = eventOf(event);
      const terms = termsOf(phrases, EVENTS[event]);
      return (terms.length > 0 ? terms : [effect]).map(sentence);
    },
    event(side, rolled) {
      requireSide(side, 'side');
      const { d10, event, subject } = required(rolled, 'event');
      return sentence(phrases.rolled(side, d10, eventOf(event)[0], subject));
    },
    verdict: (judged) =>
      judgeIn(phrases.verdict, required(judged, 'judged').facts).lines.map(({ text }) => text),
    carryOver: (carried) => sentence(phrases.carryOver(required(carried, 'carryOver'))),
    outcome: (outcome) =>
      label(
        phrases.result(
          required(outcome, 'outcome'),
          'scale' in outcome ? outcome.scale : undefined,
        ),
      ),
    summary: (campaign) => summaryOf(phrases, campaign, battleName),
  });
}

const WORDS: Translated<FuldaTableWords> = {
  en: wordsFrom('en', { ...ENGLISH_CAMPAIGN, ...ENGLISH_TABLE }),
  fr: wordsFrom('fr', { ...FRENCH_CAMPAIGN, ...FRENCH_TABLE }),
};

/**
 * The words of `fulda.campaign` in a language. A bundle with them holds nothing of the game on the map.
 *
 * @throws `HexfrontError` `invalid-argument` for an unknown language. So do the methods, for an unknown id or type.
 */
export const fuldaTableWords = (language: Language): FuldaTableWords => inLanguage(WORDS, language);
