import { BOOKLET } from '../../../fulda/campaign/scenarios.js';
import { requirePosition } from '../../../fulda/tactics/play.js';
import { knownPlan } from '../../../fulda/tactics/scenario/known.js';
import type { Position } from '../../../fulda/tactics/state.js';
import { drawHighlights } from '../../svg/highlights.js';
import { parseOptions, type RenderOptions } from '../../svg/options.js';
import { faded, fill, inert, MARGIN_COLOUR, picture } from '../../svg/shapes.js';
import { drawBlocks, piecesOf } from './blocks.js';
import { drawCounters, drawEffects, drawTargets } from './markers.js';
import { drawHoldings, drawSigns } from './objectives.js';
import { townPlanOf } from './town-plan.js';

const NIGHT = '#1c2c5c';

/**
 * A state or a view of a Fulda battle as a whole `<svg>` element, which scales to its container.
 * Each location and block has `data-place`, and above ground `data-cell`. Each block has
 * `data-side`, and a known one `data-block`. The underground is left out where it is not played.
 *
 * @throws `HexfrontError`: `invalid-argument`, for anything but a position or for a bad option.
 */
export function renderFulda(position: Position, options: RenderOptions = {}): string {
  requirePosition(position);
  const { town, roster, landmarks, undergrounds } = knownPlan(position.scenario);
  const plan = townPlanOf(town);
  const { highlights = [], names } = parseOptions(options, plan.sites.length, []);
  const { name, number } = position.scenario;
  const occupied = new Set(piecesOf(position).map(({ place }) => place));
  const hasTunnels =
    undergrounds.sites.length > 0 ||
    [...occupied, ...highlights.map(({ at }) => at)].some(
      (place) => town.locations[place]!.kind === 'underground',
    );
  const { width, height } = hasTunnels ? plan.tunnels : plan.size;
  const whole = `M0 0h${width}v${height}H0z`;
  return picture(
    name,
    width,
    height,
    fill(whole, MARGIN_COLOUR),
    plan.ground,
    inert(
      drawHoldings(position, landmarks, plan),
      BOOKLET[number].night ? faded(0.22, fill(whole, NIGHT)) : '',
    ),
    plan.structures,
    hasTunnels ? plan.tunnels.drawing : '',
    inert(
      drawEffects(position, plan),
      drawSigns(position, landmarks, plan),
      names ? plan.names : '',
    ),
    drawBlocks(position, roster, plan),
    inert(
      drawCounters(position, plan, occupied, hasTunnels),
      drawTargets(position, plan, occupied),
    ),
    drawHighlights(highlights, (place) => plan.sites[place]!),
  );
}
