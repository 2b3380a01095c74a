import * as v from 'valibot';
import { isRecord, parseWith } from '../../core/parse.js';
import { quote } from '../../core/suggest.js';
import { SCENARIOS as campaigns } from '../../fulda/campaign-game/scenario.js';
import { scenarios as fuldaScenarios } from '../../fulda/tactics/scenario/bundled.js';
import type { ImportOptions } from '../../memoir44/scenario/amend.js';
import { scenarios as memoir44Scenarios } from '../../memoir44/scenario/bundled.js';
import { FRENCH_CAMPAIGN } from '../campaign/fr/campaign.js';
import { BATTLE_TITLES } from '../campaign/fr/titles.js';
import { SCENARIOS } from '../memoir44/fr/scenarios.js';
import { capitalise, printable } from '../text.js';
import { inLanguage, type Translated } from '../words/language.js';
import { findIn, required } from '../words/look-up.js';
import { readsAsOneOf, type ScenarioText } from '../words/same-text.js';
import type { Language } from '../words/words.js';
import { BRIEFINGS, LABELS } from './fr/briefings.js';
import { errorInFrench } from './fr/errors.js';
import { COLON } from './fr/grammar.js';
import { warningInFrench } from './fr/warnings.js';
import { changesInWords } from './suggestion.js';

/** What is said around a game of either kind, in one language. Each answer is plain text, never markup. */
export interface MessageWords {
  /** The language of every answer. */
  readonly language: Language;
  /** A warning of an import or an export, after its place and its hex. An unknown code gives its message. */
  warning(warning: {
    /** What kind of warning it is. */
    readonly code: string;
    /** The same in English. */
    readonly message: string;
  }): string;
  /** Whatever was thrown: its cause, its place and its specifics. An unknown code gives its message. */
  error(error: unknown): string;
  /** What a suggestion of `importM44` would do, in a line for each change. */
  suggestion(suggestion: {
    /** The changes that it makes. */
    readonly options: ImportOptions;
  }): string[];
  /** A scenario's name. Only a bundled scenario whose texts are unchanged is translated. */
  scenario(scenario: ScenarioText): string;
  /** Its briefing, translated likewise, with its line breaks. It is empty if there is none. */
  briefing(scenario: ScenarioText): string;
  /** The place names on its map, translated likewise. */
  labels(scenario: ScenarioText): NonNullable<ScenarioText['labels']>;
}

type Texts = Readonly<Record<string, string>>;

interface Phrases {
  readonly colon: string;
  readonly warning: (code: string, message: string, detail?: { kind: string }) => string;
  readonly error: (code: string, message: string, place?: string) => string;
  /** The bundled scenarios' names and briefings by their English names, and their labels by their English. */
  readonly bundled: Readonly<Record<'names' | 'briefings' | 'labels', Texts>>;
}

const CAMPAIGN_TITLES: Texts = Object.fromEntries(
  campaigns.map(({ name, scope }) => [name, capitalise(FRENCH_CAMPAIGN.campaigns[scope])]),
);

const PHRASES: Translated<Phrases> = {
  en: {
    colon: ':',
    warning: (_, message) => message,
    error: (_, message) => message,
    bundled: { names: {}, briefings: {}, labels: {} },
  },
  fr: {
    colon: COLON,
    warning: warningInFrench,
    error: errorInFrench,
    bundled: {
      names: { ...SCENARIOS, ...BATTLE_TITLES, ...CAMPAIGN_TITLES },
      briefings: BRIEFINGS,
      labels: LABELS,
    },
  },
};

const optionalText = () => v.optional(v.string());

const warningSchema = () =>
  v.object({
    code: v.string(),
    message: v.string(),
    place: optionalText(),
    hex: optionalText(),
    detail: v.optional(v.looseObject({ kind: v.string() })),
  });

const scenarioSchema = () =>
  v.object({
    name: v.string(),
    briefing: optionalText(),
    labels: v.optional(v.array(v.object({ hex: v.string(), text: v.string() }))),
  });

const argument = <Schema extends v.GenericSchema>(schema: Schema, value: unknown, place: string) =>
  parseWith(schema, required(value, place), 'invalid-argument', place);

/**
 * The words of warnings, errors, suggestions and scenarios' own texts in a language.
 *
 * @throws `HexfrontError` `invalid-argument` for an unknown language. So do the methods but `error`, for a malformed argument.
 */
export function messageWords(language: Language): MessageWords {
  const phrases = inLanguage(PHRASES, language);

  /** A scenario's texts, and a way to translate them that finds nothing unless they are ours. */
  function read(given: ScenarioText) {
    const scenario = argument(scenarioSchema(), given, 'scenario');
    const isOurs = readsAsOneOf([...memoir44Scenarios, ...fuldaScenarios, ...campaigns], scenario);
    const find = (table: keyof Phrases['bundled'], key: string) =>
      isOurs ? findIn(phrases.bundled[table], key) : undefined;
    return { ...scenario, find };
  }

  return Object.freeze<MessageWords>({
    language,
    warning(given) {
      const { code, message, place, hex, detail } = argument(warningSchema(), given, 'warning');
      const where = [place, hex].filter(Boolean).join(', ');
      const text = phrases.warning(code, message, detail);
      return printable(where ? `${where}${phrases.colon} ${text}` : text);
    },
    error(error) {
      const { code, message, place } = isRecord(error)
        ? error
        : ({ message: error } as Record<string, unknown>);
      if (typeof message !== 'string') return printable(quote(error));
      if (typeof code !== 'string') return printable(message);
      return printable(phrases.error(code, message, typeof place === 'string' ? place : undefined));
    },
    suggestion(given) {
      const { options } = required(given, 'suggestion');
      return changesInWords({ ...required(options, 'suggestion.options') }, language);
    },
    scenario(given) {
      const { name, find } = read(given);
      return printable(find('names', name) ?? name);
    },
    briefing(given) {
      const { name, briefing = '', find } = read(given);
      return (find('briefings', name) ?? briefing).split(/\r?\n/).map(printable).join('\n');
    },
    labels(given) {
      const { labels = [], find } = read(given);
      return labels.map(({ hex, text }) => ({
        hex,
        text: printable(find('labels', text) ?? text),
      }));
    },
  });
}
