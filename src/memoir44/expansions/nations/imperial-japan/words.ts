import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { imperialJapan } from './rule.js';

export const words: AddOnWords<typeof imperialJapan> = {
  en: {
    title: 'Imperial Japanese Army',
    summary:
      'Japanese infantry must ignore one flag, rolls one more die in close assault at full strength, and may move 2 hexes and still close assault.',
    notes: {
      'stands-firm': (count, { book }) =>
        `must ignore ${book.counted(count, 'flag')}, and one more where its terrain allows one`,
      'full-strength-dice': (count, { book }) =>
        `at full strength, adds ${book.counted(count, 'die', 'dice')} in close assault`,
      charges: (count, { book }) =>
        `may move ${book.counted(count, 'hex', 'hexes')} and still battle, in close assault only`,
    },
  },
  fr: {
    title: 'Armée impériale japonaise',
    summary:
      'L’infanterie japonaise doit ignorer un drapeau, lance un dé de plus en combat rapproché à effectif complet, et peut avancer de 2 hexagones puis attaquer en combat rapproché.',
    notes: {
      'stands-firm': (count, { book }) =>
        `doit ignorer ${book.counted(count, 'drapeau', 'drapeaux')}, et un de plus si son terrain le permet`,
      'full-strength-dice': (count, { book }) =>
        `à effectif complet, ajoute ${book.counted(count, 'dé')} en combat rapproché`,
      charges: (count, { book }) =>
        `peut parcourir ${book.counted(count, 'hexagone')} et combattre, en combat rapproché seulement`,
    },
  },
};
