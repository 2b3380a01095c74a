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

const isLost = ({ status }: Block): boolean => status === 'eliminated' || status === 'escaped';

const isLeaderless = (field: Field, force: ForceId): boolean => isLost(leaderOf(field, force));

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

export function activationsFor(field: Field, force: ForceId, withCommander: boolean): number {
  const { state, plan } = field;
  const { side, name } = plan.forces[force]!;
  return field.rules.activations({
    side,
    force: name,
    turn: state.turn,
    blocks: state.blocks.filter((block) => block.force === force && !isLost(block)).length,
    leaderless: isLeaderless(field, force),
    withCommander,
    setByEvent: eventActivations(field, side, force),
  });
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
