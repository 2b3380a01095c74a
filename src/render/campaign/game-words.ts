import { refuseArgument } from '../../core/guards.js';
import { quote } from '../../core/suggest.js';
import { battleInProgress, requirePosition } from '../../fulda/campaign-game/play.js';
import { bundledName, type CampaignScenario } from '../../fulda/campaign-game/scenario.js';
import type { CampaignPosition, FuldaCampaignTypes } from '../../fulda/campaign-game/state.js';
import type { ScenarioNumber } from '../../fulda/campaign/scenarios.js';
import { label, sentence } from '../fulda/names.js';
import { fuldaWords } from '../fulda/words.js';
import { printable } from '../text.js';
import { inLanguage, type Translated } from '../words/language.js';
import { lookUp, required } from '../words/look-up.js';
import type { Language, Words } from '../words/words.js';
import { ENGLISH_CAMPAIGN } from './en/campaign.js';
import { FRENCH_CAMPAIGN } from './fr/campaign.js';
import type { CampaignPhrases } from './phrases.js';
import { promptBetweenBattles, summaryOf } from './summary.js';

/** A Fulda campaign on the map, in one language. Within a battle it says what `fuldaWords` says. */
export interface FuldaCampaignWords extends Words<FuldaCampaignTypes> {
  /** A campaign's name. Only those of the bundled ones are translated. */
  name(scenario: CampaignScenario): string;
  /** A sentence for each line of the last battle's verdict. It is empty until a battle is over. */
  verdict(position: CampaignPosition): string[];
  /** A sentence for each battle fought and each line decided, then for each carry-over or the final result. */
  summary(position: CampaignPosition): string[];
}

function wordsFrom(language: Language, phrases: CampaignPhrases): FuldaCampaignWords {
  const battleWords = fuldaWords(language);

  function battleName({ scenario }: CampaignPosition, number: ScenarioNumber): string {
    const battle = scenario.battles.find((one) => one.number === number);
    if (!battle) refuseArgument(`There is no scenario ${quote(number)} in this campaign`);
    return phrases.battle(number, battle.name);
  }
  const battleOf = ({ battle }: CampaignPosition) =>
    battle ?? refuseArgument('No battle of this campaign has begun');

  return Object.freeze<FuldaCampaignWords>({
    language,
    side: (side) => battleWords.side(side),
    refusal: (refusal) => battleWords.refusal(refusal),
    outcome: (outcome) => battleWords.outcome(outcome),
    prompt(position) {
      const battle = battleInProgress(position);
      if (battle) return battleWords.prompt(battle);
      const { viewer, options, nextBattles } = position;
      const waits = nextBattles.length > 0 && (viewer ?? options.chooser) !== options.chooser;
      return label(
        waits
          ? phrases.waitingFor(options.chooser)
          : promptBetweenBattles(phrases, nextBattles.length),
      );
    },
    action(position, action) {
      requirePosition(position);
      required(action, 'action');
      return action.type === 'start-battle'
        ? label(phrases.startBattle(battleName(position, action.scenario)))
        : battleWords.action(battleOf(position), action);
    },
    event(position, event) {
      requirePosition(position);
      required(event, 'event');
      switch (event.type) {
        case 'battle-started':
          return sentence(phrases.battleStarted(battleName(position, event.scenario)));
        case 'carried-over':
          return sentence(phrases.carriedOver(phrases.carryOver(event.carryOver)));
        case 'battle-ended':
          return sentence(
            phrases.battleEnded(battleName(position, event.scenario), phrases.result(event.result)),
          );
        case 'line-ended':
          return sentence(phrases.lineEnded(event.line, event.winner));
        case 'campaign-ended':
          return sentence(
            phrases.campaignEnded(phrases.result(event.outcome, event.outcome.scale)),
          );
        default:
          return battleWords.event(battleOf(position), event);
      }
    },
    name(scenario) {
      const { name, scope } = required(scenario, 'scenario');
      const translated = lookUp(phrases.campaigns, scope, 'scenario.scope');
      return name === bundledName(scope) ? label(translated) : printable(name);
    },
    verdict(position) {
      requirePosition(position);
      const last = position.campaign.results.at(-1);
      return last ? battleWords.verdict(last) : [];
    },
    summary(position) {
      requirePosition(position);
      return summaryOf(phrases, position.campaign, (number) => battleName(position, number));
    },
  });
}

const WORDS: Translated<FuldaCampaignWords> = {
  en: wordsFrom('en', ENGLISH_CAMPAIGN),
  fr: wordsFrom('fr', FRENCH_CAMPAIGN),
};

/**
 * The words of `hexfront/fulda/campaign` in a language.
 *
 * @throws `HexfrontError` `invalid-argument` for an unknown language. So do the methods, for an unknown id or type.
 */
export const fuldaCampaignWords = (language: Language): FuldaCampaignWords =>
  inLanguage(WORDS, language);
