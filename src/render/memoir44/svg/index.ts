import { isRecord } from '../../../core/parse.js';
import { readField } from '../../../memoir44/game/fields.js';
import type { Memoir44 } from '../../../memoir44/game/game.js';
import { enemyOf, SIDES } from '../../../memoir44/side.js';
import type { Position } from '../../../memoir44/state.js';
import { hexagon } from '../../svg/hexagons.js';
import { drawHighlights } from '../../svg/highlights.js';
import { parseOptions, type RenderOptions } from '../../svg/options.js';
import { faded, inert, picture, stroke } from '../../svg/shapes.js';
import { catalogueOf, requireRules } from '../given-game.js';
import { HEX, makeFrame } from './frame.js';
import { galleryOf } from './gallery.js';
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
 * @throws `HexfrontError`: `invalid-argument`, for anything but a position or for a bad option;
 * `unknown-rule`, if the position needs a rule that the game lacks.
 */
export function renderMemoir44(
  position: Position,
  options: RenderOptions & {
    /** A game from `createMemoir44`. The default is `hexfront/memoir44`, with the rules added to it. */
    readonly game?: Pick<Memoir44, 'rules'>;
  } = {},
): string {
  const { game, ...others } = { ...options };
  const catalogue = catalogueOf(game);
  requireRules(catalogue, position);
  const field = readField(catalogue, position);
  const gallery = galleryOf(
    catalogue.contents,
    field.stack.layers.map(({ id }) => id),
  );
  const { board, state } = field;
  const { top, name } = state.scenario;
  const settings = parseOptions(isRecord(options) ? others : options, board.size, SIDES);
  const { highlights = [], bottom = position.viewer ?? enemyOf(top), names } = settings;
  const frame = makeFrame(board, bottom === top);
  const grid = board.row.map((_, hex) => HEX.outline(frame.centreOf(hex))).join('');
  return picture(
    name,
    frame.width,
    frame.height,
    drawMargins(state, gallery, frame, bottom),
    drawTerrain(state, gallery, frame),
    inert(faded(0.5, stroke(grid, '#3b3a2a', 1)), drawSectionLines(frame, gallery)),
    drawUnits(field, gallery, frame),
    inert(
      drawObjectives(field, gallery, frame),
      names ? drawHexNames(frame) : '',
      drawLabels(field, frame),
    ),
    drawHighlights(highlights, (hex) => {
      const centre = frame.centreOf(hex);
      return { ...centre, radius: 34, outline: INNER_HEX.outline(centre) };
    }),
  );
}
