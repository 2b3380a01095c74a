import type { CompleteWords } from '../../engine.js';
import type { fortresses } from './rule.js';

const NUMBERS = ['zéro', 'un', 'deux', 'trois'];

export const words: CompleteWords<typeof fortresses> = {
  en: {},
  fr: {
    title: 'Forteresses',
    summary: ({ infantryProtection: dice }) =>
      `L’infanterie lance ${NUMBERS[dice] ?? dice} ${dice > 1 ? 'dés' : 'dé'} de moins contre une unité retranchée dans une forteresse.`,
  },
};
