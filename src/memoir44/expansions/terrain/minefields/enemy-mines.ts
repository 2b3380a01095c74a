import { featureAt } from '../../../board/landscape.js';
import type { Actor } from '../../../rules/field.js';

/** Whether a unit is in a minefield that its side did not lay. */
export function isInEnemyMines({ field, unit }: Actor): boolean {
  const mines = featureAt(field, unit.hex, 'minefield');
  return mines !== undefined && mines.owner !== unit.side;
}
