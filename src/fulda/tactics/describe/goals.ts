import { deepFreeze } from '../../../core/commit.js';
import { undrafted } from '../../../core/drafts.js';
import { requireSide } from '../../../core/guards.js';
import { standingOf, type Shift } from '../../campaign/conditions.js';
import type { BattleFacts } from '../../campaign/facts.js';
import { BOOKLET, type ScenarioNumber } from '../../campaign/scenarios.js';
import { judgeBattle, type Verdict } from '../../campaign/victory.js';
import { enemyOf, SIDES, type Side } from '../../side.js';
import { playerView, readField, requirePosition } from '../play.js';
import type { Rulebook } from '../rulebook.js';
import type { Position } from '../state.js';
import { estimateFacts, type GoalAssumption } from './estimate.js';
import { landmarksOf, type Landmark } from './landmarks.js';
import { specialRulesOf, type SpecialRule } from './special-rules.js';

/** How a side wins, and how things stand as far as is known. */
export interface GoalsDescription {
  /** Tells it from the other descriptions. */
  readonly kind: 'goals';
  /** The side whose goals these are. */
  readonly side: Side;
  /** The scenario's name. */
  readonly scenario: string;
  /** Its number in the booklet, which fixes the conditions of each level. */
  readonly number: ScenarioNumber;
  /** The turn being played. */
  readonly turn: number;
  /** The turn after which victory is judged. */
  readonly turns: number;
  /** Whether it has been judged. */
  readonly over: boolean;
  /** The four levels of victory, from that side's best to its worst. */
  readonly levels: readonly {
    /** Who wins at this level. */
    readonly side: Side;
    /** By how much. */
    readonly level: 'decisive' | 'marginal';
    /** Whether it is the best condition that its side meets now, before any shift. */
    readonly reached: boolean;
  }[];
  /** Everything that can shift the result. */
  readonly shifts: readonly {
    /** Its cause, as in a line of a verdict. */
    readonly code: Shift['code'];
    /** The side that it favours. */
    readonly to: Side;
    /** By how many levels now; 0 while it does not apply. */
    readonly levels: number;
  }[];
  /** Whether shifts pass through the draw, rather than over it. */
  readonly drawIsRung: boolean;
  /** The areas and buildings concerned. */
  readonly places: readonly Landmark[];
  /** The special rules. */
  readonly rules: readonly SpecialRule[];
  /** The result if the battle ended now. */
  readonly standing: Verdict & {
    /** The facts that were judged. */
    readonly facts: BattleFacts;
    /** What they take to be so of the enemy's secrets. If it is empty, the result is certain. */
    readonly assumed: readonly GoalAssumption[];
    /** The keys of the facts that rest on those assumptions. Every other fact is true. */
    readonly uncertain: readonly string[];
  };
}

export function describeGoals(book: Rulebook, position: Position, side: Side): GoalsDescription {
  requirePosition(position);
  requireSide(side, SIDES);
  const view = position.viewer === null ? playerView(book, position, side) : undrafted(position);
  const field = readField(book, view);
  const estimate = estimateFacts(field, view);
  const standing = standingOf(estimate.facts);
  const ladder = [
    [side, 'decisive'],
    [side, 'marginal'],
    [enemyOf(side), 'marginal'],
    [enemyOf(side), 'decisive'],
  ] as const;
  return deepFreeze({
    kind: 'goals',
    side,
    scenario: view.scenario.name,
    number: field.plan.number,
    turn: view.turn,
    turns: BOOKLET[field.plan.number].turns,
    over: view.outcome !== null,
    levels: ladder.map(([winner, level]) => ({
      side: winner,
      level,
      reached: standing[winner] === level,
    })),
    shifts: standing.shifts,
    drawIsRung: standing.drawIsRung ?? false,
    places: landmarksOf(field),
    rules: specialRulesOf(field),
    standing: { ...judgeBattle(estimate.facts), ...estimate },
  });
}
