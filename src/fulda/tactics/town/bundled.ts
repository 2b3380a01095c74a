import a from '../../../../data/fulda/maps/a.json';
import b from '../../../../data/fulda/maps/b.json';
import river from '../../../../data/fulda/maps/river.json';
import type { Sheet } from './sheet.js';

/** The bundled maps. From west to east they lie in the order river, A, B. */
export const SHEETS: Readonly<Record<'A' | 'B' | 'river', Sheet>> = {
  A: a as Sheet,
  B: b as Sheet,
  river: river as Sheet,
};
