import { SIDES } from '../../../fulda/side.js';
import { NONE, type Position } from '../../../fulda/tactics/state.js';
import type { Place } from '../../../fulda/tactics/town/town.js';
import { faded, fill, moved, row } from '../../svg/shapes.js';
import { token } from '../../svg/tokens.js';
import { centreOf, endsOf, LIVERIES } from './frame.js';
import * as art from './marker-art.js';
import type { TownPlan } from './town-plan.js';
import { breach } from './walls.js';

const MARKER_SIZE = 36;

function onEach(plan: TownPlan, places: readonly Place[], drawing: string): string {
  const sites = places.map((place) => plan.sites[place]!);
  return sites.map(({ x, y, scale }) => moved(x, y, drawing, scale)).join('');
}

/** What lies under the blocks: light and shade, breaches and fortifications. */
export function drawEffects(position: Position, plan: TownPlan): string {
  const { lit, breaches, fortified, smoke } = position;
  const tint = (places: readonly Place[], colour: string): string =>
    faded(0.55, fill(places.map((place) => plan.sites[place]!.outline).join(''), colour));
  const holes = breaches.flatMap((link) => plan.breachable.get(link) ?? []);
  return (
    tint(lit, art.FLARE_LIGHT) +
    tint(smoke, art.SMOKE_SHADE) +
    onEach(plan, lit, moved(11, -11, art.FLARE)) +
    holes.map(({ cell, direction }) => breach(endsOf(plan.town, cell, direction))).join('') +
    onEach(plan, fortified, art.FORTIFICATION)
  );
}

/** Counters, smoke and ways underground. Where a block stands, they are small and on its shoulder. */
export function drawCounters(
  position: Position,
  plan: TownPlan,
  occupied: ReadonlySet<Place>,
  hasTunnels: boolean,
): string {
  const markers = new Map<Place, string[]>();
  const add = (place: Place, marker: string) =>
    markers.set(place, [...(markers.get(place) ?? []), marker]);
  for (const { letter, surface } of plan.town.accesses) {
    const exit = position.exits.find(({ place }) => place === surface);
    if (exit) add(surface, art.exit(letter, exit.real, exit.faceUp));
    else if (hasTunnels && !occupied.has(surface)) add(surface, art.unusedAccess(letter));
  }
  for (const { place, kind, faceUp, burst } of position.counters)
    add(place, art.counter(kind, faceUp, burst));
  for (const place of position.smoke) add(place, art.SMOKE);
  return [...markers]
    .map(([place, all]) => {
      const { x, y, scale } = plan.sites[place]!;
      const line = occupied.has(place)
        ? moved(-15, -18, row(all, MARKER_SIZE, 36, 0.58))
        : row(all, MARKER_SIZE, 46);
      return moved(x, y, line, scale);
    })
    .join('');
}

/** The targets of 3D actions. A view has none of the enemy's. */
export function drawTargets(
  { camps }: Position,
  { town }: TownPlan,
  occupied: ReadonlySet<Place>,
): string {
  return SIDES.flatMap((side) =>
    camps[side].requests
      .filter(({ cell }) => cell !== NONE)
      .map(({ kind, cell }) => {
        const { x, y } = centreOf(town, cell);
        const piece = token(LIVERIES[side], 25, 25, art.SUPPORT_ART[kind]);
        return moved(
          x,
          y,
          art.SIGHTS + (occupied.has(town.placeAt[cell]!) ? moved(0, -30, piece, 0.8) : piece),
        );
      }),
  ).join('');
}
