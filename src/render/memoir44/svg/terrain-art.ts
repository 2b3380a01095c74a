import type { BoardFace } from '../../../memoir44/board/board.js';
import type { ListedKind } from '../../../memoir44/board/terrain-kinds.js';
import { band, circle, faded, fill, INK, moved, PAPER, stroke } from '../../svg/shapes.js';
import * as scenery from './scenery.js';
import { EMBLEMS, flanking, hatched, rim, scattered, slopes, WATER, waves } from './scenery.js';

/** How a kind of terrain is drawn, from the bottom up. */
export interface TerrainArt {
  /** The colour of its hex, if not that of the board. */
  readonly colour?: string;
  readonly texture?: string;
  /** Draws its course across the hex, given as a path. */
  readonly course?: (path: string) => string;
  /** A bridge, lying from west to east. */
  readonly span?: string;
  /** Something built, round or beside a unit. */
  readonly works?: string;
  /** It moves aside for a unit. */
  readonly emblem?: string;
}

export const FACE_COLOURS: Readonly<Record<BoardFace, string>> = {
  country: '#c9d99c',
  beach: '#c9d99c',
  winter: '#eef2f5',
  desert: '#efdcab',
};

const [WOOD, HILL, ROCK, BUILT, YARD] = ['#86b06a', '#cbaa68', '#b3aaa0', '#d6c8b4', '#c9c8bd'];
const [BROWN, BANK, FOAM] = ['#8f6c34', '#3f84b4', '#dceffa'];

const water =
  (width: number, colour = WATER) =>
  (path: string) =>
    band(path, BANK, width + 3) + band(path, colour, width);

export const road = (path: string): string => band(path, '#7c6f5a', 14) + band(path, '#f1e7cf', 11);

const track = (path: string): string =>
  stroke(path, '#6b4f31', 14, '2.5 4.5') + band(path, INK, 8) + band(path, '#cfc8ba', 4.5);

const deck = (length: number, colour: string): string =>
  fill(`M-${length}-11h${2 * length}v22H-${length}z`, colour) +
  stroke(`M-${length + 3}-15l3 4H${length}l3-4M-${length + 3} 15l3-4H${length}l3 4`, INK, 2.5);

const hill = (extra: TerrainArt = {}): TerrainArt => ({
  colour: HILL,
  texture: slopes(),
  ...extra,
});
const quarter = (emblem: string): TerrainArt => ({
  colour: BUILT,
  texture: flanking(moved(0, 0, scenery.HOUSE, 0.75)),
  emblem,
});
const site = (emblem: string): TerrainArt => ({
  colour: YARD,
  texture: rim('#85847a', 1.5, '5 3'),
  emblem,
});

export const TERRAIN_ART: Readonly<Record<ListedKind, TerrainArt>> = {
  countryside: { colour: '#c0d493', texture: hatched('m-3 2-1-4m4 4v-5m3 5 1-4', '#86a35a', 1.2) },
  forest: { colour: WOOD, texture: scattered(scenery.TREE) },
  hedgerow: { colour: '#b7cf80', texture: rim('#2f6330', 8) + rim('#5c9a4a', 4.5, '5 3') },
  town: { colour: BUILT, texture: scattered(scenery.HOUSE) },
  church: quarter(EMBLEMS.church),
  hill: hill(),
  'steep-hill': { colour: '#c9a35e', texture: slopes('1.5 4.6') },
  bluff: { colour: '#dfc58d', texture: slopes('9 9.3') },
  cliff: {
    colour: '#cdb88f',
    texture: rim('#51463a', 2) + stroke(circle(0, 0, 30), '#51463a', 9, '3 6.4'),
  },
  mountain: { colour: ROCK, texture: scattered(scenery.PEAK) },
  beach: { colour: '#f3e3b1', texture: hatched('m-5 0h.1m8-4h.1m2 8h.1', '#c4a862', 2) },
  shore: { colour: '#a9d6e6', texture: hatched('m-9 0q9 5 18 0', PAPER, 2) },
  ocean: { colour: '#5c9fd0', texture: waves('#b5daf2') },
  river: { course: water(28) },
  'wide-river': { course: water(45, '#5c9fd0') },
  'palm-forest': { colour: '#bcc77c', texture: scattered(scenery.PALM) },
  jungle: { colour: '#5d9a58', texture: scattered(scenery.FERN) },
  barracks: quarter(EMBLEMS.barracks),
  factory: quarter(EMBLEMS.factory),
  lighthouse: quarter(EMBLEMS.lighthouse),
  'power-plant': quarter(EMBLEMS.powerPlant),
  'rail-station': { colour: BUILT, course: track, emblem: EMBLEMS.station },
  'prison-camp': site(EMBLEMS.prison),
  'radar-station': site(EMBLEMS.radar),
  'city-ruins': { colour: '#a9a29a', texture: scattered(scenery.RUIN) },
  cemetery: { colour: '#b9c7a6', texture: flanking(scenery.CROSS), emblem: EMBLEMS.grave },
  airfield: { colour: '#d3d6bd', texture: scenery.RUNWAY, emblem: EMBLEMS.windsock },
  'supply-depot': site(EMBLEMS.crates),
  headquarters: site(EMBLEMS.headquarters),
  hospital: site(EMBLEMS.hospital),
  oasis: {
    colour: '#cfdb9a',
    texture: flanking(moved(0, 0, scenery.PALM, 0.7)),
    emblem: EMBLEMS.oasis,
  },
  dam: { colour: '#b9c6cc', course: water(28), emblem: EMBLEMS.dam },
  fortress: {
    colour: '#b6b8b8',
    texture: rim('#4c5156', 3) + rim('#4c5156', 8, '7 6.4'),
    emblem: EMBLEMS.fortress,
  },
  'hill-road': hill({ course: road }),
  'hill-forest': hill({ works: scattered(scenery.FIR) }),
  'hill-village': hill({ works: scattered(moved(0, 0, scenery.HOUSE, 0.85)) }),
  ridge: { colour: '#dcb877', texture: hatched('m-10 4 5-8 5 8 5-8 5 8', BROWN, 2) },
  escarpment: {
    colour: '#a5794c',
    texture: hatched('m-10-4h20m-18 0v8m5.3-8v6m5.4-6v8m5.3-8v6', '#42290f', 2),
  },
  'hill-cave': hill({ emblem: EMBLEMS.cave }),
  'mountain-cave': {
    colour: ROCK,
    texture: flanking(moved(0, 0, scenery.PEAK, 0.8)),
    emblem: EMBLEMS.cave,
  },
  'high-ground': { colour: '#dbdc9b', texture: rim('#9b9a4e', 2, '8 4') },
  'flooded-field': { colour: '#a6c9c0', texture: hatched('m-10-2h20m-15 5h10', '#3f84b4', 2) },
  marsh: { colour: '#a3bd9a', texture: hatched('m-9 4h18m-9 0v-10m-3 10-3-8m9 8 3-8', '#33603f') },
  'rice-paddy': { colour: '#b5d8b0', texture: hatched('m-9-7h18v14h-18zm6 5v4m6-4v4', '#4d8d68') },
  wadi: {
    course: (path) =>
      stroke(path, BROWN, 36, '2 4') + band(path, BROWN, 28) + band(path, '#d9b878', 25),
  },
  ravine: {
    course: (path) =>
      stroke(path, '#5b4a38', 30, '5 4') + band(path, '#87735b', 22) + band(path, '#40342a', 6),
  },
  trenches: {
    colour: '#c6b88c',
    texture: stroke(
      [-19, 4, 27]
        .map((y) =>
          y > 20
            ? `M-22 ${y}h7v-6h10v6h10v-6h10v6h7`
            : `M-35 ${y}h10v-7h10v7h10v-7h10v7h10v-7h10v7h10`,
        )
        .join(''),
      '#54401f',
      3,
    ),
  },
  coastline: {
    colour: '#eadfb8',
    texture: hatched('m-9 0q4.5-5 9 0t9 0m-13 6h.1m8 0h.1', '#4f9acb', 2),
  },
  pier: {
    colour: '#a9d6e6',
    texture: band('M-40 0h80', '#4d3418', 52) + stroke('M-39.5 0h80', '#c69c68', 50, '7 1'),
  },
  lake: { colour: WATER, texture: hatched('m-7 0h14', FOAM) },
  ford: { course: (path) => water(28, '#b1d9ec')(path) + stroke(path, '#85795f', 16, '4 6') },
  stream: { course: (path) => water(14)(path) + stroke(path, FOAM, 1.5, '7 7') },
  'frozen-river': {
    course: (path) => water(28, '#d5ecf7')(path) + stroke(path, '#7fb2d1', 14, '1.2 9'),
  },
  road: { course: road },
  railway: { course: track },
  'level-crossing': { course: track },
  bridge: { span: deck(30, '#ddd5c4') },
  'bridge-section': {
    span: deck(38, '#c3c6c8') + stroke('M-36 9-24-9-12 9 0-9 12 9 24-9 36 9', '#5d6772', 1.5),
  },
  bunker: { works: scenery.BUNKER },
  'field-bunker': { works: scenery.FIELD_BUNKER },
  sandbags: { works: scenery.SANDBAGS },
  'sea-wall': { works: scenery.SEA_WALL },
  wire: { emblem: EMBLEMS.wire },
  hedgehog: { emblem: EMBLEMS.hedgehog },
  impassable: { emblem: EMBLEMS.impassable },
  'blocks-artillery': { emblem: EMBLEMS.noShells },
  pontoon: {
    span:
      stroke('M-20-15v30M0-15v30M20-15v30', '#3f4a35', 9) +
      fill('M-33-8h66V8h-66z', '#c69c68', INK),
  },
  'rail-bridge': { span: deck(30, '#8f969c'), course: track },
  'broken-bridge': {
    span: fill('M-31-11h22l-6 7 7 5-7 10h-16zM31-11H14l-5 8 7 6-6 8h21z', '#ddd5c4', INK, 2),
  },
  'dragons-teeth': { emblem: EMBLEMS.teeth },
  'road-block': { emblem: EMBLEMS.roadBlock },
  minefield: { emblem: scenery.mine('') },
  smoke: { works: faded(0.8, scattered(moved(0, 0, scenery.PUFF, 1.15))) },
};
