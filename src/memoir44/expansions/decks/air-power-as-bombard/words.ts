import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { airPowerAsBombard } from './rule.js';

export const words: AddOnWords<typeof airPowerAsBombard> = {
  en: {
    title: 'Air Power as Artillery Bombard',
    summary: 'The Air Power card orders artillery, exactly as Artillery Bombard does.',
  },
  fr: {
    title: 'Attaque aérienne jouée en Tir d’artillerie',
    summary: 'La carte Attaque aérienne active l’artillerie, exactement comme Tir d’artillerie.',
  },
};
