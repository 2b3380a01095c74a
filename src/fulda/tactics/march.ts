import { sameJson } from '../../core/commit.js';
import { undrafted } from '../../core/drafts.js';
import { refuseArgument } from '../../core/guards.js';
import { SIDES, type Side } from '../side.js';
import type { Action } from './actions.js';
import { checkAction, legalActions, playerView, requirePosition, toAct } from './play.js';
import { placeName, reachable } from './queries.js';
import type { Rulebook } from './rulebook.js';
import type { BlockId } from './scenario/plan-types.js';
import { campOf, type Position, type View } from './state.js';
import type { Place } from './town/town.js';

/** How a move to a named destination goes on. */
export type March =
  | {
      /** The block has a step to take. */
      readonly status: 'step';
      /** That step, which is legal now. */
      readonly action: Extract<Action, Record<'type', 'move'>>;
    }
  | {
      /**
       * `waiting`: the enemy is asked about the last step, so ask again once it has answered.
       * `halted`: something has happened, or there is no way there, and the player decides afresh.
       */
      readonly status: 'waiting' | 'arrived' | 'halted';
      /** There is nothing to play. */
      readonly action: null;
    };

/** A decision with one answer. */
export interface ForcedAction {
  /** The only legal action. */
  readonly action: Action;
  /** Whether an enemy who sees it answered at once, or not asked at all, learns something by that. */
  readonly tells: boolean;
}

const viewOf = (book: Rulebook, position: Position, side: Side): View =>
  position.viewer === null ? playerView(book, position, side) : undrafted(position);

/** All that a side knows of the map, less what a plain step changes for the block that takes it. */
const situation = ({ blocks, hidden, counters, exits, turn }: View, mover: BlockId) => ({
  blocks: blocks.map((block) => (block.id === mover ? [block.osl, block.revealed] : block)),
  hidden,
  counters,
  exits,
  turn,
});

export function stepTowards(book: Rulebook, now: Position, to: Place, since = now): March {
  placeName(now, to);
  requirePosition(since);
  const side =
    SIDES.find((other) => campOf(since, other).activation) ??
    refuseArgument('Expected a position in which a block is being activated');
  const id = campOf(since, side).activation!.block;
  const [before, view] = [viewOf(book, since, side), viewOf(book, now, side)];
  const place = view.blocks.find((block) => block.id === id)!.place;
  const status = (name: Exclude<March['status'], 'step'>): March => ({
    status: name,
    action: null,
  });
  if (!sameJson(situation(before, id), situation(view, id))) return status('halted');
  if (toAct(view) !== side) return status('waiting');
  if (place === to) return status('arrived');
  const path = reachable(book, before, id).find((route) => route.place === to)?.path ?? [];
  const action = { type: 'move', to: path[path.indexOf(place) + 1]! } as const;
  const goesOn = campOf(view, side).activation?.block === id && !checkAction(book, view, action);
  return goesOn ? { status: 'step', action } : status('halted');
}

/** The enemy cannot see that these are asked, or can work out for itself that there is no choice. */
const QUIET_ACTIONS: readonly Action['type'][] = [
  'end-activation',
  'deploy',
  'embark',
  'place-blank',
  'place-counter',
  'fall-back',
  'bail-out',
];

export function forcedAction(book: Rulebook, position: Position): ForcedAction | null {
  const [action, other] = legalActions(book, position);
  return action && !other ? { action, tells: !QUIET_ACTIONS.includes(action.type) } : null;
}
