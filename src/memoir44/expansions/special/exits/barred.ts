import { defineMark } from '../../../rules/mark.js';

/** On a unit: no exit is open to it. The rule that sets it lists it. */
export const barredFromExits = defineMark('barred-from-exits', (is) => is.boolean);
