import type { Position } from '../../../fulda/index.js';
import { scenarios } from '../../../fulda/tactics/scenario/bundled.js';
import { findIn } from '../../words/look-up.js';
import { readsAsOneOf } from '../../words/same-text.js';
import type { Table } from '../phrases.js';

// The French for the names that the bundled scenarios give in English. Any other scenario's names
// are its author's, and stay as they are.

/** What follows "impulsion", and the call sign that comes before the number of each of its blocks. */
const FORCES: Table<string, readonly [force: string, callSign: string]> = {
  'Bundeswehr platoon': ['de la Bundeswehr', 'Bundeswehr'],
  'Forward platoon': ['avancée', 'Avant'],
  'French tanks': ['des chars français', 'Chars français'],
  'Headquarters guard': ['de garde du PC', 'Garde PC'],
  'Lead platoon': ['de tête', 'Tête'],
  'Mechanised platoon': ['mécanisée', 'Méca'],
  'Old town platoon': ['de la vieille ville', 'Vieille ville'],
  'Recon platoon': ['de reconnaissance', 'Reco'],
  'Reserve platoon': ['de réserve', 'Réserve'],
  'Second platoon': ['n°\u00a02', 'Deuxième'],
  'Supply guard': ['de garde de la logistique', 'Garde logistique'],
  'Tank platoon': ['de chars', 'Chars'],
  'Third platoon': ['n°\u00a03', 'Troisième'],
};

const BLOCKS: Table<string> = { 'Command post': 'PC', Logistics: 'Logistique' };

const isBundled = ({ scenario }: Position): boolean => readsAsOneOf(scenarios, scenario);

/** What follows "impulsion" to name a force. */
export const forceInFrench = (position: Position, name: string): string =>
  isBundled(position) ? (findIn(FORCES, name)?.[0] ?? name) : name;

/** A block without a name of its own has its force's, and a number: "Tank platoon 2" is "Chars 2". */
export function blockInFrench(position: Position, name: string): string {
  if (!isBundled(position)) return name;
  return (
    findIn(BLOCKS, name) ??
    name.replace(/^.+(?= \d+$)/, (force) => findIn(FORCES, force)?.[1] ?? force)
  );
}
