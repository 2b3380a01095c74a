import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { slowArmour } from './rule.js';

export const words: AddOnWords<typeof slowArmour> = {
  en: { title: 'Slow armour' },
  fr: { title: 'Blindés lents' },
};
