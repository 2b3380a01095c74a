import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { airPowerAsBombard } from './rule.js';

export const words: AddOnWords<typeof airPowerAsBombard> = {
  en: { title: 'Air Power as Artillery Bombard' },
  fr: { title: 'Attaque aérienne jouée en Tir d’artillerie' },
};
