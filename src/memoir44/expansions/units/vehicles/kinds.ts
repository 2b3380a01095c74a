import type { Actor } from '../../../rules/field.js';
import type { Unit } from '../../../state.js';

type Typed = Pick<Unit, 'type'>;

/** These are of the infantry class for cards and dice, but have no men on foot. */
export const isWheeled = ({ type }: Typed): boolean =>
  type === 'supply-truck' || type === 'patrol-car';

/** These carry figures for other units, and are scored by the figure. */
export const isSupplier = ({ type }: Typed): boolean =>
  type === 'supply-truck' || type === 'half-track';

export const isVehicle = (unit: Typed): boolean =>
  isWheeled(unit) || unit.type === 'half-track' || unit.type === 'tank-destroyer';

/** Whether a unit is infantry in more than its class. */
export const isOnFoot = ({ unit, profile }: Pick<Actor, 'unit' | 'profile'>): boolean =>
  profile.class === 'infantry' && !isWheeled(unit);
