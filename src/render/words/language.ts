import { HexfrontError } from '../../core/errors.js';
import { describeUnknownWord } from '../../core/parse.js';
import type { Language } from './words.js';

/** One of something for each language, so that leaving a language out is a type error. */
export type Translated<T> = Readonly<Record<Language, T>>;

/** The one for a language that a caller has named. */
export function inLanguage<T>(translated: Translated<T>, language: Language): T {
  if (typeof language === 'string' && Object.hasOwn(translated, language))
    return translated[language];
  const cause = describeUnknownWord(language, Object.keys(translated));
  throw new HexfrontError('invalid-argument', cause, 'language');
}
