import type { BaseTerms } from '../../../memoir44/vocabulary.js';
import type { Table } from '../phrasebook.js';

export const prompts: Table<BaseTerms['decision']> = {
  ambush: 'Jouez une Embuscade, ou passez',
  battles: 'Combattez',
  bombard: 'Choisissez la prochaine cible à frapper',
  'choose-card': 'Jouez une carte',
  'keep-one': 'Défaussez l’une des deux cartes piochées',
  moves: 'Déplacez vos unités',
  orders: 'Activez des unités',
  overrun: 'Faites une percée de blindés, ou passez',
  retreat: 'Retraitez',
  'take-ground': 'Faites une prise de terrain, ou passez',
  targets: 'Désignez les cibles',
};
