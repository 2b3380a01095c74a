import type { Refusal } from '../../core/errors.js';
import type { Hex } from '../../core/hex.js';
import type { CardAnswer } from '../../core/hidden-card.js';
import type { ChanceOutcome } from '../../core/outcomes.js';
import type { Rng } from '../../core/rng.js';
import type { Overrides } from '../../core/rules/settings.js';
import type { BaseAction } from '../actions.js';
import type { TerrainKind } from '../board/terrain-kinds.js';
import type { CardId } from '../cards.js';
import type { AnyDecision } from '../queries/decision.js';
import type {
  CardDescription,
  GoalsDescription,
  HexDescription,
  UnitDescription,
} from '../queries/descriptions.js';
import type { AttackExplanation } from '../queries/explain-attack.js';
import type { MoveExplanation } from '../queries/explain-move.js';
import type { HouseRuleInfo } from '../queries/rules.js';
import type { Note } from '../rules/notes.js';
import type { Rule } from '../rules/rule.js';
import type { AnyAction, Term } from '../rules/terms.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Side } from '../side.js';
import type { Outcome, Position, State, Unit, UnitId, View } from '../state.js';
import type { Start } from './start.js';
import type { UnitType } from '../unit-types.js';

/** The terms of some rules, and of those that they need. */
export type TermsOf<R> = R extends Rule<infer T> ? T | Term<T, 'needs'> : never;

/** The actions of a game that is built from these rules. */
export type ActionOf<R> = BaseAction | Extract<Term<TermsOf<R>, 'action'>, AnyAction>;

/** One of these rules with other settings: its `id`, and those that change. */
export type SettingsFor<R> =
  R extends Rule<infer T>
    ? T extends { readonly id: infer Id; readonly settings: infer Settings }
      ? { readonly id: Id } & Overrides<Settings>
      : never
    : never;

/** How a game is played. */
export interface GameOptions<Choice = never> {
  /**
   * `'all'`, or the house rules to use, in any order: each is an id, a rule, `'all'`, or an id with
   * other settings, such as `{ id: 'recovery', dice: 5 }`. The default is none.
   */
  readonly houseRules?: 'all' | readonly (string | Rule | Choice)[];
  /**
   * Asks the defender about an Ambush only when they hold the card. That saves clicks, but tells
   * the attacker what they hold.
   */
  readonly skipEmptyAmbush?: boolean;
  /** An earlier revision of the rules, before some corrections. The default is the latest. */
  readonly revision?: number;
  /** A position of your own making, for a puzzle, a lesson, a test or a game begun at a table. */
  readonly start?: Start;
}

/** The types of Memoir '44 with these actions and options, for code that is written against `Game`. */
export interface Memoir44Types<Action extends AnyAction, Options> {
  /** Who plays. */
  side: Side;
  /** What a game starts from. */
  scenario: Scenario;
  /** How it is played. */
  options: Options;
  /** A whole game. */
  state: State;
  /** What one side may know of it. */
  view: View;
  /** One decision. */
  action: Action;
  /** How it ended. */
  outcome: Outcome;
}

/** Memoir '44 with some rules: a `Game`, and its queries. No member needs `this`. */
export interface Memoir44<
  Action extends AnyAction = BaseAction,
  Options = GameOptions,
  Notes extends Note = Note,
  Decision extends AnyDecision = AnyDecision,
> {
  /** Names the game in files. */
  readonly id: 'memoir44';
  /** For the compiler alone, which infers the `T` of `Game<T>` from it. It has no value. */
  readonly types?: Memoir44Types<Action, Options>;
  /** Both sides. */
  readonly sides: readonly Side[];
  /** The scenarios that come with it. */
  readonly scenarios: readonly Scenario[];
  /** The rules that it was built from. */
  readonly rules: readonly Rule[];
  /** The house rules that `createGame` can switch on, in the order in which they apply. */
  readonly houseRules: readonly HouseRuleInfo[];
  /**
   * Checks a scenario in our own format, given as text, bytes or an object, and returns a frozen,
   * canonical copy. A scenario that the library made is returned as it is.
   *
   * @throws `HexfrontError`, naming the cause and the place.
   */
  readonly parseScenario: (input: unknown) => Scenario;
  /** The ids of the rules without which a scenario cannot be played, whether the game has them or not. */
  readonly neededRules: (scenario: Scenario) => string[];
  /**
   * The ids of those of the chosen house rules that can come into play in a scenario, in the order
   * in which they apply. The others would change nothing there. The default choice is `'all'`.
   */
  readonly relevantRules: (
    scenario: Scenario,
    houseRules?: Options extends { readonly houseRules?: infer Choice } ? Choice : never,
  ) => string[];
  /** A new, frozen state, with the hands dealt. It throws if the scenario cannot be played. */
  readonly createGame: <S extends State = State>(
    scenario: Scenario,
    options: Options,
    rng: Rng,
  ) => S;
  /** The options of a new state, with every shorthand written out, as a record keeps them. */
  readonly recordedOptions: (options: Options, state: State) => Options;
  /** The house rules of a game in progress, with the settings that they have in it. */
  readonly houseRulesOf: (state: Position) => readonly HouseRuleInfo[];
  /**
   * The next state: frozen, and sharing each unchanged branch with the input, which is never changed.
   * An illegal action throws `IllegalActionError`, and draws nothing from `rng`.
   */
  readonly applyAction: <S extends State = State>(state: S, action: Action, rng: Rng) => S;
  /**
   * The refusal that `applyAction` would throw, or `null`. It takes any value, as from a network. The
   * code is a `RefusalCode`, unless a rule of your own gave another.
   */
  readonly checkAction: (state: Position, action: unknown) => Refusal | null;
  /**
   * Every legal action, in a stable order. For a state it is empty only when the game is over; for a
   * view, also while the other side decides.
   */
  readonly legalActions: (state: Position) => Action[];
  /** Who must decide, or `null` at the end. Often not the side whose turn it is. */
  readonly toAct: (state: Position) => Side | null;
  /** The result, or `null` while the game goes on. */
  readonly outcome: (state: Position) => Outcome | null;
  /** What that side may know, its events included. The queries work on it too. */
  readonly playerView: <V extends View = View>(state: State, side: Side) => V;
  /** A full, frozen state that fits the view, built from the view alone. */
  readonly sampleState: <S extends State = State>(view: View, rng: Rng) => S;
  /**
   * Whether the action that led from one state to the next told either side something that was
   * hidden from it: a card left or joined a hand, or the defender answered the offer of an Ambush.
   * Under `skipEmptyAmbush`, any attack counts, since the offer itself shows the card.
   */
  readonly revealsSecret: (before: State, after: State) => boolean;
  /** A mutable copy, for `step`. */
  readonly clone: (state: State) => State;
  /** Applies an action to a clone, in place. The action must be legal: it is not checked. */
  readonly step: (state: State, action: Action, rng: Rng) => void;
  /** Versioned JSON that holds the whole game, with its scenario and rules, but not the generator. */
  readonly save: (state: State) => string;
  /** The frozen state that `save` wrote. It throws if the text is not a sound save. */
  readonly load: <S extends State = State>(text: string | Uint8Array) => S;
  /**
   * The attacks that an action would make, as things stand: none for most, and one for each target
   * of a strafing run.
   *
   * @throws `IllegalActionError` for an attack that is not legal, and for a malformed action.
   */
  readonly explainAction: (state: Position, action: Action) => AttackExplanation[];
  /**
   * The attack of the unit on one hex against the unit on another, whoever's turn it is. If the
   * attacker has an order, its card and its move so far count.
   */
  readonly explainAttack: (state: Position, from: Hex, to: Hex) => AttackExplanation;
  /** The id of every card that the game knows, whether or not a scenario's deck has it. */
  readonly cards: readonly CardId[];
  /** Every kind of terrain that the game knows. */
  readonly terrains: readonly TerrainKind[];
  /** Every type of unit that the game knows. */
  readonly unitTypes: readonly UnitType[];
  /** The `type` of every action of the base game and of the game's rules. */
  readonly actionTypes: readonly Action['type'][];
  /**
   * What a card would order and allow now. The default side is the viewer, or else the active one.
   * Of `'hidden'` it says only that.
   */
  readonly describeCard: <Card extends CardId | 'hidden'>(
    state: Position,
    card: Card,
    side?: Side,
  ) => CardAnswer<Card, CardDescription<Notes>>;
  /** What a unit is, what it can do where it stands, and its status. It may be off the board. */
  readonly describeUnit: (state: Position, id: UnitId) => UnitDescription<Notes>;
  /** What a hex does to a side's units: by default its occupant's, or else as for `describeCard`. */
  readonly describeHex: (state: Position, hex: Hex, side?: Side) => HexDescription<Notes>;
  /** How a side wins, the rules in force, and how things stand. */
  readonly describeGoals: (state: Position, side: Side) => GoalsDescription<Notes>;
  /**
   * The move of a unit to a hex: its path, cost and risks, or why there is none. A unit that has no
   * order yet is given the one that the card in play would give it, or else a plain one.
   */
  readonly explainMove: (state: Position, id: UnitId, to: Hex) => MoveExplanation;
  /** What is being decided, and by whom, or `null` at the end. */
  readonly decision: (state: Position) => Decision | null;
  /** A text that is equal for equal positions, in whatever order they were reached. It ignores `events`. */
  readonly hash: (state: Position) => string;
  /** The same as `clone(sampleState(view, rng))`, for less. */
  readonly sampleClone: (view: View, rng: Rng) => State;
  /**
   * The ways that an action's first roll or draw can go, the likeliest first, with equal results merged.
   * Leave out the action for an outcome that `isChance`.
   *
   * @throws `IllegalActionError` for an action that is not legal.
   */
  readonly chanceOutcomes: (state: State, action?: Action) => ChanceOutcome<State>[];
  /** The hexes to which the unit there could move on a plain order, in ascending order. */
  readonly reachable: (state: Position | Scenario, hex: Hex) => Hex[];
  /** Whether nothing blocks the line from `a` to `b`. It is mutual, unless a rule says otherwise, as `mountains` can. */
  readonly hasLineOfSight: (state: Position | Scenario, a: Hex, b: Hex) => boolean;
  /** The unit that stands on a hex, or `null`. */
  readonly unitAt: (state: Position, hex: Hex) => Unit | null;
  /** The hex at these `.m44` coordinates, whose columns are doubled. It throws if there is none. */
  readonly hexAt: (state: Position | Scenario, row: number, col: number) => Hex;
  /** A hex's `.m44` coordinates: from 0 at the top and at the left, with the columns doubled. */
  readonly hexCoordinates: (state: Position | Scenario, hex: Hex) => Record<'row' | 'col', number>;
  /** A hex's printed name, such as `G5`. */
  readonly hexName: (state: Position | Scenario, hex: Hex) => string;
  /** The hex with that printed name. It throws if there is none. */
  readonly hexNamed: (state: Position | Scenario, name: string) => Hex;
}
