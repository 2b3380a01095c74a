import type { Table } from '../phrasebook.js';

/** The names of the bundled scenarios, by their English names. */
export const SCENARIOS: Table<string> = {
  'The Airfields of Aubercy': 'Les aérodromes d’Aubercy',
  'The Bridges of Valmerenne': 'Les ponts de Valmerenne',
  'The Caves of Tavurei': 'Les cavernes de Tavurei',
  'The Ice of the Studyanitsa': 'Les glaces de la Studyanitsa',
  'The Raid on Skarvotn': 'Le raid sur Skarvotn',
  'The Road to Gryazovitsy': 'La route de Gryazovitsy',
  'The Sands of Kerbrizel': 'Les sables de Kerbrizel',
  'The Wells of Bir Zaffrah': 'Les puits de Bir Zaffrah',
};
