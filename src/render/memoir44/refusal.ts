import type { Refusal } from '../../core/errors.js';
import { COMMON_REFUSALS } from '../words/common-refusals.js';
import { findIn } from '../words/look-up.js';
import type { Lexicon } from './lexicon.js';

/** A refusal in words. Its own `reason`, which serves in English, already names any obstacle. */
export function refusalText({ code, reason, rule, obstacle }: Refusal, lexicon: Lexicon): string {
  const { language, places, descriptions } = lexicon.book;
  const text =
    findIn(COMMON_REFUSALS[language], code) ?? lexicon.find('refusals', code, rule ? [rule] : []);
  if (text === undefined || !obstacle) return text ?? reason;
  const { terrain, name } = obstacle;
  const what = terrain === 'unit' ? descriptions.move.unit : lexicon.terrain(terrain).text;
  return `${text} (${what} ${places.on} ${name})`;
}
