import type { Hex } from '../../../../core/hex.js';
import type { TerrainKind } from '../../../board/terrain-kinds.js';
import type { Field } from '../../../rules/field.js';

/** The terrain that the objectives now held take off the board. Holding by default is no capture. */
export const terrainCaptured = ({ plan, state }: Field): { hex: Hex; kind: TerrainKind }[] =>
  plan.objectives.flatMap(({ terms, hexes }, index) => {
    const holder = state.holders[index];
    if (terms.kind !== 'hold' || !holder || holder === terms.heldBy) return [];
    const kind = terms.removes;
    return kind ? hexes.map((hex) => ({ hex, kind })) : [];
  });
