import type { Action } from '../actions.js';
import { endActivation, moveBlock, reveal } from '../rules/blocks.js';
import {
  blockAt,
  hasSeat,
  isDummy,
  isFoot,
  isOnMap,
  isUnderground,
  knownBlockAt,
  passengersOf,
  whereIs,
  type Field,
} from '../rules/field.js';
import {
  adjacentTo,
  allowance,
  arrive,
  BARRED,
  costUnderRules,
  entryCost,
  mayMove,
  mayPass,
  moveCap,
  stepsFrom,
  walkerOf,
  type Reach,
} from '../rules/movement.js';
import { offerOpportunity } from '../rules/reactions.js';
import type { MoveKind } from '../events.js';
import type { BlockId } from '../scenario/plan-types.js';
import { reportChange } from '../seams/blame.js';
import type { Block } from '../state.js';
import { NO_PLACE, type Place } from '../town/town.js';
import { useAction, type Acting } from './acting.js';

/** Where a waiting block may come onto the map. A dummy comes out of an underground exit. */
function entries(field: Field, block: Block): Reach[] {
  const places = isDummy(field, block)
    ? field.state.exits.map(({ place }) => place)
    : field.plan.forces[block.force]?.entry;
  const walker = walkerOf(field, block);
  // A dummy pays for the access as a raider would, or the length of its move would give it away.
  const climb = isDummy(field, block) ? (field.values.costs.foot.links.access ?? 1) - 1 : 0;
  const [link, from] = isDummy(field, block)
    ? (['access', 'underground'] as const)
    : (['entry', null] as const);
  const costOf = (place: Place): number =>
    costUnderRules(field, walker, link, from, place, entryCost(field, walker, place) + climb);
  return (places ?? [])
    .filter((place) => !knownBlockAt(field, place, block.side) && mayPass(field, block, place))
    .map((place) => ({ place, cost: costOf(place) }))
    .filter(({ cost }) => cost < BARRED);
}

const stepsOf = (field: Field, block: Block): Reach[] =>
  isOnMap(block) ? stepsFrom(field, walkerOf(field, block), block.place) : entries(field, block);

/** The steps that the block may take now. */
export function openSteps({ field, block, activation }: Acting): Reach[] {
  if (activation.stopped || block.status === 'aboard' || !mayMove(field, block)) return [];
  const left = allowance(field, block, activation.acted) - activation.spent;
  // A block that has done nothing yet may take one step, whatever it costs, unless an event caps its MP.
  const dearest = activation.spent === 0 && !activation.acted ? moveCap(field, block) : left;
  return stepsOf(field, block).filter(({ place, cost }) => {
    if (!mayPass(field, block, place)) return false;
    return knownBlockAt(field, place, block.side) ? cost < left : cost <= dearest;
  });
}

function stepTo({ field, block, activation }: Acting, to: Place, how: MoveKind): void {
  const depth = field.state.pending.length;
  if (!blockAt(field, to)) activation.lastFree = to;
  arrive(field, block, to, how);
  offerOpportunity(field, block, depth);
}

export function move(acting: Acting, to: Place): void {
  const { field, block, activation } = acting;
  const costIn = (layer: Field): number =>
    stepsOf(layer, block).find(({ place }) => place === to)?.cost ?? BARRED;
  activation.spent += costIn(field);
  reportChange(field, block.side, 'step-cost', costIn);
  const occupant = blockAt(field, to);
  // A dummy must look like a raider who steps out of an exit.
  const how = isOnMap(block) || isDummy(field, block) ? 'step' : 'enter';
  if (!occupant || occupant.side === block.side) return stepTo(acting, to, how);
  // It has run into an enemy that was out of sight underground.
  if (isOnMap(block)) reveal(field, block);
  reveal(field, occupant);
}

export function mayExfiltrate({ field, block, activation }: Acting): boolean {
  const { plan, town } = field;
  if (!plan.undergrounds.exfiltration || block.side !== 'nato' || isDummy(field, block))
    return false;
  return town.offMapEnds.includes(block.place) && !activation.stopped && mayMove(field, block);
}

export function exfiltrate({ field, block }: Acting): void {
  moveBlock(field, block, NO_PLACE, 'exfiltrate');
  for (const own of [block, ...passengersOf(field, block)]) own.status = 'escaped';
  endActivation(field, block);
}

export function addMounts({ field, block }: Acting, beside: readonly Place[], out: Action[]): void {
  if (!isFoot(field, block) || isUnderground(field, block.place) || !mayMove(field, block)) return;
  for (const place of beside) {
    const carrier = blockAt(field, place);
    if (carrier?.side !== block.side || !hasSeat(field, carrier)) continue;
    if (!field.context.rulings.isClosed(field, block.side, place))
      out.push({ type: 'mount', carrier: carrier.id });
  }
}

export function mount({ field, block }: Acting, carrier: BlockId): void {
  moveBlock(field, block, NO_PLACE, 'mount');
  block.status = 'aboard';
  block.carrier = carrier;
  endActivation(field, block);
}

export function addDismounts({ field, block }: Acting, out: Action[]): void {
  const from = whereIs(field, block);
  if (from === NO_PLACE || field.context.rulings.isClosed(field, block.side, from)) return;
  for (const to of adjacentTo(field, from, null)) {
    if (!blockAt(field, to) && mayPass(field, block, to)) out.push({ type: 'dismount', to });
  }
}

export function dismount(acting: Acting, to: Place): void {
  useAction(acting);
  stepTo(acting, to, 'dismount');
}
