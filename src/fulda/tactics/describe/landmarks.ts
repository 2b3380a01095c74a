import { SIDES, type Side } from '../../side.js';
import type { Field } from '../rules/field.js';
import { campOf, type Position } from '../state.js';
import type { Place } from '../town/town.js';
import { placesOf } from '../turn/report.js';
import { knowsSide } from './names.js';

/** An area or a building of which the victory conditions speak. */
export interface Landmark {
  /** What it is to them. A `possible-objective` is one of those from which the enemy's secret ones were drawn. */
  readonly role:
    | 'depot'
    | 'regrouping'
    | 'attack-base'
    | 'key-building'
    | 'watched-building'
    | 'protected-building'
    | 'objective'
    | 'possible-objective';
  /** The building's name, or the area as the scenario writes it. */
  readonly name: string;
  /** All that it covers. */
  readonly places: readonly Place[];
  /** Who held the building when the last turn ended, as far as is known. `null` for nobody, and for an area. */
  readonly control: Side | null;
}

/** The secret objectives, or `null` for a side that does not know them. */
export function knownObjectives(field: Field): readonly string[] | null {
  const secret = field.plan.secretObjectives;
  if (!secret) return [];
  if (secret.candidates.length <= secret.count) return secret.candidates;
  return knowsSide(field, secret.side) ? campOf(field.state, secret.side).objectives : null;
}

export const controllerOf = ({ control }: Position, building: string): Side | null =>
  SIDES.find((side) => control[building] === side) ?? null;

export function landmarksOf(field: Field): Landmark[] {
  const { plan, state } = field;
  const area = (role: Landmark['role'], key: 'depot' | 'regrouping' | 'attackBase'): Landmark[] => {
    const [places, name] = [[...plan.landmarks[key]], state.scenario.landmarks?.[key]?.join(', ')];
    return places.length > 0 ? [{ role, name: name ?? '', places, control: null }] : [];
  };
  const buildings = (role: Landmark['role'], names: readonly string[]): Landmark[] =>
    names.map((name) => ({
      role,
      name,
      places: placesOf(field, [name]),
      control: controllerOf(state, name),
    }));
  const objectives = knownObjectives(field);
  return [
    ...area('depot', 'depot'),
    ...area('regrouping', 'regrouping'),
    ...area('attack-base', 'attackBase'),
    ...buildings('key-building', plan.landmarks.keyBuildings),
    ...buildings('watched-building', plan.landmarks.watchedBuildings),
    ...buildings('protected-building', plan.landmarks.protectedBuildings),
    ...(objectives
      ? buildings('objective', objectives)
      : buildings('possible-objective', plan.secretObjectives!.candidates)),
  ];
}
