import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { caveTunnels } from './rule.js';

export const words: AddOnWords<typeof caveTunnels> = {
  en: { title: 'Cave tunnels' },
  fr: { title: 'Voies souterraines' },
};
