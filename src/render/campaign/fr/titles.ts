import type { Table } from '../../fulda/phrases.js';

/** The six battles by their titles. The French booklet has those in English, so these are ours. */
export const BATTLE_TITLES: Table<string> = {
  'Lunch at Frankfurt': 'Déjeuner à Francfort',
  'The Breakthrough': 'La Percée',
  "They're Coming": 'Ils arrivent',
  Shadows: 'Les Ombres',
  'The Great Escape': 'La Grande Évasion',
  'No Mercy': 'Pas de quartier',
};
