import type { Side } from '../../side.js';
import type { MoveKind } from '../events.js';
import type { BlockClass } from '../scenario/values.js';
import type { MoveStep } from '../seams/seams.js';
import { campOf, type Activation, type Block, type Counter } from '../state.js';
import type { Link, LinkKind, Place } from '../town/town.js';
import { moveBlock } from './blocks.js';
import { isBanned, isHaltedAt, mpCap } from './conditions.js';
import { lookAfterMove } from './contact.js';
import { countersAt, faceUpAt, removeCounter } from './counters.js';
import { explode, isInToxicCloud, testBlock } from './effects.js';
import {
  entryOf,
  isDummy,
  isOnMap,
  isOutdoors,
  isUnderground,
  knownBlockAt,
  locationOf,
  mobilityOf,
  type Field,
} from './field.js';

/** The cost of a step that cannot be taken. */
export const BARRED = 999;

/** Who is moving: a block's class and side. Population moves as foot of no side. */
export interface Walker {
  readonly class: BlockClass;
  readonly side: Side | null;
}

export const CIVILIAN: Walker = { class: 'foot', side: null };

export const walkerOf = (field: Field, block: Block): Walker => ({
  class: entryOf(field, block).values.class,
  side: block.side,
});

export const costsFor = ({ values }: Field, walker: Walker) =>
  walker.class === 'foot' ? values.costs.foot : values.costs.vehicle;

/** A link as breaches have left it. */
export function kindOf({ state }: Field, { id, kind }: Link): LinkKind {
  if (kind === 'wall') return state.breaches.includes(id) ? 'aperture' : kind;
  return kind === 'outer-wall' && state.breaches.includes(id) ? 'open' : kind;
}

function mayUseAccess(field: Field, side: Side | null, { from, to }: Link): boolean {
  const surface = isUnderground(field, from) ? to : from;
  const exit = field.state.exits.find(({ place }) => place === surface);
  return (
    side !== null &&
    exit?.real === true &&
    (exit.faceUp || field.plan.undergrounds.knownTo.includes(side))
  );
}

/** Whether a friendly armoured vehicle stands next to the hex from which a block climbs. */
function hasStepUp(field: Field, side: Side | null, { from }: Link): boolean {
  if (!isOutdoors(field, from)) return false;
  return field.state.blocks.some(
    (block) =>
      block.side === side &&
      ['armoured', 'tank'].includes(entryOf(field, block).values.class) &&
      field.town.links[from]!.some(
        (link) => link.to === block.place && kindOf(field, link) === 'open',
      ),
  );
}

/** The MP that a counter adds to a step onto its place. */
export function counterCost(field: Field, walker: Walker, { kind, faceUp }: Counter): number {
  if (!faceUp || (kind !== 'barricade' && kind !== 'wreck' && kind !== 'population')) return 0;
  const able = walker.class === 'foot' || walker.class === 'tank';
  return (able ? costsFor(field, walker).counters[kind] : undefined) ?? BARRED;
}

function countersCost(field: Field, walker: Walker, to: Place): number {
  let cost = 0;
  for (const counter of countersAt(field, to)) cost += counterCost(field, walker, counter);
  return cost;
}

export function groundCost(field: Field, walker: Walker, to: Place): number {
  if (!isOutdoors(field, to)) return walker.class === 'foot' ? 1 : BARRED;
  return costsFor(field, walker).ground[locationOf(field, to).kind] ?? BARRED;
}

export const clearCost = (field: Field, walker: Walker): number =>
  costsFor(field, walker).ground.clear ?? BARRED;

/** The MP that the table asks for a place and its counters. It is `BARRED` where the walker cannot stand. */
export const entryCost = (field: Field, walker: Walker, to: Place): number =>
  groundCost(field, walker, to) + countersCost(field, walker, to);

/** What the rules in force make of a step's cost in the table. They cannot open a step that it bars. */
export function costUnderRules(
  field: Field,
  walker: Walker,
  link: MoveStep['link'],
  from: MoveStep['from'],
  to: Place,
  tableCost: number,
): number {
  if (tableCost >= BARRED) return BARRED;
  const { kind } = locationOf(field, to);
  return (
    field.rules.stepCost({
      class: walker.class,
      side: walker.side,
      link,
      from,
      to: kind,
      tableCost,
    }) ?? BARRED
  );
}

/** The MP for a step over a link, whoever stands beyond it. */
export function stepCost(field: Field, walker: Walker, link: Link): number {
  const kind = kindOf(field, link);
  const ground = groundCost(field, walker, link.to);
  const cost = kind === 'open' ? ground : (costsFor(field, walker).links[kind] ?? BARRED);
  if (cost >= BARRED || ground >= BARRED) return BARRED;
  if (kind === 'access' && !mayUseAccess(field, walker.side, link)) return BARRED;
  if (kind === 'climb' && !hasStepUp(field, walker.side, link)) return BARRED;
  const from = locationOf(field, link.from).kind;
  return costUnderRules(
    field,
    walker,
    kind,
    from,
    link.to,
    cost + countersCost(field, walker, link.to),
  );
}

/** A place, and the MP that it takes to get there. */
export interface Reach {
  /** Where the move ends. */
  readonly place: Place;
  /** The MP spent to get there. */
  readonly cost: number;
}

/** The cheapest step to each neighbouring place that can be entered. */
export function stepsFrom(field: Field, walker: Walker, from: Place): Reach[] {
  const steps: Reach[] = [];
  for (const link of field.town.links[from]!) {
    const cost = stepCost(field, walker, link);
    if (cost >= BARRED) continue;
    const known = steps.findIndex(({ place }) => place === link.to);
    if (known === -1) steps.push({ place: link.to, cost });
    else if (cost < steps[known]!.cost) steps[known] = { place: link.to, cost };
  }
  return steps;
}

/** The places joined to one by a link that a foot block of that side could cross. */
export const adjacentTo = (field: Field, place: Place, side: Side | null): Place[] =>
  stepsFrom(field, { class: 'foot', side }, place).map((step) => step.place);

/** A place within reach, and the way there, the start left out. */
export interface Route extends Reach {
  /** Each place entered, in order: one `move` action each. */
  readonly path: readonly Place[];
}

/** The cheapest route to each place within so many MP, in the order of the places. */
export function routesFrom(
  field: Field,
  walker: Walker,
  from: Place,
  mp: number,
  isOpen: (place: Place, cost: number) => boolean,
): Route[] {
  const best = new Map<Place, Route>([[from, { place: from, cost: 0, path: [] }]]);
  const queue = [...best.values()];
  for (const route of queue) {
    if (best.get(route.place) !== route) continue;
    for (const step of stepsFrom(field, walker, route.place)) {
      const cost = route.cost + step.cost;
      if (cost > mp || cost >= (best.get(step.place)?.cost ?? BARRED) || !isOpen(step.place, cost))
        continue;
      const longer = { place: step.place, cost, path: [...route.path, step.place] };
      best.set(step.place, longer);
      queue.push(longer);
    }
  }
  best.delete(from);
  return [...best.values()].sort((a, b) => a.place - b.place);
}

/** A dummy moves only in the activation in which it comes out of an underground. */
const isMobile = (field: Field, block: Block): boolean =>
  isDummy(field, block)
    ? block.status === 'waiting' || campOf(field.state, block.side).activation?.block === block.id
    : !entryOf(field, block).immobile;

export const mayMove = (field: Field, block: Block): boolean =>
  isMobile(field, block) &&
  !isBanned(field, block, 'movement') &&
  !isHaltedAt(field, block.side, block.place);

/** Whether a block may pass through a place, for all that its side knows. */
export const mayPass = (field: Field, block: Block, place: Place): boolean =>
  (knownBlockAt(field, place, block.side)?.side ?? block.side) === block.side &&
  !isHaltedAt(field, block.side, place) &&
  !(isDummy(field, block) && isUnderground(field, place));

/** The MP of an activation, with an action or without. */
export function allowance(field: Field, block: Block, acts: boolean): number {
  const { fullMp, actionMp } = field.values;
  return Math.min((acts ? actionMp : fullMp)[mobilityOf(field, block)], mpCap(field, block));
}

/** The MP that no move of a block may pass this turn, or `Infinity`. */
export const moveCap = (field: Field, block: Block): number =>
  field.context.rulings.moveCap(field, block);

/** Takes the test of a toxic cloud, once in an activation. */
export function testToxicCloud(field: Field, block: Block, activation: Activation | null): void {
  if (!isOnMap(block) || activation?.block !== block.id || activation.gassed) return;
  if (!isInToxicCloud(field, block.place)) return;
  activation.gassed = true;
  testBlock(field, block, 'toxic');
}

/** Puts a block on a place, and resolves its counters and the contact that follows. */
export function arrive(field: Field, block: Block, to: Place, how: MoveKind): void {
  moveBlock(field, block, to, how);
  lookAfterMove(field, block);
  if (!isOnMap(block) || isDummy(field, block)) return;
  const barricade = faceUpAt(field, to, 'barricade');
  if (barricade && walkerOf(field, block).class === 'tank')
    removeCounter(field, barricade, 'removed');
  const ied = faceUpAt(field, to, 'ied');
  if (ied) explode(field, ied);
  testToxicCloud(field, block, campOf(field.state, block.side).activation);
}
