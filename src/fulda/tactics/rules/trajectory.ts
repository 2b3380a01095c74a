import { LEANS, ray } from '../town/ray.js';
import { laneBeyond } from '../town/sight.js';
import type { Location, Place } from '../town/town.js';
import { isUnderground, locationOf, type Field } from './field.js';
import { lineOfSight, obstaclesOf } from './vision.js';

/** The zones of a room that lie between two of its zones. Along a hexside, the line takes one side. */
function zonesBetween({ town }: Field, from: Location, to: Location): Place[] {
  const zones = new Set<Place>();
  for (const { into } of ray(town.grid, from.anchor, to.anchor, LEANS[0]!)) {
    if (into === to.anchor) break;
    const here = town.locations[town.placeAt[into]!];
    if (here?.room === from.room && here !== from && here !== to) zones.add(here.place);
  }
  return [...zones];
}

/** The places that a shot crosses, its target's, and those that it flies on to. */
export function trajectoryOf(field: Field, from: Place, to: Place): Place[] {
  if (isUnderground(field, to)) return [];
  const [start, end] = [locationOf(field, from), locationOf(field, to)];
  if (start.kind === 'zone' && end.kind === 'zone' && start.room === end.room)
    return [...zonesBetween(field, start, end), to];
  const obstacles = obstaclesOf(field);
  return [
    ...(lineOfSight(field, from, to, obstacles)?.between ?? []),
    to,
    ...laneBeyond(field.town, obstacles, from, to, field.values.laneBeyond),
  ];
}
