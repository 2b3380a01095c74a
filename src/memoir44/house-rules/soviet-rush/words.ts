import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { sovietRush } from './rule.js';

const DIRECTIONS = {
  east: 'l’est',
  'north-east': 'le nord-est',
  'north-west': 'le nord-ouest',
  west: 'l’ouest',
  'south-west': 'le sud-ouest',
  'south-east': 'le sud-est',
};

export const words: HouseRuleWords<typeof sovietRush> = {
  en: {
    actions: {
      'move-rush': ({ unit, hexes, direction }, { who }) =>
        `rush ${en.counted(hexes, 'hex', 'hexes')} ${direction} with the formation of ${who(unit)}`,
      'start-rush': ({ unit }, { who }) => `start a rush with ${who(unit)}`,
      'join-rush': ({ unit }, { who }) => `add ${who(unit)} to the rush`,
      'order-rush': () => 'order the rush',
    },
    prompts: {
      'form-rush': 'Form the line of the rush',
    },
    effects: {
      'joined-rush': ({ placed }) => `${en.does(placed, 'join')} the rush`,
      'rush-ordered': ({ who, count }) =>
        `${en.does(who, 'lead')} a rush of ${en.counted(count, 'unit')}`,
    },
    notes: {
      rushing: 'part of a rush',
    },
  },
  fr: {
    title: 'Ruée soviétique',
    summary: ({ unitsPerOrder, hexes, dice }) =>
      `Une ligne d’infanterie soviétique, activée à raison ${unitsPerOrder === 1 ? 'd’une unité' : `de ${fr.spelled(unitsPerOrder, 'unité')}`} par ordre, avance de ${fr.counted(hexes, 'hexagone')} en formation, puis attaque en combat rapproché avec ${fr.counted(dice, 'dé')}.`,
    actions: {
      'move-rush': ({ unit, hexes, direction }, { who }) =>
        `avancer de ${fr.counted(hexes, 'hexagone')} vers ${DIRECTIONS[direction]} avec la ruée ${fr.of(who(unit))}`,
      'start-rush': ({ unit }, { who }) => `former une ruée avec ${who(unit)}`,
      'join-rush': ({ unit }, { who }) => `ajouter ${who(unit)} à la ruée`,
      'order-rush': () => 'activer la ruée',
    },
    prompts: {
      'form-rush': 'Formez la ligne de ruée',
    },
    effects: {
      'joined-rush': ({ placed }) => `${fr.does(placed, 'rejoint', 'rejoignent')} la ruée`,
      'rush-ordered': ({ who, count }) =>
        `${fr.does(who, 'mène')} une ruée de ${fr.counted(count, 'unité')}`,
    },
    refusals: {
      'already-set-up': 'Les mortiers de cette unité sont déjà en batterie',
      'already-in-rush': 'Cette unité fait déjà partie de la ligne',
      'in-formation': 'Une unité engagée dans une ruée n’agit qu’avec toute sa ligne',
      'no-rush-line': 'Cette unité n’entre dans aucune ligne que la carte puisse activer',
      'no-such-rush-move':
        'Une ruée avance dans l’une des six directions, sans dépasser la distance permise',
      'not-first-in-rush': 'On déplace une ruée en désignant sa première unité',
      'not-in-rush': 'Cette unité ne fait pas partie d’une ruée',
      'not-next-to-rush': 'Cette unité n’est pas adjacente à la ligne',
      'not-soviet-infantry': 'Seule l’infanterie soviétique peut mener une ruée',
      'rush-blocked': 'Aucune unité de la ruée ne peut avancer dans cette direction',
      'rush-broken':
        'Une unité trop affaiblie pour rejoindre une ruée ne continue qu’à côté d’une autre unité de sa dernière ruée',
      'rush-dead-end': 'Avec cette unité, la ligne ne pourrait plus être activée',
      'rush-outside-section': 'Plus de la moitié de la ligne doit être dans la section de la carte',
      'rush-too-short': 'La ligne compte trop peu d’unités pour une ruée',
      'section-has-rush': 'Cette section a déjà sa ruée ce tour-ci',
      'too-weak-to-rush':
        'Cette unité a trop peu de figurines pour rejoindre une ruée, ou pour continuer celle de son tour précédent',
    },
    notes: {
      rushing: 'fait partie d’une ruée',
    },
  },
};
