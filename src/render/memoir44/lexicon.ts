import { remembered } from '../../core/remembered.js';
import { OFFICIAL } from '../../memoir44/events.js';
import type { Position, Unit } from '../../memoir44/state.js';
import type { Translated } from '../words/language.js';
import { findIn, lookUp } from '../words/look-up.js';
import { tankClass, TANKS } from './armour-class.js';
import { ENGLISH } from './en/index.js';
import { FRENCH } from './fr/index.js';
import { libraryRule, ownRulesOf, type Contents } from './given-game.js';
import { ownNames, ownPhrases } from './own-words.js';
import type { Noun, Phrasebook } from './phrasebook.js';
import type { Entries, PhraseTables, RulePhrases } from './rule-phrases.js';
import { RULE_WORDS } from './rule-words.js';

/** One language's words for one game: the base game's, the library's, and its own rules'. */
export interface Lexicon {
  readonly book: Phrasebook;
  readonly unitType: (type: string) => Noun;
  /** A unit's type, with a tank's class if the position's rules give it one. */
  readonly unitKind: (position: Position, unit: Pick<Unit, 'type' | 'traits'>) => Noun;
  /** The same, with its side. */
  readonly unit: (position: Position, unit: Unit) => Noun;
  readonly terrain: (kind: string) => Noun;
  readonly card: (card: string) => string;
  /** The name of a card or of a terrain. */
  readonly source: (source: string) => string;
  /** A rule's name, or else its id. */
  readonly title: (rule: string) => string;
  readonly summary: (rule: string) => RulePhrases['summary'];
  /** What follows a phrase to credit a rule. The base game needs no credit. */
  readonly credit: (rule: string) => string;
  /** A word's entry. Those rules are asked first, since two rules may use one word. */
  readonly find: <Kind extends keyof Entries>(
    kind: Kind,
    word: string,
    rules: readonly string[],
  ) => Entries[Kind] | undefined;
  /** The same, for a word that a caller has given as the argument `place`. */
  readonly get: <Kind extends keyof Entries>(
    kind: Kind,
    word: string,
    rules: readonly string[],
    place: string,
  ) => Entries[Kind];
}

// Each words.ts is held to its own rule's terms, which are stricter than this.
const LIBRARY = RULE_WORDS as Readonly<Record<string, Translated<RulePhrases>>>;

const joined = <T>(tables: readonly (Readonly<Record<string, T>> | undefined)[]) =>
  Object.assign({}, ...tables) as Readonly<Record<string, T>>;

function makeLexicon(book: Phrasebook, contents: Contents): Lexicon {
  const ownRules = ownRulesOf(contents);
  const library = Object.entries(LIBRARY).map(([id, words]) => [id, words[book.language]] as const);
  const own = ownRules.map((rule) => [rule.id, ownPhrases(book, rule)] as const);
  const byRule = new Map<string, RulePhrases>([[OFFICIAL, book.base], ...library, ...own]);

  // The library's rules report one another's effects, and give one another's refusals.
  const common = [book.base, ...library.map(([, phrases]) => phrases)];
  const all = [...own.map(([, phrases]) => phrases), ...common];
  const shared: Required<PhraseTables> = {
    actions: joined(all.map(({ actions }) => actions)),
    prompts: joined(all.map(({ prompts }) => prompts)),
    effects: joined(common.map(({ effects }) => effects)),
    purposes: joined(common.map(({ purposes }) => purposes)),
    causes: joined(common.map(({ causes }) => causes)),
    // A note belongs to its rule alone.
    notes: {},
    refusals: joined(common.map(({ refusals }) => refusals)),
  };
  const tableOf = <Kind extends keyof Entries>(tables: PhraseTables | undefined, kind: Kind) =>
    (tables?.[kind] ?? {}) as Readonly<Record<string, Entries[Kind]>>;
  const find: Lexicon['find'] = (kind, word, rules) => {
    for (const rule of rules) {
      const entry = findIn(tableOf(byRule.get(rule), kind), word);
      if (entry !== undefined) return entry;
    }
    return findIn(tableOf(shared, kind), word);
  };

  const names = [book, ...ownRules.map((rule) => ownNames(book, rule))];
  const units = joined<Noun>(names.map(({ units }) => units));
  const terrain = joined<Noun>(names.map(({ terrain }) => terrain));
  const cards = joined<string>(names.map(({ cards }) => cards));
  const unitType = (type: string): Noun => lookUp(units, type, 'unit.type');
  const ownTanks = ownRules.flatMap(({ units = {} }) =>
    Object.keys(units).filter((type) => units[type]!.class === 'armour'),
  );
  const tanks = new Set([...TANKS, ...ownTanks]);
  const unitKind: Lexicon['unitKind'] = (position, unit) => {
    const armourClass = tanks.has(unit.type) && tankClass(position, unit);
    return armourClass ? book.ofClass(armourClass, unitType(unit.type)) : unitType(unit.type);
  };
  // The English titles of the library's house rules are in the rules themselves.
  const title = (id: string): string => byRule.get(id)?.title ?? libraryRule(id)?.title ?? id;

  return {
    book,
    unitType,
    unitKind,
    unit: (position, unit) => book.ownedBy(unit.side, unitKind(position, unit)),
    terrain: (kind) => lookUp(terrain, kind, 'kind'),
    card: (card) => lookUp(cards, card, 'card'),
    source: (source) => findIn(cards, source) ?? lookUp(terrain, source, 'source').text,
    title,
    summary: (id) => byRule.get(id)?.summary,
    credit: (rule) => (rule === OFFICIAL ? '' : book.credit(title(rule))),
    find,
    get: (kind, word, rules, place) =>
      find(kind, word, rules) ?? lookUp(tableOf(shared, kind), word, place),
  };
}

/** For each language, the lexicon of a game's rules. */
export const LEXICONS: Translated<(contents: Contents) => Lexicon> = {
  en: remembered((contents: Contents) => makeLexicon(ENGLISH, contents)),
  fr: remembered((contents: Contents) => makeLexicon(FRENCH, contents)),
};
