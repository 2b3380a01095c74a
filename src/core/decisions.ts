import { HexfrontError, type Refusal } from './errors.js';

// The loop of every game: a stack of pending entries, each resolved by the handler of its type.

interface Typed {
  readonly type: string;
}

/**
 * How one type of pending entry is resolved. With `options` it is a decision, and the game waits
 * for a player. Without, or when there is nothing to choose, it leaves the stack and `run`s.
 */
export interface Handler<Field, Pending, Action> {
  /** Adds the choices to `out`, `pass` left out. */
  readonly options?: (field: Field, pending: Pending, out: Action[]) => void;
  /** An action that is always open, and makes the entry leave the stack and `run`. */
  readonly pass?: Action;
  /** Whether a player must be asked. By default, whether there are options. */
  readonly waits?: (field: Field, pending: Pending) => boolean;
  /** The entry stays on the stack after a choice, as a phase does. */
  readonly repeats?: boolean;
  /** Carries out one of the options. */
  readonly perform?: (field: Field, pending: Pending, action: Action) => void;
  readonly run?: (field: Field, pending: Pending) => void;
  /** Why an action is not among the options. Its fields may hold anything. */
  readonly refuse?: (field: Field, pending: Pending, action: Action) => Refusal | null;
}

/** What the loop needs of a game's field. */
interface Deciding<Field, Pending, Action> {
  readonly state: {
    readonly turn: number;
    readonly outcome: unknown;
    pending: Pending[];
    events: unknown[];
  };
  readonly stack: { readonly handlers: ReadonlyMap<string, Handler<Field, Pending, Action>> };
}

/** Only a user's rule can leave both sides nothing to decide, and the turns would pass for ever. */
const MOST_IDLE_TURNS = 100;

function refuseIdleGame(): never {
  const cause = `A rule left both sides without a card to play for ${MOST_IDLE_TURNS} turns`;
  throw new HexfrontError('invalid-rule', cause);
}

/** The loop, with the types of one game. */
export function decisionLoop<
  Field extends Deciding<Field, Pending, Action>,
  Pending extends Typed,
  Action extends Typed,
>() {
  type Own = Handler<Field, Pending, Action>;

  const handlerOf = ({ stack }: Field, { type }: Pending): Own => stack.handlers.get(type)!;

  function isDecision(
    field: Field,
    pending: Pending,
    handler = handlerOf(field, pending),
  ): boolean {
    if (handler.waits !== undefined) return handler.waits(field, pending);
    if (handler.options === undefined) return false;
    const options: Action[] = [];
    handler.options(field, pending, options);
    return options.length > 0;
  }

  /** Whether a player has something to decide, or the game is over. */
  const isWaiting = (field: Field): boolean =>
    field.state.outcome !== null || isDecision(field, field.state.pending.at(-1)!);

  /** Resolves the top entry, unless the game is waiting. It tells whether it did. */
  function resolveNext(field: Field): boolean {
    const { state } = field;
    if (state.outcome !== null) {
      state.pending = [];
      return false;
    }
    const pending = state.pending[state.pending.length - 1]!;
    const handler = handlerOf(field, pending);
    if (isDecision(field, pending, handler)) return false;
    state.pending.pop();
    handler.run?.(field, pending);
    return true;
  }

  /** Resolves what is pending, until a player has something to decide or the game is over. */
  function runToDecision(field: Field): void {
    const { state } = field;
    const lastTurn = state.turn + MOST_IDLE_TURNS;
    while (resolveNext(field)) if (state.turn > lastTurn) refuseIdleGame();
  }

  function listActions(field: Field): Action[] {
    const { pending: stack } = field.state;
    const out: Action[] = [];
    if (stack.length === 0) return out;
    const pending = stack[stack.length - 1]!;
    const handler = handlerOf(field, pending);
    handler.options?.(field, pending, out);
    if (handler.pass !== undefined) out.push(handler.pass);
    return out;
  }

  /** Carries out a legal action, but nothing that it schedules. */
  function beginAction(field: Field, action: Action): void {
    const { state } = field;
    const pending = state.pending[state.pending.length - 1]!;
    const handler = handlerOf(field, pending);
    const passes = handler.pass !== undefined && action.type === handler.pass.type;
    state.events = [];
    if (passes || !handler.repeats) state.pending.pop();
    if (passes) handler.run?.(field, pending);
    else handler.perform?.(field, pending, action);
  }

  /** Carries out a legal action, and all that follows from it. */
  function performAction(field: Field, action: Action): void {
    beginAction(field, action);
    runToDecision(field);
  }

  return {
    handlerOf,
    isDecision,
    isWaiting,
    resolveNext,
    runToDecision,
    listActions,
    beginAction,
    performAction,
  };
}
