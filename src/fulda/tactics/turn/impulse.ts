import { refusal, type Refusal } from '../../../core/errors.js';
import { enemyOf, type Side } from '../../side.js';
import type { Action, ActionOf } from '../actions.js';
import type { Acting } from '../activation/acting.js';
import type { PendingOf } from '../pending.js';
import type { RefusalCode } from '../refusals.js';
import { activationCost, activationsFor, mayUseCommander } from '../rules/command.js';
import {
  emit,
  isDummy,
  schedule,
  tell,
  whereIs,
  type Field,
  type Handler,
} from '../rules/field.js';
import { testToxicCloud } from '../rules/movement.js';
import type { ForceId } from '../scenario/plan-types.js';
import { reportChange } from '../seams/blame.js';
import { campOf, newActivation, NONE, type Block, type Impulse } from '../state.js';
import { NO_PLACE } from '../town/town.js';
import { addActivationOptions, performInActivation, refuseInActivation } from './activation.js';
import { addCardPlays, playCard } from './cards.js';
import { hasLapsed } from './lapse.js';

export const forcesOf = ({ plan }: Field, side: Side): ForceId[] =>
  plan.forces.filter((force) => force.side === side).map(({ id }) => id);

function mayEnter({ state, plan }: Field, force: ForceId): boolean {
  const { entry, fromTurn } = plan.forces[force]!;
  return entry.length > 0 && state.turn >= fromTurn && !state.heldBack.includes(force);
}

/** Whether a block of a force is on the map, aboard a vehicle there, or free to enter. */
const isInPlay = (field: Field, block: Block): boolean =>
  block.status === 'waiting' ? mayEnter(field, block.force) : whereIs(field, block) !== NO_PLACE;

/** As far as the enemy can tell: it knows which forces may not enter yet, but not who is in each. */
function mayHaveForceLeft(field: Field, side: Side): boolean {
  const { state, plan } = field;
  const isDue = (force: ForceId): boolean =>
    plan.forces[force]!.entry.length === 0 || mayEnter(field, force);
  return campOf(state, side).forcesPlayed.length < forcesOf(field, side).filter(isDue).length;
}

export function activationBan(
  field: Field,
  side: Side,
  impulse: Impulse,
  block: Block | undefined,
): Refusal<RefusalCode> | null {
  if (block?.side !== side) return NOT_YOURS;
  if (block.completed) return COMPLETED;
  if (isDummy(field, block))
    return block.status === 'waiting' && field.plan.dummyArea[side].length === 0
      ? null
      : NOT_IN_PLAY;
  if (block.force !== impulse.force) return OTHER_FORCE;
  if (!isInPlay(field, block)) return NOT_IN_PLAY;
  return activationCost(field, block) > impulse.left ? NONE_LEFT : null;
}

export const NOT_YOURS = refusal('not-your-block', 'The side has no such block');
const COMPLETED = refusal('completed', 'That block has been activated this turn');
const OTHER_FORCE = refusal('other-force', 'That block is not of the force being played');
const NOT_IN_PLAY = refusal('not-in-play', 'That block cannot be activated now');
const NONE_LEFT = refusal(
  'no-activations',
  'The impulse has too few activations left for that block',
);

function actingOf(field: Field, side: Side): Acting | null {
  const { activation } = campOf(field.state, side);
  return activation && { field, activation, block: field.state.blocks[activation.block]! };
}

function addForces(field: Field, side: Side, out: Action[]): void {
  const { forcesPlayed } = campOf(field.state, side);
  for (const force of forcesOf(field, side)) {
    if (forcesPlayed.includes(force)) continue;
    if (!field.state.blocks.some((block) => block.force === force && isInPlay(field, block)))
      continue;
    out.push({ type: 'begin-impulse', force });
    if (mayUseCommander(field, side, force) && !hasLapsed(field, side, force))
      out.push({ type: 'begin-impulse', force, withCommander: true });
  }
  out.push({ type: 'pass' });
}

function begin(
  field: Field,
  side: Side,
  { force, withCommander }: ActionOf<'begin-impulse'>,
): void {
  const camp = campOf(field.state, side);
  const activationsIn = (layer: Field): number =>
    activationsFor(layer, force, withCommander === true);
  camp.impulse = { force, left: activationsIn(field), started: false };
  camp.forcesPlayed = [...camp.forcesPlayed, force];
  if (withCommander) camp.commanderUsed = true;
  tell(field, side, { type: 'impulse-begun', side, force });
  tell(field, enemyOf(side), { type: 'impulse-begun', side, force: NONE });
  reportChange(field, side, 'activations', activationsIn);
  schedule(field, { type: 'impulse', side, passes: 0, begun: true });
}

function activate(field: Field, impulse: Impulse, block: Block): void {
  const { side } = block;
  const camp = campOf(field.state, side);
  camp.impulse = {
    force: impulse.force,
    left: impulse.left - activationCost(field, block),
    started: true,
  };
  camp.activation = newActivation(block);
  block.completed = true;
  tell(field, side, { type: 'activated', side, block: block.id });
  testToxicCloud(field, block, camp.activation);
}

/** Hands over to the other side. Two passes in a row end the turn. */
function handOver(field: Field, side: Side, passes: number): void {
  const camp = campOf(field.state, side);
  camp.impulse = camp.activation = null;
  emit(field, { type: passes > 0 ? 'passed' : 'impulse-ended', side });
  if (passes < 2) schedule(field, { type: 'impulse', side: enemyOf(side), passes, begun: false });
}

// An activation and an impulse end only when their player says so. Ending one for want of MP or of
// blocks would tell the enemy what it cannot see.
export const impulseHandler: Handler<PendingOf<'impulse'>> = {
  waits: (field, { side, begun }) => begun || mayHaveForceLeft(field, side),

  run: (field, { side, passes }) => handOver(field, side, passes + 1),

  options(field, { side }, out) {
    const { impulse } = campOf(field.state, side);
    if (!impulse) return addForces(field, side, out);
    const acting = actingOf(field, side);
    if (acting) return addActivationOptions(acting, out);
    for (const block of field.state.blocks) {
      if (!activationBan(field, side, impulse, block))
        out.push({ type: 'activate', block: block.id });
    }
    addCardPlays(field, side, impulse, out);
    out.push({ type: 'end-impulse' });
  },

  perform(field, pending, action) {
    const { side } = pending;
    const { impulse } = campOf(field.state, side);
    if (action.type === 'begin-impulse') return begin(field, side, action);
    if (!impulse || action.type === 'end-impulse')
      return handOver(field, side, impulse ? 0 : pending.passes + 1);
    field.state.pending.push(pending);
    const acting = actingOf(field, side);
    if (acting) performInActivation(acting, action);
    else if (action.type === 'activate')
      activate(field, impulse, field.state.blocks[action.block]!);
    else if (action.type === 'play-card') playCard(field, side, impulse, action);
  },

  refuse(field, { side }, action) {
    const { impulse } = campOf(field.state, side);
    const acting = actingOf(field, side);
    if (acting) return refuseInActivation(acting, action);
    if (impulse && action.type === 'activate') {
      return activationBan(
        field,
        side,
        impulse,
        field.state.blocks.find(({ id }) => id === action.block),
      );
    }
    return !impulse && action.type === 'begin-impulse'
      ? refusal(
          'force-not-ready',
          "That force has been played, has nothing in play, or cannot have its commander's bonus",
        )
      : null;
  },
};
