import { defineMark, type Unit } from '../../engine.js';

export const setUp = defineMark('mortars-set-up', 'boolean');

/** On a team: the last turn in which it had an order or retreated. An order counts once its turn ends. */
export const lastBusy = defineMark('mortars-last-busy', 'turn');

/** On a team, under `stuckAfterIdleTurn`: the idle turn in which it packed its mortars. */
export const packedIn = defineMark('mortars-packed-in', 'turn');

export const hasMortars = ({ type }: Unit): boolean => type === 'mortar-team';

export const isSetUp = (unit: Unit): boolean => hasMortars(unit) && setUp.get(unit) === true;
