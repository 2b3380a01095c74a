import type { Side } from '../../side.js';
import type { ForceId } from '../scenario/plan-types.js';
import { campOf, type Block } from '../state.js';
import { NO_PLACE, type Place } from '../town/town.js';
import { eventActivations, isSideBanned, surfaceEp } from './conditions.js';
import { blockWithRole, whereIs, type Field } from './field.js';

const leaderOf = ({ state, plan }: Field, force: ForceId): Block =>
  state.blocks[plan.forces[force]!.leader]!;

/** Where a force's leader is, or `NO_PLACE`. */
export const leaderPlace = (field: Field, force: ForceId): Place =>
  force < 0 ? NO_PLACE : whereIs(field, leaderOf(field, force));

function isLeaderless(field: Field, force: ForceId): boolean {
  const { status } = leaderOf(field, force);
  return status === 'eliminated' || status === 'escaped';
}

/** Whether a leader's command reaches a place. Either may be `NO_PLACE`. */
export const isInCommandRange = (field: Field, place: Place, leader: Place): boolean =>
  place !== NO_PLACE &&
  leader !== NO_PLACE &&
  surfaceEp(field, place, leader) <= field.values.commandRange;

/** Whether a block is within the command range of a force's leader. */
export const isNearLeader = (field: Field, block: Block, force: ForceId): boolean =>
  isInCommandRange(field, whereIs(field, block), leaderPlace(field, force));

/** Whether a block gets its leader's bonus in combat. */
export const hasLeaderBonus = (field: Field, block: Block): boolean =>
  !isSideBanned(field, block.side, 'leader-bonus') && isNearLeader(field, block, block.force);

export function activationCost(field: Field, block: Block): number {
  if (block.force < 0) return 0;
  const plain =
    block.status === 'waiting' ||
    isLeaderless(field, block.force) ||
    isNearLeader(field, block, block.force);
  return plain ? 1 : field.values.outOfCommandCost;
}

/** The activations of an impulse, before the commander's. */
export function activationsFor(field: Field, side: Side, force: ForceId): number {
  const { activations, leaderlessActivations } = field.values;
  const usual = isLeaderless(field, force) ? leaderlessActivations : activations;
  const set = eventActivations(field, side, force);
  if (set === null) return usual;
  return set > activations ? set : Math.min(set, usual);
}

/** The EP from a force's leader to the company commander, or `null` without one of them. */
export function distanceToCommander(field: Field, side: Side, force: ForceId): number | null {
  const commander = blockWithRole(field, side, 'commander');
  const leader = leaderPlace(field, force);
  return commander && leader !== NO_PLACE
    ? surfaceEp(field, leader, whereIs(field, commander))
    : null;
}

export function mayUseCommander(field: Field, side: Side, force: ForceId): boolean {
  if (campOf(field.state, side).commanderUsed || isSideBanned(field, side, 'commander-bonus'))
    return false;
  return (distanceToCommander(field, side, force) ?? Infinity) <= field.values.commanderRange;
}
