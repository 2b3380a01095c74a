import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { desert } from './rule.js';

export const words: AddOnWords<typeof desert> = {
  en: {
    title: 'Desert warfare',
    summary:
      'Armour that takes ground after a close assault may move one more hex before its overrun.',
    actions: {
      'press-on': ({ unit, to }, { who, at }) => `press on to ${at(to)} with ${who(unit)}`,
    },
    prompts: {
      'press-on': 'Press on by one hex, or decline',
    },
  },
  fr: {
    title: 'Guerre du désert',
    summary:
      'Un blindé qui fait une prise de terrain après un combat rapproché peut avancer d’un hexagone de plus avant sa percée.',
    actions: {
      'press-on': ({ unit, to }, { who, towards }) => `poursuivre ${towards(to)} avec ${who(unit)}`,
    },
    prompts: {
      'press-on': 'Avancez encore d’un hexagone, ou passez',
    },
  },
};
