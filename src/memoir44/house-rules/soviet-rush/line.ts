import { remembered } from '../../../core/remembered.js';
import { refusal, type Refusal } from '../../refusals.js';
import type { Muster, Recruit } from './muster.js';
import type { SovietRushTerms } from './rule.js';
import type { RushSettings } from './settings.js';

/** A connected group of recruits, in the order in which they joined. */
export type Line = readonly Recruit[];

const tooShort = remembered(({ fewestUnits }: RushSettings) =>
  refusal<SovietRushTerms>('rush-too-short', `A rush needs ${fewestUnits} units or more`),
);
const TOO_LONG = refusal('no-orders-left', 'The card has too few orders left for that line');
const MOSTLY_OUTSIDE = refusal<SovietRushTerms>(
  'rush-outside-section',
  "More than half of the line must be in the card's section",
);
const broken = remembered(({ figuresToJoin }: RushSettings) =>
  refusal<SovietRushTerms>(
    'rush-broken',
    `A unit with under ${figuresToJoin} figures goes on only next to another of its last rush`,
  ),
);

export const isInside = (recruit: Recruit): boolean => recruit.quotas !== 0;

/** The quotas that could order any of these units. */
export const quotasOf = (line: Line): number => line.reduce((all, { quotas }) => all | quotas, 0);

/** The units inside the section, less those outside. */
export const leadOf = (line: Line): number => 2 * line.filter(isInside).length - line.length;

export const isMajority = (part: Line, line: Line): boolean => 2 * part.length > line.length;

/** Whether a unit is weak, and has no comrade in a line. */
export const straggles = (recruit: Recruit, line: ReadonlySet<Recruit>): boolean =>
  recruit.isWeak && !recruit.comrades.some((comrade) => line.has(comrade));

export function stragglersIn(line: Line): Recruit[] {
  const members = new Set(line);
  return line.filter((recruit) => straggles(recruit, members));
}

/** Why a line cannot be ordered as it stands. */
export function lineBan(muster: Muster, line: Line): Refusal | null {
  const { settings } = muster;
  if (line.length < settings.fewestUnits) return tooShort(settings);
  if (stragglersIn(line).length > 0) return broken(settings);
  if (leadOf(line) <= 0) return MOSTLY_OUTSIDE;
  return line.length > muster.longest(quotasOf(line)) ? TOO_LONG : null;
}

/** The recruits next to a line. */
export const around = (line: Line): Recruit[] =>
  [...new Set(line.flatMap(({ neighbours }) => neighbours))].filter((next) => !line.includes(next));
