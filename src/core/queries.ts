import type { Refusal } from './errors.js';
import type { GameTypes } from './game.js';
import type { ChanceOutcome } from './outcomes.js';
import type { Rng } from './rng.js';

/** A query's answer. It is plain data, and the `describe` of the game's words gives its text. */
export interface Description {
  /** The question that it answers, such as `card` or `move`. */
  readonly kind: string;
}

/** The questions that both games answer under one name. Each game's own answers have more fields. */
export interface Queries<T extends GameTypes = GameTypes> {
  /** The id of every card. */
  readonly cards: readonly string[];
  /** Every kind of terrain. */
  readonly terrains: readonly string[];
  /** Every type of unit. */
  readonly unitTypes: readonly string[];
  /** The `type` of every action. */
  readonly actionTypes: readonly string[];
  /** What a card orders and allows. */
  describeCard(view: T['state'] | T['view'], card: string): Description;
  /** What a piece is, what it can do, and how it stands. */
  describeUnit(view: T['state'] | T['view'], id: number): Description;
  /** What a hex or a place does to movement, battle and sight. */
  describeHex(view: T['state'] | T['view'], hex: number): Description;
  /** How a side wins, and how things stand. */
  describeGoals(view: T['state'] | T['view'], side: T['side']): Description;
  /** What a move would be, or why there is none. */
  explainMove(
    view: T['state'] | T['view'],
    id: number,
    to: number,
  ): Description & {
    /** The hexes or places entered, of which the last is `to`. */
    readonly path: readonly number[];
    /** `null` for a legal move. */
    readonly refusal: Refusal | null;
  };
  /** A text that is equal for equal positions, in whatever order they were reached. */
  hash(state: T['state'] | T['view']): string;
  /** The same as `clone(sampleState(view, rng))`, for less. */
  sampleClone(view: T['view'], rng: Rng): T['state'];
  /** The ways that an action's first roll or draw can go. Leave out the action for one that `isChance`. */
  chanceOutcomes(state: T['state'], action?: T['action']): ChanceOutcome<T['state']>[];
  /** What is being decided, or `null` at the end. */
  decision(view: T['state'] | T['view']):
    | (Description & {
        /** The kind of decision. */
        readonly type: string;
        /** Who decides. */
        readonly side: T['side'];
      })
    | null;
}
