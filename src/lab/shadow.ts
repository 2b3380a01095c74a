import { HexfrontError } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { createRng } from '../core/rng.js';

type Action = GameTypes['action'];

/** One decision of a game that was played. Actions and events are JSON, to be compared as text. */
export interface Moment {
  readonly side: string | null;
  readonly legal: readonly Action[];
  readonly legalTexts: ReadonlySet<string>;
  readonly taken: Action;
  readonly events: readonly string[];
}

/** A game that was played, with all that its players were offered. */
export interface Course {
  readonly opening: readonly string[];
  readonly moments: readonly Moment[];
  readonly outcome: string;
}

export interface Start {
  readonly scenario: unknown;
  readonly options: unknown;
  readonly seed: number;
}

const textOf = (value: unknown): string => JSON.stringify(value);

function begin(game: Game, { scenario, options, seed }: Start) {
  const dice = createRng(seed);
  return { dice, state: game.clone(game.createGame(scenario, options, dice)) };
}

/** Replays a game, to learn what was offered and what happened at each decision. */
export function courseOf(game: Game, start: Start, actions: readonly Action[]): Course {
  const { state, dice } = begin(game, start);
  const opening = state.events.map(textOf);
  const moments = actions.map((action): Moment => {
    const [side, legal] = [game.toAct(state), game.legalActions(state)];
    const legalTexts = new Set(legal.map(textOf));
    game.step(state, action, dice);
    return { side, legal, legalTexts, taken: action, events: state.events.map(textOf) };
  });
  return { opening, moments, outcome: textOf(game.outcome(state)) };
}

function follows(game: Game, start: Start, course: Course, own: ReadonlySet<string>): boolean {
  const { state, dice } = begin(game, start);
  // Either game may be some events ahead, while the other asks a question of the rule's.
  const [real, shadow] = [[...course.opening], state.events.map(textOf)];
  for (const { side, legal, legalTexts, taken, events } of course.moments) {
    if (own.has(taken.type)) return false;
    real.push(...events);
    const isInStep =
      game.toAct(state) === side &&
      game.checkAction(state, taken) === null &&
      game.legalActions(state).every((action) => legalTexts.has(textOf(action)));
    if (isInStep) {
      game.step(state, taken, dice);
      shadow.push(...state.events.map(textOf));
    } else {
      const others = legal.filter(({ type }) => !own.has(type));
      const isDeclinedOffer = others.length === 1 && legal.length > 1;
      if (!isDeclinedOffer) return false;
    }
    while (real.length > 0 && shadow.length > 0) if (real.shift() !== shadow.shift()) return false;
  }
  return real.length === 0 && shadow.length === 0 && textOf(game.outcome(state)) === course.outcome;
}

/**
 * Whether a game goes otherwise from another start, which lacks some rules, with the same choices
 * and the same dice. It does if an event differs, if a choice is not legal there, or if one is legal
 * only there. An offer that nobody took is no difference. No bot is asked, so their chance plays no part.
 *
 * @param own The types of the actions of the rules that are lacking.
 */
export function departs(
  game: Game,
  start: Start,
  course: Course,
  own: ReadonlySet<string>,
): boolean {
  try {
    return !follows(game, start, course, own);
  } catch (error) {
    // The scenario cannot be played without those rules.
    if (error instanceof HexfrontError) return true;
    throw error;
  }
}
