import { refusal as anyRefusal, type Refusal } from '../core/errors.js';
import type { Term } from './rules/terms.js';
import type { BaseTerms } from './vocabulary.js';

export type { Refusal };

/** A refusal whose code is the base game's, or is listed in those terms. */
export const refusal: <T = never>(
  code: NoInfer<Term<T | BaseTerms, 'refusal'>> & string,
  reason: string,
) => Refusal = anyRefusal;
