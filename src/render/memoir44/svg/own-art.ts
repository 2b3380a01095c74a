import type { RuleArt, RuleSymbol } from '../../../memoir44/custom/presentation.js';
import { box, fill, INK, inked, PAPER, PEN, stroke, text } from '../../svg/shapes.js';
import { badge } from '../../svg/tokens.js';
import { capitalise } from '../../text.js';
import type { Art } from './art.js';
import type { TerrainArt } from './terrain-art.js';

// Draws the art that `defineRule` takes. Its schema lets no markup into a path or a colour.

type Terrain = NonNullable<RuleArt['terrain']>[string];

/** Its paths, or else its letters, or else the start of a name. `size` is that of one or two letters. */
function drawSymbol({ paths = [], letters }: RuleSymbol, name: string, size: number): string {
  const drawn = paths.map(({ d, width, colour = PEN }) =>
    width === undefined ? fill(d, colour) : stroke(d, colour, width),
  );
  const shown = letters ?? capitalise(name.replaceAll('-', '').slice(0, 3));
  return drawn.join('') || text(0, 0, shown, shown.length > 2 ? 0.75 * size : size, PEN);
}

export const ownUnitArt = (type: string, symbol: RuleSymbol = {}): string =>
  drawSymbol(symbol, type, 20);

export function ownTerrainArt(kind: string, symbol: Terrain = {}): TerrainArt {
  // Bare letters would be taken for a place name.
  const plate = symbol.paths?.length ? '' : fill(box(26, 18, 3), PAPER, INK);
  return { colour: symbol.colour, emblem: plate + inked(INK, drawSymbol(symbol, kind, 15)) };
}

export function ownRuleArt(id: string, { badge: given }: RuleArt = {}): Art {
  if (!given) return {};
  const art = badge(drawSymbol(given, id, 9), given.colour);
  return { badge: ({ state }, unit) => (given.when(unit, state) ? art : null) };
}
