import { buildTown } from '../../../src/fulda/tactics/town/build.js';

/** A town of one sheet, A. Rows of the ground are separated by `/`. */
export const plot = (ground, rest = {}) =>
  buildTown([{ id: 'A', ground: ground.split('/'), ...rest }]);

/** Open ground. */
export const field = (rows, columns) => Array(rows).fill('.'.repeat(columns)).join('/');

export function placeOf(town, name) {
  const place = town.placeNamed.get(name) ?? town.placeNamed.get(`A${name}`);
  if (place === undefined) throw new Error(`No location ${name}`);
  return place;
}

export const namesOf = (town, places) => places.map((place) => town.locations[place].name);

export const linksBetween = (town, a, b) =>
  town.links[placeOf(town, a)].filter(({ to }) => to === placeOf(town, b));

/** Vehicles and smoke by location, and breaches by the two ends of a wall. */
export function obstaclesIn(town, { vehicles = [], smoke = [], breaches = [] } = {}) {
  const holds = (names, place) => names.some((name) => placeOf(town, name) === place);
  return {
    breaches: breaches.flatMap(([a, b]) => linksBetween(town, a, b).map(({ id }) => id)),
    heightAt: (place) => (holds(smoke, place) ? 2 : holds(vehicles, place) ? 1 : 0),
    hasSmoke: (place) => holds(smoke, place),
  };
}
