import table from '../../../../data/memoir44/house-rules/soviet-rush.json';
import { refusal } from '../../../core/errors.js';
import type { Refusal } from '../../refusals.js';
import { rushed } from './members.js';
import type { Muster, Recruit } from './muster.js';

/** A connected group of recruits, in the order in which they joined. */
export type Line = readonly Recruit[];

const TOO_SHORT = refusal('rush-too-short', `A rush needs ${table.fewestUnits} units or more`);
const TOO_LONG = refusal('no-orders-left', 'The card has too few orders left for that line');
const MOSTLY_OUTSIDE = refusal(
  'rush-outside-section',
  "More than half of the line must be in the card's section",
);
const BROKEN = refusal(
  'rush-broken',
  `A unit with under ${table.figuresToJoin} figures goes on only next to another of its last rush`,
);

export const isInside = (recruit: Recruit): boolean => recruit.quotas !== 0;

/** The quotas that could order any of these units. */
export const quotasOf = (line: Line): number => line.reduce((all, { quotas }) => all | quotas, 0);

export const isMajority = (part: Line, line: Line): boolean => 2 * part.length > line.length;

const comradesOf = ({ unit, neighbours }: Recruit): Recruit[] =>
  neighbours.filter((next) => rushed.get(next.unit) === rushed.get(unit));

/** A unit too weak to join a new rush, that has none of its old one beside it in the line. */
const stragglerIn = (line: Line): Recruit | undefined =>
  line.find(
    (recruit) =>
      recruit.unit.figures < table.figuresToJoin &&
      !comradesOf(recruit).some((comrade) => line.includes(comrade)),
  );

/** Why a line cannot be ordered as it stands. */
export function lineBan(muster: Muster, line: Line): Refusal | null {
  if (line.length < table.fewestUnits) return TOO_SHORT;
  if (stragglerIn(line)) return BROKEN;
  if (!isMajority(line.filter(isInside), line)) return MOSTLY_OUTSIDE;
  return line.length > muster.longest(quotasOf(line)) ? TOO_LONG : null;
}

/** The recruits next to a line. */
export const around = (line: Line): Recruit[] =>
  [...new Set(line.flatMap(({ neighbours }) => neighbours))].filter((next) => !line.includes(next));

/**
 * Whether a longer line might have its majority and its orders. It errs only towards yes: it takes
 * one more unit outside the section to open the way to every unit inside that is one such unit away.
 */
function mightGrow(muster: Muster, line: Line, barred: ReadonlySet<Recruit>): boolean {
  const reached = new Set(line);
  let inside = line.filter(isInside).length;
  let quotas = quotasOf(line);
  let front = [...line];
  for (let outside = line.length - inside; front.length > 0; outside++) {
    const beyond: Recruit[] = [];
    for (const { neighbours } of front) {
      for (const next of neighbours) {
        if (reached.has(next) || barred.has(next)) continue;
        reached.add(next);
        (isInside(next) ? front : beyond).push(next);
        if (isInside(next)) inside++;
        quotas |= next.quotas;
      }
    }
    if (inside > outside && muster.longest(quotas) > Math.max(line.length, 2 * outside))
      return true;
    front = beyond;
  }
  return false;
}

/** Whether a line can be ordered, as it stands or with more units, none of them `barred`. */
export function canFinish(muster: Muster, line: Line, barred?: ReadonlySet<Recruit>): boolean {
  if (!lineBan(muster, line)) return true;
  // Each unit tried is barred from the tries after it, so no line is looked at twice.
  const tried = new Set(barred);
  if (!mightGrow(muster, line, tried)) return false;
  const straggler = stragglerIn(line);
  const choices = straggler ? comradesOf(straggler) : around(line);
  for (const next of choices.sort((a, b) => b.quotas - a.quotas)) {
    if (tried.has(next)) continue;
    if (canFinish(muster, [...line, next], tried)) return true;
    tried.add(next);
  }
  return false;
}
