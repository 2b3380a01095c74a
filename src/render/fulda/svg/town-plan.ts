import { remembered } from '../../../core/remembered.js';
import { isHex, layoutOf, type Hexside } from '../../../fulda/tactics/town/layout.js';
import type { BuiltTown, Location, Place } from '../../../fulda/tactics/town/town.js';
import {
  fill,
  group,
  haloed,
  inert,
  moved,
  shortened,
  stroke,
  text,
  type Point,
} from '../../svg/shapes.js';
import { CELL, centreOf, outlineOf, sizeOf } from './frame.js';
import { drawGround } from './ground.js';
import { namesOf, siteOf, type Site } from './sites.js';
import { drawTunnels, layTunnels } from './tunnels.js';
import { breachableSides, drawWalls } from './walls.js';

/** A building in the picture. */
export interface Footprint {
  readonly outline: string;
  /** Where its name goes: on a spare cell, or else on its northern wall, so that no block hides it. */
  readonly sign: Point;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** All of a picture that depends on the map alone. */
export interface TownPlan {
  readonly town: BuiltTown;
  /** That of the map alone. */
  readonly size: Size;
  /** The underground's panel, and the size of a picture that has it. */
  readonly tunnels: Size & { readonly drawing: string };
  /** By place. */
  readonly sites: readonly Site[];
  readonly footprints: ReadonlyMap<string, Footprint>;
  readonly breachable: ReadonlyMap<number, Hexside>;
  readonly ground: string;
  /** Walls and roofs. */
  readonly structures: string;
  readonly names: string;
}

const LONGEST_NAME = 24;
const SLATE = '#5f6b78';

export const roofPlate = (outline: string): string => fill(outline, '#c3ccd5', SLATE, 1.6);
export const STAIRS = stroke('M-9 8h6V2h6v-6h6', SLATE, 2.2);

function drawRoof(town: BuiltTown, { place }: Location, site: Site): string {
  const hasStairs = town.links[place]!.some(({ kind }) => kind === 'stairs');
  return group(
    namesOf(place, site),
    roofPlate(site.outline),
    hasStairs ? moved(site.x, site.y, STAIRS, site.scale) : '',
  );
}

function footprintOf(town: BuiltTown, places: readonly Place[], sites: readonly Site[]): Footprint {
  const cells = places.flatMap((place) => town.locations[place]!.cells);
  const spare = cells.find((cell) => places.every((place) => sites[place]!.cell !== cell));
  const { x, y } = centreOf(town, spare ?? Math.min(...cells));
  return {
    outline: outlineOf(town, cells),
    sign: { x, y: spare === undefined ? y - CELL.radius - 3 : y },
  };
}

function drawNames(
  town: BuiltTown,
  sites: readonly Site[],
  footprints: TownPlan['footprints'],
): string {
  const label = ({ name, place }: Location): string =>
    text(sites[place]!.x, sites[place]!.y - 12, name, 10, '#4a4f55');
  const titles = layoutOf(town).sheets.flatMap(({ sheet }) =>
    (sheet.buildings ?? []).flatMap(({ number, name }) => {
      const { x, y } = footprints.get(`${sheet.id}${number}`)!.sign;
      const words = shortened(name ?? '', LONGEST_NAME);
      return name ? text(x, y + 22, words, 13) : [];
    }),
  );
  return (
    group('font-weight="normal"', town.locations.filter(isHex).map(label).join('')) +
    haloed(
      town.locations
        .filter(({ kind }) => kind === 'zone')
        .map(label)
        .join(''),
    ) +
    group('font-style="italic"', haloed(titles.join('')))
  );
}

function makeTownPlan(town: BuiltTown): TownPlan {
  const tunnels = layTunnels(town);
  const sites = town.locations.map((location) => siteOf(town, tunnels, location));
  const footprints = new Map(
    [...town.buildings].map(([name, places]) => [name, footprintOf(town, places, sites)]),
  );
  const roofs = town.locations.filter(({ kind }) => kind === 'roof');
  return {
    town,
    size: sizeOf(town),
    tunnels: {
      width: tunnels.left + tunnels.width,
      height: tunnels.height,
      drawing: drawTunnels(town, tunnels),
    },
    sites,
    footprints,
    breachable: breachableSides(town),
    ground: drawGround(town),
    structures:
      inert(drawWalls(town)) +
      roofs.map((roof) => drawRoof(town, roof, sites[roof.place]!)).join(''),
    names: drawNames(town, sites, footprints),
  };
}

export const townPlanOf = remembered(makeTownPlan);
