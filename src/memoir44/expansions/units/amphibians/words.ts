import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { amphibians } from './rule.js';

export const words: AddOnWords<typeof amphibians> = {
  en: { title: 'Amphibious units' },
  fr: { title: 'Unités amphibies' },
};
