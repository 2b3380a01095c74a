import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { growingHand } from './rule.js';

export const words: AddOnWords<typeof growingHand> = {
  en: { title: 'Growing hand' },
  fr: { title: 'Main croissante' },
};
