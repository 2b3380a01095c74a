import type { Refusal } from '../../core/errors.js';
import { COMMON_REFUSALS } from '../words/common-refusals.js';
import { findIn } from '../words/look-up.js';
import type { Lexicon } from './lexicon.js';

/** A refusal in words. Its own `reason`, which serves in English, already names any obstacle by its id. */
export function refusalText({ code, reason, rule, obstacle }: Refusal, lexicon: Lexicon): string {
  const { language, places, descriptions } = lexicon.book;
  const text =
    findIn(COMMON_REFUSALS[language], code) ?? lexicon.find('refusals', code, rule ? [rule] : []);
  if (!obstacle) return text ?? reason;
  const { terrain, name } = obstacle;
  const what = terrain === 'unit' ? descriptions.move.unit : lexicon.terrain(terrain).text;
  if (text === undefined && language !== 'en') return reason;
  return `${text ?? reason.replace(` (${terrain} on ${name})`, '')} (${what} ${places.on} ${name})`;
}
