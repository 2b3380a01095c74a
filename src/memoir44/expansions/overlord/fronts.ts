import table from '../../../../data/memoir44/expansions/overlord.json';
import type { Hex } from '../../../core/hex.js';
import { mirror, SECTIONS, type Section } from '../../board/board.js';
import { isInSection, type Field } from '../../rules/field.js';

export const id = 'overlord';

export const ROLES = ['commander', ...SECTIONS] as const;
/**
 * The commander, or the general of a front, as his own side names it.
 *
 * @inline
 */
export type Role = (typeof ROLES)[number];

export const HALVES = ['left', 'right'] as const;
/**
 * A half of a front, as its general names it.
 *
 * @inline
 */
export type Half = (typeof HALVES)[number];

export const otherHalf = (half: Half): Half => (half === 'left' ? 'right' : 'left');

/** Whether a hex is in a front of the active side, and in that half of it if one is given. */
export function isInFront(
  field: Field,
  hex: Hex,
  front: Section,
  half: Half | null = null,
): boolean {
  const { active } = field.state;
  if (!isInSection(field, hex, front, active)) return false;
  if (half === null) return true;
  const isTop = active === field.plan.top;
  const line = table.halfLines[SECTIONS.indexOf(isTop ? mirror(front) : front)]!;
  const col = field.board.col[hex]!;
  return (half === 'left') === isTop ? col >= line : col <= line;
}
