import type { Field } from '../../rules/field.js';
import { openSeams } from '../../rules/rule.js';
import type { Unit } from '../../state.js';

/** How the rules that harm men rather than guns reach a crew. Without this rule, no unit has one. */
export interface CrewSeams {
  /** A unit's crew figures, which `unit.figures` leaves out. */
  crewOf: (field: Field, unit: Unit) => number;
  /** Takes up to that many of them off a unit, which fights on without them. */
  loseCrew: (field: Field, unit: Unit, count: number, rule: string) => void;
}

export const crewSeams = openSeams<CrewSeams>({ crewOf: () => 0, loseCrew() {} });
