import * as v from 'valibot';
import { deepFreeze } from '../../core/commit.js';
import { fields, listOf, parseWith, whole, word } from '../../core/parse.js';
import { SIDES, type Side } from '../side.js';
import { counted, SHIFT_CODES, standingOf, type Claim, type Shift } from './conditions.js';
import { factsSchema, LARGEST_COUNT, type BattleFacts } from './facts.js';

export { VICTORY, type BattleFacts } from './facts.js';

const LINE_CODES = [
  'nato-decisive',
  'nato-marginal',
  'nato-none',
  'pact-decisive',
  'pact-marginal',
  'pact-none',
  'position',
  ...SHIFT_CODES,
  'result',
] as const;

/** One step of the reasoning behind a verdict. */
export interface VerdictLine {
  /** Stable; the text may be reworded. */
  readonly code: (typeof LINE_CODES)[number];
  readonly text: string;
  /** Only on a line that shifts the result. */
  readonly shift?: { readonly to: Side; readonly levels: number };
}

/** Who won, and by how much. */
export interface Result {
  /** `null` for a draw. */
  readonly winner: Side | null;
  readonly level: 'decisive' | 'marginal' | 'draw';
}

/** A battle's result, with its reasons in order. */
export interface Verdict extends Result {
  readonly lines: readonly VerdictLine[];
}

const LONGEST_TEXT = 400;

export const verdictSchema: v.GenericSchema<unknown, Verdict> = v.pipe(
  fields({
    winner: v.nullable(word(SIDES)),
    level: word(['decisive', 'marginal', 'draw']),
    lines: listOf(
      fields({
        code: word(LINE_CODES),
        text: v.pipe(v.string(), v.maxLength(LONGEST_TEXT)),
        shift: v.optional(fields({ to: word(SIDES), levels: whole(1, LARGEST_COUNT) })),
      }),
      LINE_CODES.length,
    ),
  }),
  v.check(
    ({ winner, level }) => (winner === null) === (level === 'draw'),
    'A draw has no winner, and a victory has one',
  ),
);

export const SIDE_NAMES: Readonly<Record<Side, string>> = { nato: 'NATO', pact: 'the Pact' };

/** A rung of the ladder is a height, which is positive for NATO; 0 is the draw. */
const HEIGHTS = { none: 0, marginal: 1, decisive: 2 } as const;

const resultAt = (rung: number): Result =>
  rung === 0
    ? { winner: null, level: 'draw' }
    : {
        winner: rung > 0 ? 'nato' : 'pact',
        level: Math.abs(rung) === HEIGHTS.decisive ? 'decisive' : 'marginal',
      };

function describeRung(rung: number): string {
  const { winner, level } = resultAt(rung);
  return winner === null ? 'a draw' : `a ${level} victory for ${SIDE_NAMES[winner]}`;
}

function shifted(rung: number, net: number, drawIsRung: boolean): number {
  const skipsDraw = !drawIsRung && rung !== 0 && Math.sign(rung + net) !== Math.sign(rung);
  const reached = rung + net + (skipsDraw ? Math.sign(net) : 0);
  return Math.max(-HEIGHTS.decisive, Math.min(HEIGHTS.decisive, reached));
}

const describeShift = (to: Side, levels: number): string =>
  `${counted(levels, 'level')} to ${SIDE_NAMES[to]}`;

function claimLine(side: Side, { level, because }: Claim): VerdictLine {
  const met = level === 'none' ? 'No victory condition' : `The ${level} condition`;
  return { code: `${side}-${level}`, text: `${met} is met for ${SIDE_NAMES[side]}: ${because}.` };
}

function positionLine(rung: number, bothClaim: boolean): VerdictLine {
  const ruling = rung === 0 ? 'equal levels cancel out' : 'the higher level prevails';
  const opening = bothClaim ? `Both sides meet a condition, and ${ruling}: the` : 'The';
  return { code: 'position', text: `${opening} position is ${describeRung(rung)}.` };
}

const shiftLine = ({ code, to, levels, because }: Shift): VerdictLine => ({
  code,
  text: `${because}: ${describeShift(to, levels)}.`,
  shift: { to, levels },
});

function resultLine(rung: number, net: number): VerdictLine {
  const shift =
    net === 0
      ? 'no net shift'
      : `a net shift of ${describeShift(net > 0 ? 'nato' : 'pact', Math.abs(net))}`;
  return { code: 'result', text: `With ${shift}, the result is ${describeRung(rung)}.` };
}

/**
 * The result of a battle that ended in this position, explained line by line.
 *
 * @throws `HexfrontError` `invalid-argument`, naming the fact that is missing or impossible.
 */
export function judgeBattle(facts: BattleFacts): Verdict {
  const standing = standingOf(parseWith(factsSchema, facts, 'invalid-argument', 'facts'));
  const [nato, pact] = [HEIGHTS[standing.nato.level], HEIGHTS[standing.pact.level]];
  const position = nato === pact ? 0 : nato > pact ? nato : -pact;
  const shifts = standing.shifts.filter(({ levels }) => levels > 0);
  const net = shifts.reduce((sum, { to, levels }) => sum + (to === 'nato' ? levels : -levels), 0);
  const rung = shifted(position, net, standing.drawIsRung ?? false);
  return deepFreeze({
    ...resultAt(rung),
    lines: [
      ...SIDES.map((side) => claimLine(side, standing[side])),
      positionLine(position, nato > 0 && pact > 0),
      ...shifts.map(shiftLine),
      resultLine(rung, net),
    ],
  });
}
