import { remembered } from '../../../core/remembered.js';
import type { Action, ActionOf } from '../actions.js';
import { WEAPONS } from '../pending.js';
import { endActivation, reveal } from '../rules/blocks.js';
import { engage, shoot } from '../rules/combat.js';
import { isBanned, isHaltedAt } from '../rules/conditions.js';
import { lookEverywhere } from '../rules/contact.js';
import { mayAim, weaponAgainst } from '../rules/duel.js';
import {
  blockAt,
  emit,
  hasTrait,
  isFoot,
  isLocated,
  isOutdoors,
  knownBlockAt,
  locationOf,
  schedule,
} from '../rules/field.js';
import { allowance, kindOf, mayMove, moveCap, stepsFrom, walkerOf } from '../rules/movement.js';
import { offerOpportunity } from '../rules/reactions.js';
import { obstaclesOf, sees } from '../rules/vision.js';
import { byPlace, NONE } from '../state.js';
import type { Link, Place, Town } from '../town/town.js';
import { useAction, type Acting } from './acting.js';

export function addShots({ field, block }: Acting, out: Action[]): void {
  if (isBanned(field, block, 'fire')) return;
  const obstacles = obstaclesOf(field);
  const shots: ActionOf<'fire'>[] = [];
  for (const enemy of field.state.blocks) {
    if (enemy.side === block.side || !isLocated(field, enemy)) continue;
    const weapons = WEAPONS.filter((weapon) => mayAim(field, block, weapon, enemy));
    if (weapons.length === 0 || !sees(field, block, enemy.place, obstacles)) continue;
    for (const weapon of weapons) shots.push({ type: 'fire', place: enemy.place, weapon });
  }
  // The order of the enemy's ids is a secret.
  out.push(...shots.sort(byPlace));
}

export function fire(acting: Acting, { place, weapon }: ActionOf<'fire'>): void {
  const { field, block, activation } = acting;
  useAction(acting, true);
  engage(field, block, blockAt(field, place)!, {
    mode: weapon,
    afterMoving: activation.spent > 0,
    reaction: false,
  });
}

export function addCloseAttacks(
  { field, block, activation }: Acting,
  beside: readonly Place[],
  out: Action[],
): void {
  for (const place of beside) {
    const enemy = knownBlockAt(field, place, block.side);
    if (!enemy || enemy.side === block.side) continue;
    const step = stepsFrom(field, walkerOf(field, block), block.place).find(
      (other) => other.place === place,
    );
    const most = activation.spent === 0 ? moveCap(field, block) : allowance(field, block, true);
    const affordable = step && activation.spent + step.cost <= most;
    if (affordable && mayMove(field, block) && !isHaltedAt(field, block.side, place))
      out.push({ type: 'assault', place });
    const standing = enemy.revealed && !enemy.moved && !isFoot(field, enemy);
    if (standing && hasTrait(field, block, 'engineer')) out.push({ type: 'charge', place });
  }
}

export function assault({ field, block }: Acting, place: Place): void {
  // Under a cap the activation lasts until the advance, which counts the MP that it has spent.
  if (moveCap(field, block) === Infinity) endActivation(field, block);
  engage(field, block, blockAt(field, place)!, {
    mode: 'assault',
    afterMoving: false,
    reaction: false,
  });
}

export function charge(acting: Acting, to: Place): void {
  const { field, block } = acting;
  useAction(acting);
  reveal(field, block);
  emit(field, {
    type: 'attack-declared',
    side: block.side,
    block: block.id,
    from: block.place,
    to,
    mode: 'charge',
  });
  schedule(field, {
    type: 'charge',
    block: block.id,
    target: blockAt(field, to)!.id,
    osl: block.osl,
  });
  offerOpportunity(field, block);
}

/** Adds the walls of a place that can be breached. */
function addWalls({ field }: Acting, place: Place, out: Action[]): void {
  for (const link of field.town.links[place]!) {
    const kind = kindOf(field, link);
    const solid =
      kind === 'outer-wall' || (kind === 'wall' && locationOf(field, link.to).kind !== 'water');
    if (solid) out.push({ type: 'breach', link: link.id, place, to: link.to });
  }
}

export function addBreaches(acting: Acting, out: Action[]): void {
  const { field, block, activation } = acting;
  if (hasTrait(field, block, 'engineer')) addWalls(acting, block.place, out);
  const armed = hasTrait(field, block, 'distance-breach') && !isBanned(field, block, 'fire');
  if (armed && activation.aim === 'free') out.push({ type: 'aim-breach' });
}

const isWall = ({ kind }: Link): boolean => kind === 'wall' || kind === 'outer-wall';

const placesByWalls = remembered(({ links }: Town): readonly Place[] =>
  links.flatMap((own, place) => (own.some(isWall) ? place : [])),
);

export function addDistantBreaches(acting: Acting, out: Action[]): void {
  const { field, block } = acting;
  const obstacles = obstaclesOf(field);
  for (const place of placesByWalls(field.town)) {
    if (!isOutdoors(field, place)) continue;
    if (weaponAgainst(field, block, 'heavy', place) && sees(field, block, place, obstacles))
      addWalls(acting, place, out);
  }
}

export function breach(acting: Acting, { link, place, to }: ActionOf<'breach'>): void {
  const { field, block, activation } = acting;
  const distant = activation.aim === 'aiming';
  activation.aim = 'spent';
  useAction(acting);
  reveal(field, block);
  if (distant) shoot(field, block, 'heavy', place, to, null);
  else
    schedule(field, { type: 'weapon-effects', firer: block.id, target: NONE, lane: [], blast: to });
  field.state.breaches = [...field.state.breaches, link];
  emit(field, { type: 'breached', link, from: place, to });
  lookEverywhere(field);
}
