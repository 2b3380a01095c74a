import type { ActionOf } from '../../fulda/tactics/actions.js';
import {
  entryOf,
  isFoot,
  isOutdoors,
  knownBlockAt,
  type Field,
} from '../../fulda/tactics/rules/field.js';
import type { Block } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import type { Course } from './course.js';
import type { Fights } from './fights.js';
import { isCostly } from './penalties.js';

// What engineering is worth, in OSL. Below 0, it is not worth doing.

const FORTIFY = 0.2;
const BARRICADE = 0.1;
const CLEAR = 0.15;
/** Each MP that a breach saves on the way to the goal, and the MP that making it costs. */
const SHORT_CUT = 0.2;
const BREACH_MP = 3;

/** A barricade stops carriers, so a defender at its post builds one on their side of it. */
function stopsCarriers(field: Field, block: Block, { foes }: Fights, to: number): boolean {
  const { town, plan, state } = field;
  const hindersFriend = state.blocks.some(
    (other) =>
      other.side === block.side &&
      other.status === 'on-map' &&
      !isFoot(field, other) &&
      ep(town, other.place, to) <= 2,
  );
  return (
    block.side === plan.defender &&
    !hindersFriend &&
    foes.some(
      ({ block: enemy }) =>
        entryOf(field, enemy).values.class === 'armoured' &&
        ep(town, enemy.place, to) < ep(town, enemy.place, block.place),
    )
  );
}

export function workWorth(
  field: Field,
  block: Block,
  course: Course,
  fights: Fights,
  { job, place }: ActionOf<'work'>,
): number {
  const settled = course.way(block.place) === 0;
  if (job === 'fortify') return settled ? FORTIFY : FORTIFY / 4;
  if (job === 'barricade')
    return settled && stopsCarriers(field, block, fights, place) ? BARRICADE : -1;
  const opensWay = job !== 'clear-fortification' && course.way(place) < course.way(block.place);
  return opensWay && block.side !== field.plan.defender ? CLEAR : -1;
}

/** A breach blasts whoever is behind the wall, unanswered, and may shorten the way. */
export function breachWorth(
  field: Field,
  block: Block,
  { way, places, hunts }: Course,
  { place, to }: ActionOf<'breach'>,
): number {
  const ends = [place, to].filter((end) => end !== block.place);
  const struck = ends.flatMap((end) => knownBlockAt(field, end, block.side) ?? []);
  if (struck.some(({ side }) => side === block.side)) return -1;
  if (ends.some((end) => isCostly(field, block, end, 'heavy'))) return -1;
  const { hitsOn, loss } = field.values.effects.blast;
  const blast = struck
    .filter((enemy) => !isOutdoors(field, enemy.place))
    .map((enemy) => (hunts && places.includes(enemy.place) ? 2 : 1) * loss.foot)
    .reduce((sum, osl) => sum + (osl * (hitsOn + 1)) / 10, 0);
  const saved = ends.length === 1 ? way(block.place) - way(ends[0]!) - 1 : 0;
  const worth = blast + SHORT_CUT * Math.min(12, Math.max(0, saved - BREACH_MP));
  return worth > 0 ? worth : -1;
}
