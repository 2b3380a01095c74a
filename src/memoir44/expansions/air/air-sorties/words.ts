import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import { AIRCRAFT_NAMES } from '../../../../render/memoir44/facts.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { airSorties } from './rule.js';

export const words: AddOnWords<typeof airSorties> = {
  en: {
    title: 'Air sorties',
    summary:
      'An Air Sortie card, played alone or with a section card, brings on or orders an aircraft, and Air Power acts as one played alone.',
    actions: {
      sortie: (sortie, { who }) =>
        `fly a sortie with ${'unit' in sortie ? who(sortie.unit) : `the ${AIRCRAFT_NAMES[sortie.model]}`}`,
      enter: ({ hex }, { at }) => `bring the aircraft in over ${at(hex)}`,
    },
    prompts: {
      'air-entry': 'Choose where the aircraft comes in',
    },
    effects: {
      'gains-air-sortie': ({ who, card }) => `${en.does(who, 'gain')} an ${card('air-sortie')}`,
    },
  },
  fr: {
    title: 'Sorties aériennes',
    summary:
      'Une carte Sortie aérienne, jouée seule ou avec une carte de section, fait entrer ou active un avion, et Attaque aérienne en tient lieu, jouée seule.',
    actions: {
      sortie: (sortie, { who }) =>
        `faire une sortie avec ${'unit' in sortie ? who(sortie.unit) : `le ${AIRCRAFT_NAMES[sortie.model]}`}`,
      enter: ({ hex }, { on }) => `faire entrer l’avion ${on(hex)}`,
    },
    prompts: {
      'air-entry': 'Choisissez par où entre l’avion',
    },
    effects: {
      'gains-air-sortie': ({ who, card }) =>
        `${fr.does(who, 'reçoit', 'reçoivent')} une ${card('air-sortie')}`,
    },
    refusals: {
      'no-sortie':
        'Une sortie demande le jour et une carte Sortie aérienne, seule ou avec une carte de section',
      'not-an-edge': 'Un avion entre par un hexagone de bord des sections de la carte',
      'wrong-aircraft': 'La sortie ne peut pas envoyer cet avion pour le moment',
    },
  },
};
