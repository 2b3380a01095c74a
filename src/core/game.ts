import type { Refusal } from './errors.js';
import type { Queries } from './queries.js';
import type { Rng } from './rng.js';

/** What the states and the views of every game have in common. */
export interface GamePosition {
  /** The side whose view this is, or `null` in a full state. */
  readonly viewer: string | null;
  /** The scenario, with all that it needs of our data written out. It never changes. */
  readonly scenario: unknown;
  /** The revision of the rules that it is played under. If it is absent, the first. */
  readonly revision?: number;
  /** Counts from 1. */
  readonly turn: number;
  /** What the last action caused, in order. */
  readonly events: readonly {
    /** The kind of event. */
    readonly type: string;
  }[];
}

/** The types that tell one game from another. */
export interface GameTypes {
  /** The name of a side. */
  side: string;
  /** A battle to play. */
  scenario: unknown;
  /** How it is played. */
  options: unknown;
  /** A game in progress, secrets included. */
  state: GamePosition;
  /** What one side knows of it. */
  view: GamePosition;
  /** One decision. */
  action: {
    /** The kind of decision. */
    readonly type: string;
  };
  /** How a game ended. */
  outcome: {
    /** A side, or `null` for a draw. */
    readonly winner: string | null;
  };
}

/** What every game offers, so that bots, records and tests are written once. */
export interface Game<T extends GameTypes = GameTypes> extends Partial<Queries<T>> {
  /** For the compiler alone, which infers `T` from it. It has no value, and any game's will do. */
  readonly types?: T | GameTypes;
  /** Names the game in files: `memoir44` or `fulda`. */
  readonly id: string;
  /** The two sides. */
  readonly sides: readonly T['side'][];
  /** The bundled scenarios. */
  readonly scenarios: readonly T['scenario'][];
  /** A scenario in our JSON format, as text, bytes or a parsed value, validated and frozen. */
  parseScenario(input: unknown): T['scenario'];
  /**
   * A new, frozen state. `state.turn` counts from 1. If an option has a shorthand, such as
   * `houseRules: 'all'`, the state holds what it stands for, under the option's name.
   */
  createGame(scenario: T['scenario'], options: T['options'], rng: Rng): T['state'];
  /** The options of a new state with every shorthand written out, for a record. Without it, see `createGame`. */
  recordedOptions?(options: T['options'], state: T['state']): T['options'];
  /**
   * The next state: frozen, and sharing each unchanged branch with the input, which is never
   * changed. An illegal action throws `IllegalActionError` and draws nothing from `rng`.
   */
  applyAction(state: T['state'], action: T['action'], rng: Rng): T['state'];
  /** The refusal that `applyAction` would throw, or `null`. It takes any value. */
  checkAction(state: T['state'] | T['view'], action: unknown): Refusal | null;
  /**
   * Every legal action, in a stable order. For a state it is empty only when the game is over; for
   * a view, also while the other side decides.
   */
  legalActions(state: T['state'] | T['view']): T['action'][];
  /** Who must decide, or `null` at the end. Often not the side whose turn it is. */
  toAct(state: T['state'] | T['view']): T['side'] | null;
  /** The result, or `null` while the game goes on. Its `winner` is `null` for a draw. */
  outcome(state: T['state'] | T['view']): T['outcome'] | null;
  /** What that side may know, its events included. */
  playerView(state: T['state'], side: T['side']): T['view'];
  /** A full state that fits the view, built from the view alone. */
  sampleState(view: T['view'], rng: Rng): T['state'];
  /**
   * Whether the action that led from one state to the next told either side something that was
   * hidden from it. Chance is not counted. Undo stops there.
   */
  revealsSecret(before: T['state'], after: T['state']): boolean;
  /** A mutable copy, for `step`. */
  clone(state: T['state']): T['state'];
  /** Applies an action to a clone, in place. The action must be legal: it is not checked. */
  step(state: T['state'], action: T['action'], rng: Rng): void;
  /** Versioned JSON that holds everything needed to go on, except the generator. */
  save(state: T['state']): string;
  /** The state that `save` wrote, validated. */
  load(text: string | Uint8Array): T['state'];
}

/** @inline */
type Named<Scenario> = Scenario & {
  /** Its name, as written. */
  readonly name: string;
};

/** A game that has the shared queries, and whose scenarios have names, as both of ours do. */
export interface DescribedGame<T extends GameTypes = GameTypes>
  extends Omit<Game<T>, keyof Queries>, Queries<T> {
  /** The bundled scenarios. */
  readonly scenarios: readonly Named<T['scenario']>[];
  /** A scenario in our JSON format, as text, bytes or a parsed value, validated and frozen. */
  parseScenario(input: unknown): Named<T['scenario']>;
}

/** The types of a game, read off the game itself: `TypesOf<typeof memoir44>`. */
export interface TypesOf<G extends Game> {
  /** The name of a side. */
  side: G['sides'][number];
  /** A battle to play. */
  scenario: G['scenarios'][number];
  /** How it is played. */
  options: Parameters<G['createGame']>[1];
  /** A game in progress, secrets included. */
  state: ReturnType<G['createGame']>;
  /** What one side knows of it. */
  view: ReturnType<G['playerView']>;
  /** One decision. */
  action: ReturnType<G['legalActions']>[number];
  /** How a game ended. */
  outcome: NonNullable<ReturnType<G['outcome']>>;
}
