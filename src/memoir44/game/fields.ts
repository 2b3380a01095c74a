import { NO_CHANCE } from '../../core/chance.js';
import { isFrozen } from '../../core/commit.js';
import { decisionLoop } from '../../core/decisions.js';
import { holdsDraft, undrafted } from '../../core/drafts.js';
import { refuseArgument, requireFullState } from '../../core/guards.js';
import type { Rng } from '../../core/rng.js';
import { landscapeOf } from '../board/landscape.js';
import { cloneState } from '../clone.js';
import type { Field } from '../rules/field.js';
import type { AnyAction } from '../rules/terms.js';
import type { Pending, Position, State } from '../state.js';
import type { Catalogue } from './catalogue.js';
import { contextOf, ownContext } from './contexts.js';

export const {
  handlerOf,
  isDecision,
  isWaiting,
  resolveNext,
  runToDecision,
  listActions,
  beginAction,
  performAction,
} = decisionLoop<Field, Pending, AnyAction>();

export function requirePosition(state: Position): void {
  if (typeof (state as Partial<Position> | undefined)?.occupants !== 'object')
    refuseArgument("Expected a Memoir '44 state or view: see createGame and load");
}

/** The full state that a caller gave, or that its draft holds. */
export function givenState(state: State): State {
  requirePosition(state);
  requireFullState(state);
  return undrafted(state);
}

/** The field on which the rules change a working copy in place. */
export function fieldOf(catalogue: Catalogue, state: Position, rng: Rng = NO_CHANCE): Field {
  const context = contextOf(catalogue, state);
  const { stack, plan, tables, landscapes } = context;
  const land = landscapeOf(landscapes, state);
  return { state, rng, rules: stack.rules, stack, plan, board: plan.board, tables, context, land };
}

/** Whether a state is a mutable one of this game's making, which the rules can use as it is. */
export function isWorkingCopy(catalogue: Catalogue, state: Position): boolean {
  if (state !== catalogue.latestCopy) {
    if (isFrozen(state) || holdsDraft(state)) return false;
    catalogue.latestCopy = state;
  }
  return ownContext(catalogue, state)?.landscapes.terrain === state.terrain;
}

/** A field for asking questions. The rules never see frozen objects, which would slow them all. */
export function readField(catalogue: Catalogue, state: Position): Field {
  requirePosition(state);
  return fieldOf(catalogue, isWorkingCopy(catalogue, state) ? state : cloneState(undrafted(state)));
}
