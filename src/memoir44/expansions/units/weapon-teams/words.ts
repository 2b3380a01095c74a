import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { weaponTeams } from './rule.js';

export const words: AddOnWords<typeof weaponTeams> = {
  en: { title: 'Weapon teams' },
  fr: { title: 'Armes d’appui' },
};
