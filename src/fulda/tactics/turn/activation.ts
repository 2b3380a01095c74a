import { refusal, type Refusal } from '../../../core/errors.js';
import type { Action } from '../actions.js';
import type { Acting } from '../activation/acting.js';
import {
  addBreaches,
  addCloseAttacks,
  addDistantBreaches,
  addShots,
  assault,
  breach,
  charge,
  fire,
} from '../activation/attacks.js';
import { addWork, work } from '../activation/engineering.js';
import {
  addDismounts,
  addMounts,
  dismount,
  exfiltrate,
  mayExfiltrate,
  mount,
  move,
  openSteps,
} from '../activation/moves.js';
import { addScattering, scatter } from '../activation/scattering.js';
import { addScouting, scout } from '../activation/scouting.js';
import { addSupport, support } from '../activation/support.js';
import {
  CANNOT_MOVE,
  ENEMY_THERE,
  NO_ENTRY,
  NO_MP,
  NOT_SEEN,
  WRONG_WEAPON,
  type RefusalCode,
} from '../refusals.js';
import { endActivation } from '../rules/blocks.js';
import { isBanned } from '../rules/conditions.js';
import { blockAt, DECLINE, isDummy, isOnMap, knownBlockAt } from '../rules/field.js';
import { adjacentTo, allowance, mayMove, stepsFrom, walkerOf } from '../rules/movement.js';
import { blockedBy, refuseSight, refuseStep } from '../rules/obstacles.js';
import { sees } from '../rules/vision.js';

const END_ACTIVATION: Action = Object.freeze({ type: 'end-activation' });

const ALREADY_ACTED = refusal('already-acted', 'The block has taken its one action');
const MOVED_TOO_FAR = refusal('moved-too-far', 'The block has moved too far to act');
export const HELD_BY_EVENT = refusal('event-forbids', "This turn's event forbids that");
const CANNOT_ACT = refusal(
  'cannot-act',
  "A block cannot act off the map or on a friend's place, nor a dummy at all",
);

function actionBan({ field, block, activation }: Acting): Refusal<RefusalCode> | null {
  if (activation.acted) return ALREADY_ACTED;
  if (activation.spent > allowance(field, block, true)) return MOVED_TOO_FAR;
  if (isBanned(field, block, 'actions')) return HELD_BY_EVENT;
  const shares = isOnMap(block) && blockAt(field, block.place, block) !== null;
  return shares || block.status === 'waiting' || isDummy(field, block) ? CANNOT_ACT : null;
}

function addActions(acting: Acting, out: Action[]): void {
  const { field, block } = acting;
  if (!isOnMap(block)) return addDismounts(acting, out);
  const beside = adjacentTo(field, block.place, block.side);
  addShots(acting, out);
  addCloseAttacks(acting, beside, out);
  addBreaches(acting, out);
  addSupport(acting, beside, out);
  addWork(acting, beside, out);
  addMounts(acting, beside, out);
  addScouting(acting, out);
  addScattering(acting, beside, out);
}

export function addActivationOptions(acting: Acting, out: Action[]): void {
  if (acting.activation.aim === 'aiming') {
    if (isOnMap(acting.block)) addDistantBreaches(acting, out);
    return void out.push(DECLINE);
  }
  for (const { place } of openSteps(acting)) out.push({ type: 'move', to: place });
  if (mayExfiltrate(acting)) out.push({ type: 'exfiltrate' });
  if (!actionBan(acting)) addActions(acting, out);
  out.push(END_ACTIVATION);
}

export function performInActivation(acting: Acting, action: Action): void {
  switch (action.type) {
    case 'move':
      return move(acting, action.to);
    case 'exfiltrate':
      return exfiltrate(acting);
    case 'fire':
      return fire(acting, action);
    case 'assault':
      return assault(acting, action.place);
    case 'charge':
      return charge(acting, action.place);
    case 'aim-breach':
    case 'decline':
      acting.activation.aim = action.type === 'decline' ? 'spent' : 'aiming';
      return;
    case 'breach':
      return breach(acting, action);
    case 'support':
      return support(acting, action.block);
    case 'work':
      return work(acting, action);
    case 'mount':
      return mount(acting, action.carrier);
    case 'dismount':
      return dismount(acting, action.to);
    case 'scout':
      return scout(acting, action.place);
    case 'scatter':
      return scatter(acting, action);
    default:
      return endActivation(acting.field, acting.block);
  }
}

function refuseMove({ field, block }: Acting, to: number): Refusal<RefusalCode> {
  if (!mayMove(field, block)) return CANNOT_MOVE;
  if (!isOnMap(block)) return NO_ENTRY;
  const walker = walkerOf(field, block);
  if (!stepsFrom(field, walker, block.place).some(({ place }) => place === to))
    return refuseStep(field, walker, block.place, to);
  const other = knownBlockAt(field, to, block.side);
  if (other && other.side !== block.side) return blockedBy(field, ENEMY_THERE, to, 'block');
  return other
    ? blockedBy(field, NO_MP, to, 'block')
    : refuseStep(field, walker, block.place, to, NO_MP);
}

function refuseShot({ field, block }: Acting, place: number): Refusal<RefusalCode> {
  if (isBanned(field, block, 'fire')) return HELD_BY_EVENT;
  const target = field.town.locations[place] && knownBlockAt(field, place, block.side);
  if (!target || target.side === block.side)
    return refusal('no-target', 'No enemy block is known to be there');
  if (!isOnMap(block)) return NOT_SEEN;
  return sees(field, block, place) ? WRONG_WEAPON : refuseSight(field, block, place);
}

const ACTION_TYPES = [
  'fire',
  'assault',
  'charge',
  'aim-breach',
  'breach',
  'support',
  'work',
  'mount',
  'dismount',
  'scout',
  'scatter',
];

export function refuseInActivation(acting: Acting, action: Action): Refusal<RefusalCode> | null {
  if (acting.activation.aim === 'aiming') return null;
  if (action.type === 'move') return refuseMove(acting, action.to);
  if (!ACTION_TYPES.includes(action.type)) return null;
  return actionBan(acting) ?? (action.type === 'fire' ? refuseShot(acting, action.place) : null);
}
