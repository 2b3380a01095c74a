import { BOOKLET } from '../../fulda/campaign/scenarios.js';
import { judgeBattle, type Result } from '../../fulda/campaign/victory.js';
import type { Side } from '../../fulda/side.js';
import { isDummy, mobilityOf, whereIs, type Field } from '../../fulda/tactics/rules/field.js';
import type { Block } from '../../fulda/tactics/state.js';
import { NO_PLACE } from '../../fulda/tactics/town/town.js';
import { reportFacts } from '../../fulda/tactics/turn/report.js';
import { courseOf } from './course.js';
import { costOfLoss } from './stakes.js';
import { WEIGHTS } from './weights.js';

/** What a marginal victory is worth, in OSL. It is more than any battle that goes on. */
const VICTORY = 200;
const DECISIVE = 1.5;
/** What it is worth in the last turn to be winning as things stand. Earlier it counts for less. */
const LEADING = 15;
/** The full moves beyond which a block is simply far from its goal, as is one that has yet to enter. */
const FAR_OFF = 6;

const levelFor = ({ winner, level }: Result, side: Side): number =>
  winner === null ? 0 : (winner === side ? 1 : -1) * (level === 'decisive' ? DECISIVE : 1);

/** What a block has lost, and the way that it still has to go. */
function burdenOf(field: Field, block: Block): number {
  const lost = costOfLoss(field, { ...block, osl: field.values.maxOsl }, block.osl);
  if (block.status === 'escaped') return lost;
  const place = whereIs(field, block);
  const mp = field.values.fullMp[mobilityOf(field, block)];
  const moves = place === NO_PLACE ? FAR_OFF : courseOf(field, block).way(place) / mp;
  return lost + (WEIGHTS.pace / 2) * Math.min(FAR_OFF, moves);
}

/** How well a side stands, in OSL: losses, the way to the goals, and the verdict as things stand. */
export function appraise(field: Field, side: Side): number {
  const { state, plan } = field;
  if (state.outcome) return VICTORY * levelFor(state.outcome, side);
  let worth =
    LEADING *
    (state.turn / BOOKLET[plan.number].turns) ** 2 *
    levelFor(judgeBattle(reportFacts(field)), side);
  for (const block of state.blocks)
    if (!isDummy(field, block)) worth += (block.side === side ? -1 : 1) * burdenOf(field, block);
  return Math.max(1 - VICTORY, Math.min(VICTORY - 1, worth));
}
