import type { Side } from '../../side.js';
import { placesHidingSomething } from '../rules/contact.js';
import type { Field } from '../rules/field.js';
import { lineOfSight } from '../rules/vision.js';
import type { Position } from '../state.js';
import { ep } from '../town/measure.js';
import type { Place } from '../town/town.js';

/** Nothing is in contact until the first turn starts. */
export const isSettingUp = ({ pending }: Position): boolean =>
  pending.some(({ type }) => type === 'start-turn');

/**
 * For any place, what is still hidden from a side though it lies close by and in line. A block of
 * that side there has failed to reveal it, so it is a dummy, or blind in the dark.
 */
export function unnoticedBy(field: Field, side: Side): (place: Place) => Place[] {
  const { town, values } = field;
  const hidden = placesHidingSomething(field, side);
  return (place) =>
    hidden.filter(
      (other) =>
        ep(town, place, other) <= values.contactRange && lineOfSight(field, place, other) !== null,
    );
}
