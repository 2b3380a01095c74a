import { openSeams } from '../../../rules/rule.js';
import { isItalian } from '../nationals.js';
import type { ItalianSeams } from './rule.js';

export const italianSeams = openSeams<ItalianSeams>({ hasMotorisedRetreat: isItalian });
