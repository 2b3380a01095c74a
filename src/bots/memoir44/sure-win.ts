import { distance, type Hex } from '../../core/hex.js';
import type { BaseAction } from '../../memoir44/actions.js';
import { listActions } from '../../memoir44/game/fields.js';
import { toAct } from '../../memoir44/game/play.js';
import { actorOf, type Field, type Ordered } from '../../memoir44/rules/field.js';
import type { AnyAction } from '../../memoir44/rules/terms.js';
import type { Position, UnitId } from '../../memoir44/state.js';
import { foresee } from './foresight.js';
import type { HintsInForce } from './hints-in-force.js';
import { hasSecondMove, winInReach, type Runners } from './win-in-reach.js';

/** How widely one attempt looks. */
interface Breadth {
  /** How often a line of play may take each type of a rule's action, such as dealing a card. */
  readonly repeats: number;
  /** Whether units may move to make way for others, or to take over an objective from them. */
  readonly helpers: boolean;
}

/** Most wins are plain, so the narrow attempts come first. */
const ATTEMPTS: readonly Breadth[] = [
  { repeats: 1, helpers: false },
  { repeats: 2, helpers: false },
  { repeats: Infinity, helpers: false },
  { repeats: Infinity, helpers: true },
];

/** The most actions that one attempt tries, which bounds the time of a choice. */
const MOST_TRIED = 1500;

/** These lead to a roll, or do nothing for a win. */
const USELESS: readonly BaseAction['type'][] = ['attack', 'target', 'strike', 'remove-wire'];

/** Equal for the same orders given in another sequence. */
const keyOf = ({ units, orders, pending, command, marks, holders }: Position): string =>
  JSON.stringify([
    units.map(({ hex }) => hex),
    orders.toSorted((a, b) => a.unit - b.unit).map((order) => ({ ...order, previous: 0 })),
    pending,
    command,
    marks,
    holders,
  ]);

/** Whether a unit stands on a runner's way, or could take over the objective that one must leave. */
function canHelp({ state, board, plan }: Field, runners: Runners, id: UnitId): boolean {
  const { hex } = state.units[id]!;
  return [...runners].some(([runner, goals]) => {
    if (runner === id) return false;
    const from = state.units[runner]!.hex;
    const apart = distance(board, from, hex);
    const isOnWay = (goal: Hex): boolean =>
      goal !== from && apart + distance(board, hex, goal) <= distance(board, from, goal) + 1;
    return goals.some(isOnWay) || (plan.watched[from] && apart <= 3);
  });
}

/** One attempt. `wasNarrow` tells whether it left out anything that a wider one would try. */
function attempt(root: Field, hints: HintsInForce, { repeats, helpers }: Breadth) {
  const { active, turn } = root.state;
  const seen = new Set<string>();
  const line: AnyAction[] = [];
  let tried = 0;
  let wasNarrow = false;

  /** Lower is tried sooner, and `null` is not tried. */
  function rank(field: Field, runners: Runners, action: AnyAction): number | null {
    const { type } = action;
    if ((USELESS as readonly string[]).includes(type) || hints.neverWins.has(type)) return null;
    if (hints.scores.has(type) && line.filter((taken) => taken.type === type).length >= repeats) {
      wasNarrow = true;
      return null;
    }
    if (!('unit' in action)) return hints.scores.has(type) ? 1 : 2;
    const { unit, to } = action as AnyAction & { unit: UnitId; to?: Hex };
    const goals = runners.get(unit);
    if (goals && (type !== 'move' || goals.includes(to!))) return type === 'move' ? 1 : 0;
    if (goals && hasSecondMove(actorOf(field, field.state.units[unit]!) as Ordered))
      return 3 + Math.min(...goals.map((goal) => distance(field.board, to!, goal)));
    if (!canHelp(field, runners, unit)) return null;
    wasNarrow = true;
    return helpers ? 3 : null;
  }

  function wins(field: Field): boolean {
    const { state } = field;
    if (state.outcome) return state.outcome.winner === active;
    if (state.turn !== turn || toAct(state) !== active) return false;
    const key = keyOf(state);
    if (seen.has(key)) return false;
    seen.add(key);
    const runners = winInReach(field, hints.advice);
    if (!runners) return false;
    const ranked = listActions(field)
      .flatMap((action) => {
        const place = rank(field, runners, action);
        return place === null ? [] : [{ action, place }];
      })
      .sort((a, b) => a.place - b.place);
    for (const { action } of ranked) {
      if (++tried > MOST_TRIED) return false;
      const next = foresee(field, action);
      line.push(action);
      if (next && wins(next)) return true;
      line.pop();
    }
    return false;
  }

  return { first: wins(root) ? line[0]! : null, wasNarrow };
}

/**
 * The first action of a line that wins this turn with no roll, no draw and no decision of the
 * enemy's, if there is one. Each line is played out under the rules in force.
 */
export function sureWin(field: Field, hints: HintsInForce): AnyAction | null {
  const { state } = field;
  if (toAct(state) !== state.active || !winInReach(field, hints.advice)) return null;
  for (const breadth of ATTEMPTS) {
    const { first, wasNarrow } = attempt(field, hints, breadth);
    if (first || !wasNarrow) return first;
  }
  return null;
}
