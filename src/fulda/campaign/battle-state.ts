import type { Side } from '../side.js';
import type { BattleAction } from './actions.js';
import type { CarryOver, Delay } from './carry-over.js';
import type { EventId } from './events.js';
import type { ScenarioNumber } from './scenarios.js';
import type { Verdict } from './victory.js';

/** Something that a battle waits for. Its `type` is that of the action that answers it. */
export type BattleStep =
  | {
      /** A side must roll for its event, or draw the card that the roll gave. */
      readonly type: 'roll-event' | 'draw-card';
      /** The side that must answer. */
      readonly side: Side;
    }
  | {
      /** A side's event must be given its force or vehicle. */
      readonly type: 'choose-subject';
      /** The side that must answer. */
      readonly side: Side;
      /** Which of the two the candidates are. */
      readonly of: 'force' | 'vehicle';
    }
  | {
      /** The initiative must be settled. */
      readonly type: 'roll-initiative';
      /** Whether `counter-attack` may answer in place of the roll. */
      readonly mayCounterAttack: boolean;
    }
  | {
      /** A delayed force must roll to enter. */
      readonly type: 'roll-entry';
      /** Its name. */
      readonly force: string;
    }
  | {
      /** The turn must be played on the map, or after the last one the result reported. */
      readonly type: 'end-turn' | 'report';
    };

/** A side's event of this turn. */
export interface TurnEvent {
  /** The roll on the side's table, from 0 to 9. */
  readonly d10: number;
  /** The table's event, or the drawn card's once it is reported. */
  readonly event: EventId;
  /** The force or the vehicle on which it falls; `null` if it has none, or none yet. */
  readonly subject: string | null;
}

/** The booklet's side of a battle that is fought elsewhere: frozen, plain JSON. */
export interface Battle {
  /** Its number in the booklet. */
  readonly scenario: ScenarioNumber;
  /** What the battle before it changed. */
  readonly carryOvers: readonly CarryOver[];
  /** Counts from 1. */
  readonly turn: number;
  /** Who holds it; until this turn's roll, last turn's holder. */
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
  /** `null` until the `report`. */
  readonly verdict: Verdict | null;
}
