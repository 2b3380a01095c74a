import { deepFreeze } from '../../core/commit.js';
import { parseWith } from '../../core/parse.js';
import { SIDES, type Side } from '../side.js';
import { standingOf, type Claim, type Shift } from './conditions.js';
import { factsSchema, type BattleFacts } from './facts.js';
import { ENGLISH_VERDICT, type VerdictPhrases } from './verdict-phrases.js';

export { VICTORY, type BattleFacts } from './facts.js';

/** One step of the reasoning behind a verdict. */
export interface VerdictLine {
  /** What the line states: a side's best condition, the position, a shift, or the result. It is stable. */
  readonly code: `${Side}-${Claim}` | 'position' | Shift['code'] | 'result';
  /** The line in English, which may be reworded. `fuldaWords` gives other languages. */
  readonly text: string;
  /** Only on a line that shifts the result. */
  readonly shift?: {
    /** The side that it favours. */
    readonly to: Side;
    /** By how many levels of victory. */
    readonly levels: number;
  };
}

/** Who won, and by how much. */
export interface Result {
  /** `null` for a draw. */
  readonly winner: Side | null;
  /** `draw` exactly when there is no winner. */
  readonly level: 'decisive' | 'marginal' | 'draw';
}

/** A battle's result, with its reasons in order. */
export interface Verdict extends Result {
  /** Each side's claim, the position that they make, each shift, and the result. */
  readonly lines: readonly VerdictLine[];
}

/** A rung of the ladder is a height, which is positive for NATO; 0 is the draw. */
const HEIGHTS = { none: 0, marginal: 1, decisive: 2 } as const;

const resultAt = (rung: number): Result =>
  rung === 0
    ? { winner: null, level: 'draw' }
    : {
        winner: rung > 0 ? 'nato' : 'pact',
        level: Math.abs(rung) === HEIGHTS.decisive ? 'decisive' : 'marginal',
      };

function shifted(rung: number, net: number, drawIsRung: boolean): number {
  const skipsDraw = !drawIsRung && rung !== 0 && Math.sign(rung + net) !== Math.sign(rung);
  const reached = rung + net + (skipsDraw ? Math.sign(net) : 0);
  return Math.max(-HEIGHTS.decisive, Math.min(HEIGHTS.decisive, reached));
}

/** A verdict whose lines are in the language of `phrases`. */
export function judgeIn(phrases: VerdictPhrases, reported: BattleFacts): Verdict {
  const facts = parseWith(factsSchema, reported, 'invalid-argument', 'facts');
  const standing = standingOf(facts);
  const [nato, pact] = [HEIGHTS[standing.nato], HEIGHTS[standing.pact]];
  const position = nato === pact ? 0 : nato > pact ? nato : -pact;
  const shifts = standing.shifts.filter(({ levels }) => levels > 0);
  const net = shifts.reduce((sum, { to, levels }) => sum + (to === 'nato' ? levels : -levels), 0);
  const result = resultAt(shifted(position, net, standing.drawIsRung ?? false));
  const lines: VerdictLine[] = [
    ...SIDES.map((side) => ({
      code: `${side}-${standing[side]}` as const,
      text: phrases.claim(side, standing[side], facts),
    })),
    { code: 'position', text: phrases.position(resultAt(position), nato > 0 && pact > 0) },
    ...shifts.map(({ code, ...shift }) => ({
      code,
      text: phrases.shift({ code, ...shift }),
      shift,
    })),
    {
      code: 'result',
      text: phrases.result(result, { to: net > 0 ? 'nato' : 'pact', levels: Math.abs(net) }),
    },
  ];
  return deepFreeze({ ...result, lines });
}

/**
 * The result of a battle that ended in this position, explained line by line.
 *
 * @throws `HexfrontError` `invalid-argument`, naming the fact that is missing or impossible.
 */
export const judgeBattle = (facts: BattleFacts): Verdict => judgeIn(ENGLISH_VERDICT, facts);
