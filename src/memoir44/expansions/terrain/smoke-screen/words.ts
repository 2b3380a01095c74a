import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { smokeScreen } from './rule.js';

export const words: AddOnWords<typeof smokeScreen> = {
  en: {
    title: 'Smoke screen',
    summary:
      'Before the game, one side may lay smoke on 3 adjoining hexes, which blocks sight until the end of its second turn.',
    actions: {
      'lay-smoke': ({ hex }, { on }) => `lay smoke ${on(hex)}`,
    },
    prompts: {
      'smoke-screen': 'Lay the smoke screen',
    },
  },
  fr: {
    title: 'Écran de fumée',
    summary:
      'Avant la partie, un camp peut enfumer 3 hexagones contigus, ce qui bloque la ligne de mire jusqu’à la fin de son deuxième tour.',
    actions: {
      'lay-smoke': ({ hex }, { on }) => `poser de la fumée ${on(hex)}`,
    },
    prompts: {
      'smoke-screen': 'Posez l’écran de fumée',
    },
    refusals: {
      'already-smoke': 'Il y a déjà de la fumée sur cet hexagone',
      'screen-unfinished': 'Un écran de fumée commencé doit être achevé',
    },
  },
};
