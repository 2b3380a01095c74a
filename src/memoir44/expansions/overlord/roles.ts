import { SECTIONS } from '../../board/board.js';
import { isInSection, type Field } from '../../rules/field.js';
import type { AnyAction } from '../../rules/terms.js';
import { isOnBoard, orderOf, type Pending, type Unit, type UnitId } from '../../state.js';
import type { Role } from './fronts.js';
import { acting, givenBy } from './plays.js';

/** The general to whom a unit answers. */
export function generalOf(field: Field, unit: Unit): Role {
  const order = orderOf(field.state, unit);
  const fronts = SECTIONS.filter(
    (front) => isOnBoard(unit) && isInSection(field, unit.hex, front, unit.side),
  );
  return (order && givenBy.get(order)) ?? (fronts.length === 1 ? fronts[0]! : 'centre');
}

/** What names a unit in a pending entry or in an action. */
interface Naming {
  readonly role?: Role;
  readonly unit?: UnitId;
  readonly defender?: UnitId;
}

/**
 * Who makes the decision at hand; `null` at the end of the game. The moves and the battles are those
 * of all the `generals`, and an action then tells which of them takes it.
 */
export function roleAtHand(field: Field, action?: AnyAction): Role | 'generals' | null {
  const { state } = field;
  const pending: (Pending & Naming) | undefined = state.pending.at(-1);
  if (!pending) return null;
  if (pending.role) return pending.role;
  if (pending.type === 'ambush' || pending.type === 'draw') return 'commander';
  const side = pending.side ?? state.active;
  const orderer = side === state.active ? acting.get(state)?.role : undefined;
  if (orderer) return orderer;
  const named = [pending.unit, pending.defender, (action as Naming | undefined)?.unit];
  const unit = named.map((id) => state.units[id ?? -1]).find((other) => other?.side === side);
  if (unit) return generalOf(field, unit);
  return pending.type === 'moves' || pending.type === 'battles' ? 'generals' : 'commander';
}
