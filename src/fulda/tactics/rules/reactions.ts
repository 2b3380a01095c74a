import { refusal } from '../../../core/errors.js';
import { enemyOf } from '../../side.js';
import { WEAPONS, type PendingOf, type WeaponName } from '../pending.js';
import { campOf, NONE, type Block } from '../state.js';
import { ep } from '../town/measure.js';
import { engage } from './combat.js';
import { isBanned } from './conditions.js';
import { mayAim } from './duel.js';
import {
  blockAt,
  DECLINE,
  isLocated,
  isOnMap,
  isUnderground,
  knownBlockAt,
  mobilityOf,
  passes,
  schedule,
  type Field,
  type Handler,
} from './field.js';
import { arrive, mayMove, mayPass, moveCap, routesFrom, walkerOf, type Route } from './movement.js';
import { isWithinSight, lineOfSight, obstaclesOf, sees } from './vision.js';

/**
 * Whether any enemy block is placed to fire on a mover. It takes every hidden one for real, with
 * any range and night vision, so that asking tells nothing.
 */
function isWatched(field: Field, mover: Block): boolean {
  const obstacles = obstaclesOf(field);
  return field.state.blocks.some(
    (block) =>
      block.side !== mover.side &&
      isLocated(field, block) &&
      !(block.revealed && block.reacted) &&
      isWithinSight(field, block.place, mover.place, true) &&
      lineOfSight(field, block.place, mover.place, obstacles) !== null,
  );
}

/** Offers opportunity fire on the active block. The offer goes into the stack at `depth`, so that what its step caused is resolved first. */
export function offerOpportunity(
  field: Field,
  mover: Block,
  depth = field.state.pending.length,
): void {
  if (!isLocated(field, mover) || !isWatched(field, mover)) return;
  const block = mover.revealed ? mover.id : NONE;
  field.state.pending.splice(depth, 0, {
    type: 'opportunity',
    side: enemyOf(mover.side),
    place: mover.place,
    block,
  });
}

export function moverOf({ state }: Field, { side, place }: PendingOf<'opportunity'>): Block | null {
  const block = state.blocks[campOf(state, enemyOf(side)).activation?.block ?? NONE];
  return block?.place === place ? block : null;
}

export const asReaction = (mode: WeaponName) => ({ mode, afterMoving: false, reaction: true });

export const opportunityHandler: Handler<PendingOf<'opportunity'>> = {
  waits: (field, pending) => moverOf(field, pending) !== null,
  options(field, pending, out) {
    const mover = moverOf(field, pending)!;
    const obstacles = obstaclesOf(field);
    for (const block of field.state.blocks) {
      if (block.side !== pending.side || block.reacted || !isOnMap(block)) continue;
      const weapons = WEAPONS.filter((weapon) => mayAim(field, block, weapon, mover));
      if (
        weapons.length === 0 ||
        isBanned(field, block, 'reaction-fire') ||
        !sees(field, block, mover.place, obstacles)
      )
        continue;
      for (const weapon of weapons) out.push({ type: 'opportunity-fire', block: block.id, weapon });
    }
    out.push(DECLINE);
  },
  perform(field, pending, action) {
    if (action.type !== 'opportunity-fire') return;
    const block = field.state.blocks[action.block]!;
    block.reacted = true;
    engage(field, block, moverOf(field, pending)!, asReaction(action.weapon));
  },
  refuse: (_field, _pending, action) =>
    action.type === 'opportunity-fire'
      ? refusal(
          'cannot-react',
          'That needs a block that has not reacted, sees the mover, and can fire that weapon at it',
        )
      : null,
};

/** The routes that end further from the attacker, or out of its sight. None goes through an access. */
function escapeRoutes(field: Field, { duel }: PendingOf<'withdrawal'>): Route[] {
  const { state, town, values } = field;
  const [attacker, block] = [state.blocks[duel.attacker]!, state.blocks[duel.defender]!];
  if (!mayMove(field, block)) return [];
  const gap = ep(town, attacker.place, block.place);
  const below = isUnderground(field, block.place);
  const isOpen = (place: number): boolean =>
    isUnderground(field, place) === below && mayPass(field, block, place);
  return routesFrom(
    field,
    walkerOf(field, block),
    block.place,
    Math.min(values.withdrawMp[mobilityOf(field, block)], moveCap(field, block)),
    isOpen,
  ).filter(
    ({ place }) =>
      !knownBlockAt(field, place, block.side) &&
      (ep(town, attacker.place, place) > gap || !sees(field, attacker, place)),
  );
}

function withdraw(field: Field, block: Block, { path }: Route): void {
  for (const place of path) {
    const other = blockAt(field, place);
    if (!isOnMap(block) || (other && other.side !== block.side)) return;
    if (!other) arrive(field, block, place, 'withdraw');
  }
}

export const withdrawalHandler: Handler<PendingOf<'withdrawal'>> = {
  // Asked even with nowhere to go, since an event may secretly hold the block where it is.
  waits({ state }, { duel }) {
    const defender = state.blocks[duel.defender]!;
    return !defender.reacted && isOnMap(defender) && isOnMap(state.blocks[duel.attacker]!);
  },
  options(field, pending, out) {
    for (const { place } of escapeRoutes(field, pending)) out.push({ type: 'withdraw', to: place });
    out.push(DECLINE);
  },
  perform(field, pending, action) {
    const { duel } = pending;
    if (action.type !== 'withdraw') return schedule(field, { type: 'duel', duel });
    const block = field.state.blocks[duel.defender]!;
    const route = escapeRoutes(field, pending).find(({ place }) => place === action.to)!;
    block.reacted = true;
    if (passes(field, 'withdraw', block.place, field.values.withdrawOn[block.quality]))
      withdraw(field, block, route);
    else schedule(field, { type: 'duel', duel: { ...duel, caught: true } });
  },
  run: (field, { duel }) => schedule(field, { type: 'duel', duel }),
  refuse: (_field, _pending, action) =>
    action.type === 'withdraw'
      ? refusal(
          'no-escape',
          'A withdrawal must end within its MP, further from the attacker or out of its sight',
        )
      : null,
};
