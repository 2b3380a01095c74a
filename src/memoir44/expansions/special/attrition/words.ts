import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { attrition } from './rule.js';

export const words: AddOnWords<typeof attrition> = {
  en: {
    title: 'Attrition',
    summary:
      'A side under attrition rolls at the start of each of its turns, and each grenade takes a figure from a unit of its choice.',
    actions: { 'wear-down': ({ unit }, { who }) => `take a figure from ${who(unit)}` },
    prompts: { attrition: 'Choose the unit that loses a figure' },
    purposes: { attrition: 'for attrition' },
    causes: { attrition: 'to attrition' },
  },
  fr: {
    title: 'Attrition',
    summary:
      'Un camp soumis à l’attrition lance les dés au début de chacun de ses tours, et chaque grenade retire une figurine à l’unité de son choix.',
    actions: { 'wear-down': ({ unit }, { who }) => `affaiblir ${who(unit)} d’une figurine` },
    prompts: { attrition: 'Choisissez l’unité qui perd une figurine' },
    purposes: { attrition: 'pour l’attrition' },
    causes: { attrition: 'par attrition' },
  },
};
