import { ALIKE, type Chance } from './chance.js';
import { deepFreeze } from './commit.js';
import { IllegalActionError, type Refusal } from './errors.js';
import { refuseArgument } from './guards.js';
import { createRng, type Rng } from './rng.js';

/** One way that a roll or a draw can go. */
export interface ChanceOutcome<State> {
  /** Its chance. Those of one list add up to 1. */
  readonly probability: number;
  /** The frozen position that it leads to. Its `events` are those of one of the rolls that lead there. */
  readonly state: State;
  /**
   * Whether more chance comes before anyone decides, such as the next card. That state can be hashed
   * and valued but not played: give it to `chanceOutcomes` without an action.
   */
  readonly isChance: boolean;
  /** `false` where the ways are too many to list, and the probability is a share of 256 samples. */
  readonly exact: boolean;
}

/** How a game is run one entry at a time, on mutable copies. */
interface Stepper<State> {
  copy(state: State): State;
  /** Resolves the next pending entry. It returns `false`, and does nothing, at a decision or the end. */
  resolveNext(state: State, rng: Rng): boolean;
  hash(state: State): string;
}

type Work<State> = (state: State, rng: Rng) => unknown;

interface Branch<State> {
  state: State;
  probability: number;
}

const MOST_WAYS = 4000;
const SAMPLES = 256;

/** Thrown through the rules, to leave a copy unfinished. */
class GivenUp extends Error {}
const GIVEN_UP = new GivenUp();

function giveUp(): never {
  throw GIVEN_UP;
}

/** The result of some work, or `null` if it is given up. */
function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error === GIVEN_UP) return null;
    throw error;
  }
}

/**
 * A generator that gives the values of a tape, and then extends it by the lowest. Dice that are alike
 * come in ascending order only, and count for all their orders.
 */
function playing(tape: { value: number; bound: number }[]) {
  let [next, ways, probability] = [0, 1, 1];
  let [alike, rolled, equal, lowest] = [0, 0, 0, 0];
  const rng: Chance = {
    [ALIKE]: (dice) => void ([alike, rolled, equal, lowest] = [dice, 0, 0, 0]),
    int(bound) {
      const isAlike = rolled < alike;
      const { value } = (tape[next++] ??= { value: isAlike ? lowest : 0, bound });
      probability /= bound;
      ways *= isAlike ? (bound + rolled) / (rolled + 1) : bound;
      if (ways > MOST_WAYS) giveUp();
      if (!isAlike) return value;
      equal = value === lowest ? equal + 1 : 1;
      lowest = value;
      probability *= ++rolled / equal;
      return value;
    },
  };
  return { rng, probability: () => probability };
}

function everyWay<State>(game: Stepper<State>, start: State, work: Work<State>): Branch<State>[] {
  const branches: Branch<State>[] = [];
  const tape: { value: number; bound: number }[] = [];
  do {
    if (branches.length > MOST_WAYS) giveUp();
    const [state, { rng, probability }] = [game.copy(start), playing(tape)];
    work(state, rng);
    branches.push({ state, probability: probability() });
    while (tape.length > 0 && ++tape.at(-1)!.value === tape.at(-1)!.bound) tape.pop();
  } while (tape.length > 0);
  return branches;
}

function someWays<State>(game: Stepper<State>, start: State, work: Work<State>): Branch<State>[] {
  const rng = createRng(game.hash(start));
  return Array.from({ length: SAMPLES }, () => {
    const state = game.copy(start);
    work(state, rng);
    return { state, probability: 1 / SAMPLES };
  });
}

function merged<State, B extends Branch<State>>(game: Stepper<State>, branches: B[]): B[] {
  const byHash = new Map<string, B>();
  for (const branch of branches) {
    const hash = game.hash(branch.state);
    const twin = byHash.get(hash);
    if (twin) twin.probability += branch.probability;
    else byHash.set(hash, branch);
  }
  return [...byHash.values()];
}

const NO_DRAWS: Rng = { int: (bound) => (bound === 1 ? 0 : giveUp()) };

/** Goes on for as long as nothing is left to chance. */
function settled<State>(game: Stepper<State>, start: State): { state: State; isChance: boolean } {
  for (let state = start; ;) {
    const next = game.copy(state);
    const resolved = attempt(() => game.resolveNext(next, NO_DRAWS));
    if (!resolved) return { state: resolved === null ? state : next, isChance: resolved === null };
    state = next;
  }
}

/** The outcomes of the first chance that some work, or what follows from it, draws on. */
function listOutcomes<State>(
  game: Stepper<State>,
  start: State,
  work: Work<State> = (state, rng) => game.resolveNext(state, rng),
): ChanceOutcome<State>[] {
  const ways = attempt(() => everyWay(game, start, work));
  const branches = merged(game, ways ?? someWays(game, start, work)).map(
    ({ state, probability }) => ({ probability, ...settled(game, state), exact: ways !== null }),
  );
  const outcomes = merged(game, branches);
  const [only] = outcomes;
  if (ways?.length === 1 && only!.isChance) return listOutcomes(game, only!.state);
  return deepFreeze(outcomes.sort((a, b) => b.probability - a.probability));
}

/** What `outcomesOf` needs of a game. */
interface Playable<State, Action> extends Stepper<State> {
  isWaiting(state: State): boolean;
  checkAction(state: State, action: Action): Refusal | null;
  beginAction(state: State, action: Action, rng: Rng): void;
}

/** A game's `chanceOutcomes`. It takes an action where someone decides, and none where chance does. */
export function outcomesOf<State, Action>(
  game: Playable<State, Action>,
  given: State,
  action: Action | undefined,
): ChanceOutcome<State>[] {
  const start = game.copy(given);
  if (!game.isWaiting(start)) {
    if (action !== undefined) refuseArgument('Chance comes next here: give no action');
    return listOutcomes(game, start);
  }
  if (action === undefined) refuseArgument('No chance comes next here: give an action');
  const refusal = game.checkAction(start, action);
  if (refusal) throw new IllegalActionError(refusal);
  return listOutcomes(game, start, (state, rng) => game.beginAction(state, action, rng));
}
