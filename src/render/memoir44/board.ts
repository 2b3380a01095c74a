import type { Hex } from '../../core/hex.js';
import { makeHexName, SECTIONS, type Board } from '../../memoir44/board/board.js';
import { unitAt, type Position, type Unit } from '../../memoir44/index.js';
import { readField } from '../../memoir44/game/fields.js';
import { enemyOf } from '../../memoir44/side.js';
import { isOnBoard } from '../../memoir44/state.js';
import { printable } from '../text.js';
import { SIDES } from './en/names.js';
import { catalogueOf, requireRules } from './given-game.js';
import { keyOf, type Key } from './key.js';
import { legendOf } from './legend.js';
import { LEXICONS } from './lexicon.js';
import { FLIGHT_SYMBOL, OBJECTIVE_SYMBOL, SIDE_STYLES } from './symbols.js';

/** Characters for each doubled column. This fits the standard board into 80 columns. */
const HALF = 3;
const INSIDE = 2 * HALF - 1;
/** A hex's lines: its top edge with its name, its terrain, and its unit. */
const LINES = 3;
const FEATURES_SHOWN = 2;

function terrainText(position: Position, key: Key, hex: Hex): string {
  const symbols = position.terrain[hex]!.map(({ kind }) => key.terrain.get(kind)!.symbol);
  return symbols.length > FEATURES_SHOWN
    ? `${symbols[0]} +${symbols.length - 1}`
    : symbols.join(' ');
}

/** The units that have a hex without being its occupant. */
const inFlight = (position: Position): Unit[] =>
  position.units.filter((unit) => isOnBoard(unit) && unitAt(position, unit.hex)?.id !== unit.id);

const isOnDeck = (position: Position, unit: Unit): boolean =>
  !unit.marks.airborne && unitAt(position, unit.hex)?.type === 'aircraft-carrier';

function unitText(position: Position, key: Key, hex: Hex): string {
  const occupant = unitAt(position, hex);
  const unit = occupant ?? inFlight(position).find((flier) => flier.hex === hex);
  if (!unit) return '';
  return SIDE_STYLES[unit.side](
    key.units.get(unit.type)!.symbol + (occupant ? unit.figures : FLIGHT_SYMBOL),
  );
}

const centred = (text: string, width: number, fill = ' '): string =>
  text.padStart((width + text.length) >> 1, fill).padEnd(width, fill);

const widthOf = (board: Board): number => (board.cols + 1) * HALF + 1;

/** Hexes are drawn as bricks, each of which touches the same six neighbours. */
function drawHexes(
  position: Position,
  key: Key,
  board: Board,
  objectives: ReadonlySet<Hex>,
): string[] {
  const canvas = Array.from({ length: board.rows * LINES + 1 }, () =>
    Array.from({ length: widthOf(board) }, () => ' '),
  );
  const inside = (text: string): string => `|${centred(text, INSIDE).slice(0, INSIDE)}|`;
  const edge = (text: string): string => `+${centred(text, INSIDE, '-')}+`;
  for (let hex = 0; hex < board.size; hex++) {
    const name = makeHexName(board, hex) + (objectives.has(hex) ? OBJECTIVE_SYMBOL : '');
    const lines = [
      edge(name),
      inside(terrainText(position, key, hex)),
      inside(unitText(position, key, hex)),
      edge(''),
    ];
    lines.forEach((text, i) => {
      canvas[board.row[hex]! * LINES + i]!.splice(board.col[hex]! * HALF, text.length, ...text);
    });
  }
  return canvas.map((line) => line.join('').trimEnd());
}

/** Each bar stands under the middle of the hexes that belong to two sections. */
function drawSections(board: Board): string {
  const bars = [0, ...board.sectionLines.map((col) => (col + 1) * HALF), widthOf(board) - 1];
  const spans = SECTIONS.map((name, i) => centred(` ${name} `, bars[i + 1]! - bars[i]! - 1, '.'));
  return `|${spans.join('|')}|`;
}

/** In words, the hexes that hold more than their symbols have room for. */
const crowdedHexes = (position: Position, key: Key, board: Board): string[] =>
  position.terrain.flatMap((features, hex) =>
    features.length > FEATURES_SHOWN
      ? [
          `On ${makeHexName(board, hex)}: ${features.map(({ kind }) => printable(key.terrain.get(kind)!.name)).join(', ')}`,
        ]
      : [],
  );

/** The board of a state or a view as ASCII text, with the scores and a legend. */
export function boardText(position: Position, { game }: { readonly game?: object } = {}): string {
  const catalogue = catalogueOf(game);
  requireRules(catalogue, position);
  const key = keyOf(catalogue.contents);
  const { board, top, objectives } = readField(catalogue, position).plan;
  const marked = new Set(objectives.flatMap(({ hexes }) => hexes));
  const [above, below] = [top, enemyOf(top)].map((side) => {
    const score = `${position.players[side].medals} of ${position.scenario.sides[side].medals}`;
    return centred(`${SIDES[side]}, medals: ${score}`, widthOf(board)).trimEnd();
  });
  return [
    above,
    ...drawHexes(position, key, board, marked),
    drawSections(board),
    below,
    '',
    ...legendOf(position, key, marked.size > 0),
    ...crowdedHexes(position, key, board),
    ...inFlight(position).map(
      (unit) =>
        `${FLIGHT_SYMBOL} ${isOnDeck(position, unit) ? 'On the carrier at' : 'In flight over'} ${makeHexName(board, unit.hex)}: ${printable(LEXICONS.en(catalogue.contents).unit(position, unit).text)}`,
    ),
  ].join('\n');
}
