import { distance, NOWHERE, type Hex } from '../../core/hex.js';
import type { AttackKind } from '../events.js';
import { actorWith, type Actor, type Field } from '../rules/field.js';
import { enemyOf, type Side } from '../side.js';
import type { Unit } from '../state.js';

/** One roll of the dice against one unit, made or only considered. */
export interface Attack {
  readonly field: Field;
  readonly kind: AttackKind;
  /** The attacking side. */
  readonly side: Side;
  /** `null` for an attack that comes from no hex, such as Barrage. */
  readonly attacker: Actor | null;
  readonly target: Actor;
  /** -1 without an attacker. */
  readonly from: Hex;
  readonly to: Hex;
  /** 1 in close assault; 0 without an attacker. */
  readonly range: number;
}

export function makeAttack(
  field: Field,
  kind: AttackKind,
  attacker: Actor | null,
  target: Unit,
): Attack {
  const from = attacker ? attacker.unit.hex : NOWHERE;
  return {
    field,
    kind,
    side: enemyOf(target.side),
    attacker: attacker && field.rules.firingAs(attacker),
    target: actorWith(field, target, null),
    from,
    to: target.hex,
    range: attacker ? distance(field.board, from, target.hex) : 0,
  };
}

/** The same attack under other rules, whose profiles may differ. */
export function attackUnder(field: Field, { kind, attacker, target }: Attack): Attack {
  return makeAttack(
    field,
    kind,
    attacker && actorWith(field, attacker.unit, attacker.order),
    target.unit,
  );
}
