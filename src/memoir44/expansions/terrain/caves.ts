import type { Hex } from '../../../core/hex.js';
import { groundAt } from '../../board/landscape.js';
import type { TerrainKind } from '../../board/terrain-kinds.js';
import type { Actor, Field } from '../../rules/field.js';
import { isOnBoard } from '../../state.js';
import { isJapanese } from '../nations/nationals.js';

export const isCaveKind = (kind: TerrainKind): boolean =>
  kind === 'hill-cave' || kind === 'mountain-cave';

export const isCave = (field: Field, hex: Hex): boolean =>
  groundAt(field, hex).kinds.some(isCaveKind);

/** Whether a unit is inside a cave. To all but Japanese infantry it is a plain hill or mountain. */
export const holdsCave = (actor: Actor): boolean =>
  isOnBoard(actor.unit) && isCave(actor.field, actor.unit.hex) && isJapanese(actor);
