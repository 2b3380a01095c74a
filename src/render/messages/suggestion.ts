import { isRecord } from '../../core/parse.js';
import { ENGLISH } from '../memoir44/en/index.js';
import { FRENCH } from '../memoir44/fr/index.js';
import { capitalise, printable } from '../text.js';
import type { Translated } from '../words/language.js';
import { findIn } from '../words/look-up.js';
import type { Language } from '../words/words.js';
import { CLASSES, FRONTS, KEYS, VALUES } from './terms.js';

type Values = Readonly<Record<string, unknown>>;

const VERBS: Translated<Readonly<Record<'add' | 'set' | 'remove' | 'none' | 'all', string>>> = {
  en: { add: 'add', set: 'change', remove: 'remove', none: 'none', all: 'all' },
  fr: { add: 'ajouter', set: 'modifier', remove: 'retirer', none: 'aucun', all: 'tout' },
};

/** The values of these keys are the author's text or a code, even if they spell a known word. */
const AS_WRITTEN: readonly string[] = ['name', 'nation'];

/** No import option is nested deeper. */
const DEEPEST = 6;

const entriesOf = (values: unknown): [string, unknown][] =>
  isRecord(values) ? Object.entries(values).filter(([, value]) => value !== undefined) : [];

/** One line for each change that import options make to a scenario. */
export function changesInWords(options: Values, language: Language): string[] {
  const book = language === 'fr' ? FRENCH : ENGLISH;
  const verbs = VERBS[language];
  const nameOf = (key: string): string => findIn(KEYS, key)?.[language] ?? key;

  const wordOf = (word: string): string =>
    findIn(book.sides, word) ??
    findIn(book.cards, word) ??
    (findIn(book.units, word) ?? findIn(book.terrain, word))?.text ??
    (findIn(VALUES, word) ?? findIn(CLASSES, word) ?? findIn(FRONTS, word))?.[language] ??
    word;

  function valueOf(value: unknown, depth: number): string {
    if (depth > DEEPEST) return '…';
    if (Array.isArray(value))
      return value.map((item) => valueOf(item, depth + 1)).join(', ') || verbs.none;
    if (isRecord(value)) return `(${termsOf(value, depth + 1)})`;
    if (value === null) return verbs.none;
    if (typeof value === 'boolean') return book.truth[`${value}`];
    return typeof value === 'string'
      ? wordOf(value)
      : typeof value === 'number'
        ? String(value)
        : '?';
  }

  function termOf([key, value]: [string, unknown], depth = 0): string {
    const isSwitch = value === true || (isRecord(value) && entriesOf(value).length === 0);
    if (isSwitch) return nameOf(key);
    const isText = typeof value === 'string' && AS_WRITTEN.includes(key);
    const text = isText ? value : valueOf(value, depth);
    return text.startsWith('(') ? `${nameOf(key)} ${text}` : book.labelled(nameOf(key), text);
  }

  const termsOf = (values: unknown, depth = 0): string =>
    entriesOf(values)
      .map((entry) => termOf(entry, depth))
      .join(language === 'fr' ? ' ; ' : '; ');

  function editOf(edit: unknown): string {
    const { add, where, set, remove } = isRecord(edit) ? edit : ({} as Values);
    const picked = `(${termsOf(add ?? remove ?? where) || verbs.all})`;
    if (add ?? remove) return `${add ? verbs.add : verbs.remove} ${picked}`;
    return `${verbs.set} ${picked} → ${termsOf(set)}`;
  }

  function linesOf([key, value]: [string, unknown]): string[] {
    if (key === 'accept') return [];
    if (key === 'specialRules' || key === 'sides')
      return entriesOf(value).map((entry) => termOf(entry));
    if (!Array.isArray(value)) return [termOf([key, value])];
    return value.map((edit) => book.labelled(nameOf(key), editOf(edit)));
  }

  return entriesOf(options)
    .flatMap(linesOf)
    .map((line) => printable(book.typeset(capitalise(line))));
}
