import type { Field } from '../../fulda/tactics/rules/field.js';
import type { Block } from '../../fulda/tactics/state.js';
import { courseOf, type Course } from './course.js';

/** The MP to the goal within which a passenger gets out, and beyond which a walker gets in. */
const SHORT_WALK = 8;
const LONG_WALK = 11;

const hasHalted = ({ completed, moved }: Block): boolean => completed && !moved;

export function wantsOut(field: Field, block: Block): boolean {
  const { places, mounted, way } = courseOf(field, block);
  const carrier = field.state.blocks[block.carrier]!;
  const isDoomed = carrier.osl <= field.values.maxOsl / 2;
  if (places.length === 0) return false;
  return mounted ? isDoomed : way(carrier.place) <= SHORT_WALK || hasHalted(carrier) || isDoomed;
}

/** Whether a carrier that is fit is going a block's way, and that is a long one. */
export function wantsLift(field: Field, block: Block, course: Course, carrier: Block): boolean {
  if (course.way(block.place) < LONG_WALK || hasHalted(carrier)) return false;
  if (carrier.osl <= field.values.maxOsl / 2) return false;
  const { places, way } = courseOf(field, carrier);
  return way(carrier.place) >= LONG_WALK && places.some((place) => course.way(place) <= SHORT_WALK);
}
