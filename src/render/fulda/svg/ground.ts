import { neighbour, type Hex } from '../../../core/hex.js';
import { layoutOf } from '../../../fulda/tactics/town/layout.js';
import { NO_PLACE, type LocationKind, type BuiltTown } from '../../../fulda/tactics/town/town.js';
import { SIX_DIRECTIONS } from '../../svg/hexagons.js';
import { band, fill, group, INK, inert, stroke } from '../../svg/shapes.js';
import { CELL, centreOf } from './frame.js';
import { namesOf } from './sites.js';

type Surface = Exclude<LocationKind, 'roof' | 'underground'> | 'bridge' | 'railway';

interface GroundArt {
  readonly colour: string;
  /** A relative path to repeat from the centre of each cell, and how to paint it. */
  readonly motif?: readonly [path: string, paint: (path: string) => string];
}

const FLOOR = '#f4e9d4';
const CLEAR = '#dcdfc6';

export const GROUND_ART: Readonly<Record<Surface, GroundArt>> = {
  clear: { colour: CLEAR },
  railway: { colour: CLEAR },
  zone: { colour: FLOOR },
  trees: {
    colour: '#aecb8f',
    motif: [
      'm-10 9a7 7 0 0 1-2-12a9 9 0 0 1 17-6a9 9 0 0 1 6 17a14 14 0 0 1-21 1z',
      (path) => fill(path, '#5d9650', '#35632f', 1.2),
    ],
  },
  mound: {
    colour: '#d8bd88',
    motif: ['m-15 8q15-32 30 0m-22 0q7-15 14 0', (path) => stroke(path, '#8f6c34', 1.8)],
  },
  water: {
    colour: '#7cb8df',
    motif: ['m-10 0q2.5-4 5 0t5 0 5 0 5 0', (path) => stroke(path, '#d5ebf8', 1.5)],
  },
  sewer: {
    colour: '#9fb2a4',
    motif: [
      'm-13-7h26m-26 14h26m-21-14v14m8-14v14m8-14v14',
      (path) => stroke(path, '#485a4e', 1.6),
    ],
  },
  bridge: {
    colour: '#c9bba2',
    motif: ['m-14-12v24m9.3-30v36m9.4-36v36m9.3-30v24', (path) => stroke(path, '#86765a', 1.2)],
  },
};

function surfaceOf(town: BuiltTown, cell: Hex): Surface {
  const { kind } = town.locations[town.placeAt[cell]!]!;
  const symbol = layoutOf(town).symbols[cell];
  if (kind === 'clear' && symbol === '=') return 'bridge';
  return kind === 'clear' && symbol === '+' ? 'railway' : (kind as Surface);
}

export const rails = (path: string): string =>
  stroke(path, '#6b4f31', 13, '2.5 4.5') + band(path, INK, 7) + band(path, CLEAR, 4);

/** Each stretch joins its neighbours, and at its ends runs straight on. */
function railPath(town: BuiltTown, cells: readonly Hex[]): string {
  const track = new Set(cells);
  const stretches = cells.flatMap((cell) => {
    const joined = SIX_DIRECTIONS.filter((side) => track.has(neighbour(town.grid, cell, side)));
    const [first = 0, ...others] = joined;
    const { x, y } = centreOf(town, cell);
    const end = (side: number): string =>
      `${x + CELL.middleOf(side).x} ${y + CELL.middleOf(side).y}`;
    return (others.length > 0 ? others : [(first + 3) % 6]).map(
      (side) => `M${end(first)}Q${x} ${y} ${end(side)}`,
    );
  });
  return stretches.join('');
}

/** Every cell of the map, with what grows or flows on it. */
export function drawGround(town: BuiltTown): string {
  const cells = town.placeAt.flatMap((place, cell) => (place === NO_PLACE ? [] : cell));
  const cellsOf = (surface: string): Hex[] =>
    cells.filter((cell) => surfaceOf(town, cell) === surface);
  const layers = Object.entries(GROUND_ART).map(([surface, { colour, motif }]) => {
    const covered = cellsOf(surface);
    const points = covered.map((cell) => centreOf(town, cell));
    const edge =
      surface === 'zone' ? `stroke="${colour}"` : 'stroke="#4d4a35" stroke-opacity=".16"';
    const tiles = covered.map(
      (cell, i) =>
        `<path ${namesOf(town.placeAt[cell]!, { cell })} d="${CELL.outline(points[i])}"/>`,
    );
    return {
      tiles: tiles.length > 0 ? group(`fill="${colour}" ${edge}`, tiles.join('')) : '',
      motifs:
        motif && tiles.length > 0
          ? motif[1](points.map(({ x, y }) => `M${x} ${y}${motif[0]}`).join(''))
          : '',
    };
  });
  return (
    layers.map(({ tiles }) => tiles).join('') +
    inert(...layers.map(({ motifs }) => motifs), rails(railPath(town, cellsOf('railway'))))
  );
}
