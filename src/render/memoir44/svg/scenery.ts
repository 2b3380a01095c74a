import { hexagon } from '../../svg/hexagons.js';
import { CLOUD } from '../../svg/pictograms.js';
import { band, box, circle, fill, INK, moved, PAPER, RED, star, stroke } from '../../svg/shapes.js';

// The parts of which terrain is drawn. A texture fills a hex; an emblem fits 26 by 22.

export const WATER = '#6db1dd';
const STONE = '#a3a6a8';
const TIMBER = '#a67a48';
const WALL = '#f5eedd';
const TILE = '#b5503a';
const SLATE = '#5d6772';

type Places = readonly (readonly [x: number, y: number])[];

/** From back to front. The outer ones show round a unit. */
// prettier-ignore
const SCATTERED: Places = [[0, -31], [-25, -16], [25, -16], [0, 0], [-27, 14], [27, 14], [0, 31]];
/** These leave room for an emblem. */
// prettier-ignore
const FLANKS: Places = [[-30, -6], [30, -6], [-22, 24], [22, 24]];

const at = (places: Places, art: string): string =>
  places.map(([x, y]) => moved(x, y, art)).join('');
export const scattered = (art: string): string => at(SCATTERED, art);
export const flanking = (art: string): string => at(FLANKS, art);

/** The same stroke all over a hex. Its path must be relative. */
export const hatched = (path: string, colour: string, width = 1.5): string =>
  stroke(SCATTERED.map(([x, y]) => `M${x} ${y}${path}`).join(''), colour, width);

export const waves = (colour: string): string =>
  hatched('m-9 0q2.25-4 4.5 0t4.5 0 4.5 0 4.5 0', colour);

/** Two terraces, lit from the north-west. Dashes round the foot show how steep they are. */
export const slopes = (dashes?: string): string =>
  (dashes ? stroke(circle(0, 0, 35), '#6f4f1d', 9, dashes) : '') +
  fill(circle(1, 2, 33), '#a98444') +
  fill(circle(0, 0, 33), '#dcc084') +
  fill(circle(0, 0, 20), '#b99756') +
  fill(circle(-1, -2, 20), '#ead5a2');

export const rim = (colour: string, width: number, dashes?: string): string =>
  stroke(hexagon(5).outline(), colour, width, dashes);

export const TREE =
  fill('M-8 6a6 6 0 0 1-1-10a7 7 0 0 1 13-4a7 7 0 0 1 4 14z', '#3d7a3c', '#27542a') +
  stroke('M0 6v4', '#553a1e', 2.5);
export const FIR =
  fill('M0-12 6-3H3l6 9H-9l6-9h-3z', '#2f6a48', '#1e4630') + stroke('M0 6v3', '#553a1e', 2.5);
export const PALM =
  stroke('M-1 10q3-7 1-14', '#6f4b22', 2.2) +
  stroke('M0-4q-6-4-10 2M0-4q6-4 10 2M0-4q-3-7-8-5M0-4q3-7 8-5', '#2c7034', 2.6);
export const FERN = stroke(
  'M0 8V-9M0 8Q-2-3-8-6M0 8Q2-3 8-6M0 8Q-5 1-10 2M0 8Q5 1 10 2',
  '#16431f',
  2.6,
);
export const HOUSE =
  fill('M-7-1h14v9h-14z', WALL, INK, 0.8) + fill('M-9-1-5-8h10l4 7z', TILE, INK, 0.8);
export const RUIN =
  fill('M-8 8V-7l4 3 2-3 2 8 4-3 4 5v5z', '#dcd6ca', INK, 0.9) + stroke('M-4 1v2', INK, 2);
export const PEAK =
  fill('M-12 9 0-11 12 9z', '#7a726c', '#463f3a') + fill('M-4.2-4 0-11 4.2-4 1-5.5-1-3z', PAPER);
export const CROSS = stroke('M0-6v12M-4-2h8', '#4a4f55', 2);

const built = (path: string, colour = WALL): string => fill(path, colour, INK, 1);
const drawn = (path: string, width = 1.4): string => stroke(path, INK, width);

export const EMBLEMS = {
  church:
    built('M-11 10V-2l4-5 4 5v3h11l3 3v6z') +
    drawn('M-7-7v-5M-9.5-10h5') +
    fill('M-9 10V6a2 2 0 0 1 4 0v4z', INK),
  barracks:
    built('M-12 10V1h24v9z') +
    built('M-13 1l3-5h20l3 5z', '#66733f') +
    drawn('M-7 4v3M0 4v3M7 4v3M0-4v-7') +
    fill('M0-12h7v4H0z', RED),
  factory:
    built('M-12 10V-2l6 4v-4l6 4v-4l6 4v-13h5V10z', '#b97a5c') + drawn('M-8 6h2M-2 6h2M4 6h2', 2),
  lighthouse:
    built('M-5 11-3-6h6L5 11z') +
    fill('M-4 1h8l.5 5h-9z', RED) +
    built('M-3-6v-3l3-3 3 3v3z', '#ffe14d') +
    drawn('M6-8l6-2M6-6l6 2M-6-8l-6-2M-6-6l-6 2', 1),
  powerPlant: built(box(22, 20, 2), SLATE) + fill('M3-8-6 2h5l-2 7 9-11H1z', '#ffe14d'),
  station:
    built('M-11 9V0h22v9z') +
    built('M-13 0 0-10 13 0z', SLATE) +
    built(circle(0, -2, 4), PAPER) +
    drawn('M0-4.5V-2h2', 1),
  prison: built(box(22, 18)) + drawn('M-6.5-9V9M-2.2-9V9M2.2-9V9M6.5-9V9', 1.8),
  radar:
    drawn('M-6 11-1 2 4 11M0-1 7-8', 1.8) +
    built('M-8-9A11 11 0 0 0 8 6z') +
    fill(circle(7, -8, 2), RED),
  grave: built('M-7 10V-3a7 7 0 0 1 14 0v13z', '#e4e4df') + drawn('M0-5V5M-3.5-1.5h7', 1.8),
  windsock:
    drawn('M-9 11V-10', 1.8) +
    built('M-9-10 12-6v4L-9 0z', PAPER) +
    fill('M-9-10l6 1.1v8.3L-9 0zM2-7.9l5 1v5.4l-5 .5z', RED),
  crates:
    built('M-12 0h11v10h-11zM1 0h11v10H1zM-5.5-10h11V0h-11z', '#cfa564') +
    drawn('M-12 0-1 10M1 0 12 10M-5.5-10l11 10', 0.9),
  headquarters:
    built('M-12 10-2-3 8 10z', '#8d955e') +
    fill('M-5 10-2 4 1 10z', INK) +
    drawn('M-2-3v-9') +
    built('M-2-12h13v7H-2z', RED),
  hospital:
    built(circle(0, 0, 11), PAPER) + fill('M-2.5-8h5v5.5H8v5H2.5V8h-5V2.5H-8v-5h5.5z', '#1d8a4a'),
  oasis:
    fill('M-13 7a13 4.5 0 1 0 26 0a13 4.5 0 1 0-26 0z', WATER, '#3b7fae') + moved(0, -3, PALM, 0.9),
  dam:
    built('M-13-8Q0-2 13-8V5Q0 11-13 5z', '#d2d2cd') +
    stroke('M-6-3v12M0-2v13M6-3v12', '#2f7fbd', 2.4),
  fortress: built(star(0, 0.5, 13, 5, 0.66), '#73787d') + built(circle(0, 0.5, 4), '#d2d2cd'),
  cave: built('M-13 9Q-11-10 0-10T13 9z', '#8b7d6b') + fill('M-6 9Q-6-3 0-3T6 9z', '#15120f'),
  hedgehog:
    stroke('M-9 9 8-8M9 9-8-8M0-11V10', PAPER, 5) +
    stroke('M-9 9 8-8M9 9-8-8M0-11V10', '#33383d', 3),
  wire: [PAPER, INK]
    .map((colour, i) =>
      stroke(
        `${[-9, -3, 3, 9].map((x) => circle(x, 0, 4.5)).join('')}M-12-7V8M12-7V8`,
        colour,
        i ? 1.1 : 3,
      ),
    )
    .join(''),
  teeth: built('M-13 9l3-10h3l3 10zM4 9l3-10h3l3 10zM-4.5 2l3-11h3l3 11z', '#dcdcd6'),
  roadBlock:
    drawn('M-11 9-7-4-3 9M3 9 7-4 11 9', 1.6) +
    built('M-13-6h26v7h-26z', PAPER) +
    fill('M-10-6h4l-3 7h-4zM-1-6h4L0 1h-4zM8-6h4L9 1H5z', RED),
  impassable: fill(circle(0, 0, 10), RED, PAPER, 1.5) + fill(box(13, 4), PAPER),
  noShells:
    fill(circle(0, 0, 10), PAPER, RED, 2) +
    fill('M-3 6V-2l3-5 3 5v8z', INK) +
    stroke('M-7 7 7-7', RED, 2),
} as const;

export const mine = (face: string): string =>
  stroke('M-11 0h22M0-11v22M-8-8 8 8M8-8-8 8', INK, 2.4) +
  fill(circle(0, 0, 8.5), INK, RED, 1.2) +
  face;

export const RUNWAY =
  band('M-36 16 36-16', '#8a8e91', 20) + stroke('M-33 14.7 36-16', PAPER, 1.6, '8 6');

export const SANDBAGS = [-16.5, -5.5, 5.5, 16.5]
  .map((x) =>
    moved(x, Math.abs(x) > 10 ? 29.5 : 32, fill(box(12, 7.5, 3.5), '#e3cb92', '#5f4a22', 1.1)),
  )
  .join('');

export const SEA_WALL =
  stroke('M-38 21 0 43 38 21', INK, 7.5) + stroke('M-38 21 0 43 38 21', '#d8d8d2', 5.5, '9.8 1');

/** Wide enough to show round an ordered unit. */
const EMPLACEMENT = 'M-27-21h54l10 10v29l-16 17h-42l-16-17v-29z';
const SLIT = fill('M-16 3h32v6h-32z', INK);

export const BUNKER = fill(EMPLACEMENT, STONE, INK, 2) + SLIT;

export const FIELD_BUNKER =
  fill(EMPLACEMENT, TIMBER, '#4d3418', 2) +
  stroke('M-37-11h74M-37-1h74M-37 9h74M-37 18h74M-29 26.5h58', '#4d3418', 1) +
  SLIT;

export const PUFF = fill(CLOUD, '#eeeff0', '#7b8085');
