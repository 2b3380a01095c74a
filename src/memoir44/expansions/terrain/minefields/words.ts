import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { minefields } from './rule.js';

export const words: AddOnWords<typeof minefields> = {
  en: {
    title: 'Minefields',
    actions: {
      'clear-mines': ({ unit }, { who }) => `clear the mines with ${who(unit)}`,
    },
    effects: {
      'decoy-medal': ({ who }) => `${en.does(who, 'score')} for finding a decoy minefield`,
      'mine-revealed': ({ who, on, count }) =>
        `${en.does(who, 'find')} ${count === 0 ? 'a decoy minefield' : `a minefield of strength ${count}`} ${on}`,
      'mines-set-off': ({ who, on }) => `${en.does(who, 'set')} off the mines ${on}`,
    },
    notes: {
      mines: (dice, { book }) =>
        dice === 'face-down'
          ? 'the strength of the mines is not known: they may be a decoy'
          : `the mines roll ${book.counted(dice, 'die', 'dice')} at an enemy that enters`,
      'decoy-medal': 'the first decoy uncovered in a minefield scores',
    },
  },
  fr: {
    title: 'Champs de mines',
    actions: {
      'clear-mines': ({ unit }, { who }) => `déminer avec ${who(unit)}`,
    },
    effects: {
      'decoy-medal': ({ who }) =>
        `${fr.is(who, 'récompensé')} pour la découverte d’un faux champ de mines`,
      'mine-revealed': ({ who, on, count }) =>
        `${fr.does(who, 'découvre')} ${count === 0 ? 'un faux champ de mines' : `un champ de mines de force ${count}`} ${on}`,
      'mines-set-off': ({ who, on }) => `${fr.does(who, 'déclenche')} les mines ${on}`,
    },
    refusals: {
      'must-clear-mines':
        'Dans un champ de mines ennemi, le génie doit déminer au lieu de combattre',
      'no-mines': 'Seule une unité de génie située dans un champ de mines ennemi peut le déminer',
    },
    notes: {
      mines: (dice, { book }) =>
        dice === 'face-down'
          ? 'la puissance des mines est inconnue : c’est peut-être un leurre'
          : `les mines attaquent avec ${book.counted(dice, 'dé')} l’ennemi qui entre`,
      'decoy-medal': 'le premier leurre découvert dans un champ de mines rapporte une médaille',
    },
  },
};
