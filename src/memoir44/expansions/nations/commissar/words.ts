import { actions as enBase } from '../../../../render/memoir44/en/actions.js';
import * as en from '../../../../render/memoir44/en/grammar.js';
import { actions as frBase } from '../../../../render/memoir44/fr/actions.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { commissar } from './rule.js';

export const words: AddOnWords<typeof commissar> = {
  en: {
    title: 'Political commissar',
    summary:
      'The side with a commissar chooses each card a turn ahead, with a few exceptions, such as Ambush and Counter-Attack.',
    actions: {
      'commit-card': (action, { card }) => `commit ${card(action.card)} for next turn`,
      // The base game's action, with one more field.
      'play-card': (action, scene) =>
        enBase['play-card'](action, scene) + (action.fromHand ? ' from the hand' : ''),
    },
    prompts: {
      'commit-card': 'Commit a card for your next turn',
    },
    effects: {
      'card-committed': ({ who }) =>
        `${en.does(who, 'commit')} a card for ${en.its(who)} next turn`,
    },
    notes: {
      'skips-commissar': 'it may be played straight from the hand',
    },
  },
  fr: {
    title: 'Commissaire politique',
    summary:
      'Le camp du commissaire choisit chaque carte un tour à l’avance, à quelques exceptions près, comme Embuscade et Contre-attaque.',
    actions: {
      'commit-card': (action, { card }) => `réserver ${card(action.card)} pour le prochain tour`,
      // The base game's action, with one more field.
      'play-card': (action, scene) =>
        frBase['play-card'](action, scene) + (action.fromHand ? ' depuis la main' : ''),
    },
    prompts: {
      'commit-card': 'Choisissez la carte de votre prochain tour',
    },
    effects: {
      'card-committed': ({ who }) =>
        `${fr.does(who, 'réserve')} une carte pour ${fr.its(who, 'son')} prochain tour`,
    },
    refusals: {
      'card-not-committed':
        'Seule la carte placée sous le jeton peut être jouée, ou bien une Reconnaissance ou une Contre-attaque prise dans la main',
    },
    notes: {
      'skips-commissar': 'elle peut être jouée directement depuis la main',
    },
  },
};
