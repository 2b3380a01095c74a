import { NOWHERE, type Hex } from '../../core/hex.js';
import { isLineCut, lineBetween } from '../../core/line.js';
import type { Field } from '../rules/field.js';
import { NOBODY } from '../state.js';
import { groundAt } from './landscape.js';

/** The seams of line of sight. */
export interface SightRules {
  /** Whether the terrain of a hex is an obstruction between two others. */
  terrainObstructs: (field: Field, hex: Hex, from: Hex, to: Hex) => boolean;
  /** Whether a hex is an obstruction between two others, by its terrain or its unit. */
  obstructs: (field: Field, hex: Hex, from: Hex, to: Hex) => boolean;
  sees: (field: Field, from: Hex, to: Hex) => boolean;
}

export const sightRules: SightRules = {
  terrainObstructs(field, hex, from, to) {
    const { sight } = groundAt(field, hex);
    if (sight !== 'plateau') return sight === 'blocks';
    const { plateau } = field.land;
    return plateau[hex] !== plateau[from] || plateau[hex] !== plateau[to];
  },

  obstructs: (field, hex, from, to) =>
    field.state.occupants[hex] !== NOBODY || field.rules.terrainObstructs(field, hex, from, to),

  sees: (field, from, to) =>
    !isLineCut(
      lineBetween(field.board, from, to),
      (hex) => hex === NOWHERE || field.rules.obstructs(field, hex, from, to),
    ),
};
