import { DIRECTIONS } from '../../../core/hex.js';
import {
  across,
  addLink,
  borderAt,
  linkOnce,
  locationAt,
  setBorder,
  sidesOf,
  type Draft,
} from './draft.js';
import { isDryHex } from './ground.js';
import { isHex, NO_LINK, type Hexside, type Outlook } from './layout.js';
import { COMPASS, fail, field, readHexside, wordsOf } from './notation.js';
import type { Shell } from './rooms.js';
import type { Location } from './town.js';

/** With an arc of 60° to each side, these three look all round. */
const USUAL_APERTURES = 'NE SE W';

/** Reads a hexside that must be given from a cell of the building. */
export function readOwnSide(draft: Draft, shell: Shell, key: string, word: string): Hexside {
  const source = field(shell.source, key);
  const side = readHexside(source, word);
  if (locationAt(draft, side.cell)?.building !== shell.name) {
    fail(source, `${word} is not a side of a cell of building ${shell.name}`);
  }
  return side;
}

/** Of a zone's outside walls that face one way, the one that juts furthest, and so sees most. */
function foremostSide(draft: Draft, zone: Location, direction: number): Hexside | undefined {
  const [dy, dx] = DIRECTIONS[direction]!;
  const jut = ({ cell }: Hexside): number =>
    3 * dy * draft.grid.row[cell]! + dx * draft.grid.col[cell]!;
  return zone.cells
    .map((cell) => ({ cell, direction }))
    .filter((side) => across(draft, side)?.building === null)
    .sort((a, b) => jut(b) - jut(a))[0];
}

function cutApertures(draft: Draft, shell: Shell): void {
  for (const word of wordsOf(shell.plan.apertures ?? USUAL_APERTURES)) {
    const direction = COMPASS.indexOf(word.toUpperCase());
    if (direction !== -1) {
      for (const zone of shell.rooms.flat()) {
        const side = foremostSide(draft, zone, direction);
        if (side) setBorder(draft, side, 'aperture');
      }
      continue;
    }
    const side = readOwnSide(draft, shell, 'apertures', word);
    if (across(draft, side)?.building === shell.name) {
      fail(field(shell.source, 'apertures'), `${word} is inside building ${shell.name}`);
    }
    setBorder(draft, side, 'aperture');
  }
}

function cutDoors(draft: Draft, shell: Shell): void {
  const leadsToAnotherRoom = (side: Hexside): boolean => {
    const far = across(draft, side);
    return far?.building === shell.name && far.room !== locationAt(draft, side.cell)!.room;
  };
  for (const word of wordsOf(shell.plan.doors)) {
    const side = readOwnSide(draft, shell, 'doors', word);
    if (!leadsToAnotherRoom(side)) {
      fail(field(shell.source, 'doors'), `${word} is not between two rooms of ${shell.name}`);
    }
    setBorder(draft, side, 'aperture');
  }
  if (shell.plan.doors !== undefined) return;

  for (const zones of shell.rooms) {
    const reached = new Set<number>();
    for (const side of sidesOf(zones.flatMap(({ cells }) => cells)).filter(leadsToAnotherRoom)) {
      const { room } = across(draft, side)!;
      if (room < zones[0]!.room || reached.has(room)) continue;
      reached.add(room);
      setBorder(draft, side, 'aperture');
    }
  }
}

/** Marks the hexsides of a building's doors and windows. */
export function cutOpenings(draft: Draft, shell: Shell): void {
  cutApertures(draft, shell);
  cutDoors(draft, shell);
}

/**
 * Joins a zone to all that lies round it, once every opening is cut. Each outside hexside is a link
 * of its own, since a breach there has a facing; between two zones one link is enough.
 */
export function joinZone(draft: Draft, zone: Location): void {
  const outlooks: Outlook[] = [];
  const behindWalls: Location[] = [];
  for (const side of sidesOf(zone.cells)) {
    const far = across(draft, side);
    if (far === zone) continue;
    const border = far?.room === zone.room ? 'zone-limit' : borderAt(draft, side);
    const kind = border === 'aperture' || border === 'zone-limit' ? border : 'wall';
    setBorder(draft, side, kind);
    if (!far) continue;
    if (isHex(far)) {
      const link = isDryHex(far) ? addLink(draft, kind, zone.place, far.place) : NO_LINK;
      if (kind === 'aperture') outlooks.push({ ...side, wall: NO_LINK });
      else if (link !== NO_LINK) outlooks.push({ ...side, wall: link });
    } else if (kind === 'wall') behindWalls.push(far);
    else linkOnce(draft, kind, zone.place, far.place);
  }
  for (const far of behindWalls) linkOnce(draft, 'wall', zone.place, far.place);
  draft.outlooks.set(zone.place, outlooks);
}
