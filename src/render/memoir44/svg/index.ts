import { readField } from '../../../memoir44/game/fields.js';
import { enemyOf, SIDES } from '../../../memoir44/side.js';
import type { Position } from '../../../memoir44/state.js';
import { WHOLE_CATALOGUE } from '../../../memoir44/whole-game.js';
import { hexagon } from '../../svg/hexagons.js';
import { drawHighlights } from '../../svg/highlights.js';
import { parseOptions, type RenderOptions } from '../../svg/options.js';
import { faded, inert, picture, stroke } from '../../svg/shapes.js';
import { HEX, makeFrame } from './frame.js';
import { drawHexNames, drawLabels } from './lettering.js';
import { drawMargins, drawSectionLines } from './margins.js';
import { drawObjectives } from './objectives.js';
import { drawTerrain } from './terrain.js';
import { drawUnits } from './units.js';

/** Highlights on neighbouring hexes do not touch. */
const INNER_HEX = hexagon(5.5);

/**
 * A state or a view of Memoir '44 as a whole `<svg>` element, which scales to its container. Each
 * hex has `data-hex`; each unit has `data-hex`, `data-unit` and `data-side`.
 *
 * @throws `HexfrontError`: `invalid-argument`, for anything but a position or for a bad option.
 */
export function renderMemoir44(position: Position, options: RenderOptions = {}): string {
  const field = readField(WHOLE_CATALOGUE, position);
  const { board, state } = field;
  const { top, name } = state.scenario;
  const settings = parseOptions(options, board.size, SIDES);
  const { highlights = [], bottom = position.viewer ?? enemyOf(top), names } = settings;
  const frame = makeFrame(board, bottom === top);
  const grid = board.row.map((_, hex) => HEX.outline(frame.centreOf(hex))).join('');
  return picture(
    name,
    frame.width,
    frame.height,
    drawMargins(state, frame, bottom),
    drawTerrain(state, frame),
    inert(faded(0.5, stroke(grid, '#3b3a2a', 1)), drawSectionLines(frame)),
    drawUnits(field, frame),
    inert(drawObjectives(field, frame), names ? drawHexNames(frame) : '', drawLabels(field, frame)),
    drawHighlights(highlights, (hex) => {
      const centre = frame.centreOf(hex);
      return { ...centre, radius: 34, outline: INNER_HEX.outline(centre) };
    }),
  );
}
