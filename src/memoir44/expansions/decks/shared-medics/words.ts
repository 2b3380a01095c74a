import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { sharedMedics } from './rule.js';

export const words: AddOnWords<typeof sharedMedics> = {
  en: {
    title: 'Shared medics',
    summary:
      'Medics & Mechanics rolls 4 dice to share among units: each star or matching symbol restores a figure, and each unit treated is ordered.',
    actions: {
      treat: ({ unit }, { who }) => `treat ${who(unit)}`,
    },
    prompts: {
      'share-dice': 'Choose a unit to treat, or decline',
    },
    notes: {
      'shared-dice': (dice, { book }) =>
        `roll ${book.counted(dice, 'die', 'dice')}, and share them among your damaged units: its symbol or a star gives a unit a figure back, and an order`,
    },
  },
  fr: {
    title: 'Soins partagés',
    summary:
      'La carte de soins fait lancer 4 dés à répartir entre les unités : chaque étoile ou symbole de l’unité rend une figurine, et chaque unité soignée est activée.',
    actions: {
      treat: ({ unit }, { who }) => `soigner ${who(unit)}`,
    },
    prompts: {
      'share-dice': 'Choisissez une unité à soigner, ou passez',
    },
    refusals: {
      'no-matching-die': 'Aucun des dés restants ne montre une étoile ou le symbole de cette unité',
      'nothing-to-restore': 'Cette unité ne peut récupérer aucune figurine',
    },
    notes: {
      'shared-dice': (dice, { book }) =>
        `lancez ${book.counted(dice, 'dé')} à répartir entre vos unités affaiblies : son symbole ou une étoile rend une figurine à une unité, qui est alors activée`,
    },
  },
};
