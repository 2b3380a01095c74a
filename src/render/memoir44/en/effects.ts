import type { BaseTerms } from '../../../memoir44/vocabulary.js';
import type { Table } from '../phrasebook.js';
import type { Report } from '../report.js';
import { does, its } from './grammar.js';
import { CARDS } from './names.js';

export const effects: Table<BaseTerms['effect'], (report: Report) => string> = {
  'battle-forfeited': ({ placed }) => `${does(placed, 'have')} moved too far to battle`,
  'fired-after-moving': ({ placed }) => `${does(placed, 'fire')} after moving`,
  'move-shortened': ({ placed }) => `${does(placed, 'have')} ${its(placed)} move cut short`,
  'target-out-of-range': ({ who, on }) => `the enemy ${on} is beyond the range of ${who.text}`,
};

export const purposes: Table<BaseTerms['purpose']> = {
  'confirm-hits': 'to confirm hits',
  'medics-and-mechanics': `for ${CARDS['medics-and-mechanics']}`,
  'their-finest-hour': `for ${CARDS['their-finest-hour']}`,
};

export const causes: Table<BaseTerms['cause']> = {
  hit: '',
  retreat: 'for want of a retreat',
};
