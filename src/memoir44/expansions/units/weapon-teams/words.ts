import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { weaponTeams } from './rule.js';

export const words: AddOnWords<typeof weaponTeams> = {
  en: {
    title: 'Weapon teams',
    notes: {
      weapon: (team) =>
        `unless it moves, ${{ 'anti-tank-team': 'its stars hit armour', 'machine-gun-team': 'its stars hit infantry', 'mortar-team': 'it ignores line of sight and cover' }[team]}`,
    },
  },
  fr: {
    title: 'Armes d’appui',
    notes: {
      weapon: (team) =>
        `si elle ne se déplace pas, ${{ 'anti-tank-team': 'ses étoiles touchent les blindés', 'machine-gun-team': 'ses étoiles touchent l’infanterie', 'mortar-team': 'elle ignore la ligne de mire et la protection du terrain' }[team]}`,
    },
  },
};
