import { lookUp } from './look-up.js';
import type { Language } from './words.js';

/** One of something for each language, so that leaving a language out is a type error. */
export type Translated<T> = Readonly<Record<Language, T>>;

/** The one for a language that a caller has named. */
export const inLanguage = <T>(translated: Translated<T>, language: Language): T =>
  lookUp(translated, language, 'language');
