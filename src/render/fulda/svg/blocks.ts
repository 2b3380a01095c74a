import { enemyOf, type Side } from '../../../fulda/side.js';
import type { RosterEntry } from '../../../fulda/tactics/scenario/plan-types.js';
import type { Block, Position } from '../../../fulda/tactics/state.js';
import type { Place } from '../../../fulda/tactics/town/town.js';
import { data } from '../../svg/data.js';
import { escapeXml } from '../../svg/escape.js';
import {
  circle,
  fill,
  GOLD,
  group,
  moved,
  PEN,
  stroke,
  text,
  transform,
} from '../../svg/shapes.js';
import { badge, glow, token } from '../../svg/tokens.js';
import { blockArt } from './block-art.js';
import { LIVERIES } from './frame.js';
import { namesOf } from './sites.js';
import type { TownPlan } from './town-plan.js';

const SIZE = 36;
/** A vehicle and its passengers keep to their own cell, so that its neighbours can be clicked. */
const [CARRIER_SCALE, PASSENGER_SCALE, PASSENGERS_ROOM] = [0.86, 0.5, 54];
/** How far apart two blocks are drawn while they share a place. */
const SHIFT = 16;

const REVEALED = badge(
  stroke('M-6 0Q0-7 6 0Q0 7-6 0z', PEN, 1.2) + fill(circle(0, 0, 2), PEN),
  GOLD,
);
const COMPLETED = stroke('M7 9.5l3 3.5 4.5-7', PEN, 2.2);

export const blank = (side: Side): string => token(LIVERIES[side], SIZE, SIZE);

/** A known block, about the origin. */
export function drawFace(block: Block, entry: RosterEntry, isActive: boolean): string {
  const livery = LIVERIES[block.side];
  const art = blockArt(entry);
  const face =
    (entry.role === 'dummy' ? art : moved(0, -6.5, art, 0.82) + text(0, 10, block.osl, 14, PEN)) +
    (block.completed ? COMPLETED : '');
  return (
    (isActive ? glow(livery, SIZE, SIZE) : '') +
    token(livery, SIZE, SIZE, face) +
    (block.revealed ? moved(17, -17, REVEALED, 0.9) : '')
  );
}

interface Piece {
  readonly place: Place;
  readonly side: Side;
  /** `null` for an enemy's hidden block. */
  readonly block: Block | null;
}

export function piecesOf(position: Position): Piece[] {
  const known = position.blocks
    .filter(({ status }) => status === 'on-map')
    .map((block) => ({ place: block.place, side: block.side, block }));
  if (position.viewer === null) return known;
  const side = enemyOf(position.viewer);
  return [...position.hidden.map((place) => ({ place, side, block: null })), ...known];
}

/** The blocks on the map, with their passengers. The small ones on roofs go on top. */
export function drawBlocks(
  position: Position,
  roster: readonly RosterEntry[],
  plan: TownPlan,
): string {
  const scaleAt = ({ place }: Piece): number => plan.sites[place]!.scale;
  const pieces = piecesOf(position).sort((a, b) => scaleAt(b) - scaleAt(a));

  function draw({ place, side, block }: Piece, x: number, y: number, scale: number): string {
    const attributes = `${namesOf(place, plan.sites[place]!)} ${data('side', side)} ${transform(x, y, scale)}`;
    if (!block) return group(attributes, blank(side));
    const entry = roster[block.id]!;
    const isActive = position.camps[side].activation?.block === block.id;
    return group(
      `${data('block', block.id)} ${attributes}`,
      `<title>${escapeXml(entry.name)}</title>`,
      drawFace(block, entry, isActive),
    );
  }

  const drawn = pieces.map((piece) => {
    const { place, block } = piece;
    const site = plan.sites[place]!;
    const sharing = pieces.filter((other) => other.place === place);
    const shift = SHIFT * site.scale * (sharing.indexOf(piece) - (sharing.length - 1) / 2);
    const [x, y] = [site.x + shift, site.y + shift];
    const aboard = position.blocks.filter(
      ({ status, carrier }) => status === 'aboard' && carrier === block?.id,
    );
    if (aboard.length === 0) return draw(piece, x, y, site.scale);
    const scale = Math.min(PASSENGER_SCALE, PASSENGERS_ROOM / (SIZE * aboard.length));
    const passengers = aboard.map((passenger, i) => {
      const across = SIZE * scale * (i - (aboard.length - 1) / 2);
      return draw({ ...piece, block: passenger }, x + across, y + 19, scale);
    });
    return draw(piece, x, y - 6, CARRIER_SCALE) + passengers.join('');
  });
  return drawn.join('');
}
