import type { Side } from '../side.js';
import type { BattleAction } from './actions.js';
import type { CarryOver, Delay } from './carry-over.js';
import type { EventId } from './events.js';
import type { ScenarioNumber } from './scenarios.js';
import type { Verdict } from './victory.js';

/** Something that a battle waits for. Its `type` is that of the action that answers it. */
export type BattleStep =
  | { readonly type: 'roll-event' | 'draw-card'; readonly side: Side }
  | { readonly type: 'choose-subject'; readonly side: Side; readonly of: 'force' | 'vehicle' }
  | { readonly type: 'roll-initiative'; readonly mayCounterAttack: boolean }
  | { readonly type: 'roll-entry'; readonly force: string }
  | { readonly type: 'end-turn' | 'report' };

/** A side's event of this turn. */
export interface TurnEvent {
  readonly d10: number;
  /** The table's event, or the drawn card's once it is reported. */
  readonly event: EventId;
  /** The force or the vehicle on which it falls; `null` if it has none, or none yet. */
  readonly subject: string | null;
}

/** The booklet's side of a battle that is fought elsewhere: frozen, plain JSON. */
export interface Battle {
  readonly scenario: ScenarioNumber;
  readonly carryOvers: readonly CarryOver[];
  readonly turn: number;
  readonly initiative: Side;
  /** The turn in which NATO launched its counter-attack. */
  readonly counterAttackTurn: number | null;
  /** The delayed forces that may not enter yet. */
  readonly delayed: readonly Delay[];
  /** `null` until that side has rolled in this turn. */
  readonly events: Readonly<Record<Side, TurnEvent | null>>;
  /** What is left of this turn, the next step first. Empty only when the battle is over. */
  readonly steps: readonly BattleStep[];
  /** Every action so far, with its dice filled in. */
  readonly history: readonly BattleAction[];
  readonly verdict: Verdict | null;
}
