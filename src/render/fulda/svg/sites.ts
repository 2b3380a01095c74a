import type { Hex } from '../../../core/hex.js';
import type { Location, BuiltTown } from '../../../fulda/tactics/town/town.js';
import { data } from '../../svg/data.js';
import type { Spot } from '../../svg/highlights.js';
import { circle, round, type Point } from '../../svg/shapes.js';
import { centreOf, outlineOf } from './frame.js';
import { SPACE_RADIUS, type Tunnels } from './tunnels.js';

/** Where a place is drawn, and how. */
export interface Site extends Spot {
  /** The cell under it, or `null` underground. */
  readonly cell: Hex | null;
  /** The size of what stands there. A roof with no cell to itself is small. */
  readonly scale: number;
}

const RADIUS = 21;
const SMALL = 0.55;

export function roofOutline({ x, y }: Point, scale: number): string {
  const at = (right: number, down: number): string =>
    `${round(x + right * scale)} ${round(y + down * scale)}`;
  return `M${at(0, -23)} ${at(17, -12)} ${at(17, 14)} ${at(-17, 14)} ${at(-17, -12)}z`;
}

/** A roof is a plate on a spare cell of its zone, or else on the zone's corner. */
function roofSite(town: BuiltTown, { cells, anchor }: Location): Site {
  const spare = cells.find((cell) => cell !== anchor);
  const centre = centreOf(town, spare ?? anchor);
  const scale = spare === undefined ? SMALL : 1;
  const [x, y] = spare === undefined ? [centre.x + 13, centre.y - 15] : [centre.x, centre.y];
  const outline = roofOutline({ x, y }, scale);
  return { x, y, radius: Math.round(RADIUS * scale), outline, cell: spare ?? anchor, scale };
}

export function siteOf(town: BuiltTown, { spaces }: Tunnels, location: Location): Site {
  const { kind, place, anchor, cells } = location;
  if (kind === 'roof') return roofSite(town, location);
  const space = spaces.get(place);
  const outline = space ? circle(space.x, space.y, SPACE_RADIUS + 2) : outlineOf(town, cells);
  return {
    ...(space ?? centreOf(town, anchor)),
    radius: RADIUS,
    outline,
    cell: space ? null : anchor,
    scale: 1,
  };
}

/** The attributes by which a click finds the place, and the cell if there is one. */
export const namesOf = (place: number, { cell }: Pick<Site, 'cell'>): string =>
  `${data('place', place)}${cell === null ? '' : ` ${data('cell', cell)}`}`;
