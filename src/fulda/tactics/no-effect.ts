import { sameJson } from '../../core/commit.js';
import { undrafted } from '../../core/drafts.js';
import { refuseArgument } from '../../core/guards.js';
import { isRecord } from '../../core/parse.js';
import type { GameEvent } from './events.js';
import { WEAPONS, type Engagement, type WeaponName } from './pending.js';
import { requirePosition } from './play.js';
import { harmsClass } from './rules/duel.js';
import { entryOf, isKnown, isOutdoors, type Field } from './rules/field.js';
import { knownPlan } from './scenario/known.js';
import type { BlockClass, UnitValues } from './scenario/values.js';
import { tableLoss } from './seams/official.js';
import type { Block, Position } from './state.js';

/** Why a shot does no harm, whatever the dice: its weapon is too light for the target. */
export interface NoEffect {
  /** The weapon fired. */
  readonly weapon: WeaponName;
  /** The heaviest class that it can hurt. */
  readonly upTo: BlockClass;
  /** The target's class. `null` while the target is hidden: the shot is then wasted only if it proves heavier than `upTo`. */
  readonly target: BlockClass | null;
}

function tooLight(
  firer: UnitValues,
  mode: Engagement['mode'],
  target: BlockClass,
): NoEffect | undefined {
  if (mode === 'assault') return undefined;
  const weapon = firer[mode];
  if (!weapon || harmsClass(weapon, target)) return undefined;
  return { weapon: mode, upTo: weapon.upTo, target };
}

/** What a side can tell before a shot, as a field to spread. A hidden block in the open may be a tank. */
export function foreseeNoEffect(
  field: Field,
  attacker: Block,
  mode: Engagement['mode'],
  defender: Block,
): { noEffect?: NoEffect } {
  const isSeen = isKnown(field, defender);
  if (!isKnown(field, attacker) || (!isSeen && !isOutdoors(field, defender.place))) return {};
  const target = isSeen ? entryOf(field, defender).values.class : 'tank';
  const noEffect = tooLight(entryOf(field, attacker).values, mode, target);
  return noEffect ? { noEffect: isSeen ? noEffect : { ...noEffect, target: null } } : {};
}

/**
 * Why the shot of a `duel` event could do no harm. It is `null` if it could, and for any other
 * event. Give the state or view that holds the event.
 */
export function noEffectOf(position: Position, event: GameEvent): NoEffect | null {
  requirePosition(position);
  if (!isRecord(event)) refuseArgument('Expected an event');
  if (event.type !== 'duel') return null;
  const { scenario, events, blocks } = undrafted(position);
  const { roster, values } = knownPlan(scenario);
  const [firer, target] = [roster[event.attacker]?.values, roster[event.defender]?.values];
  if (!firer || !target) refuseArgument('That duel is not between blocks of this battle');
  const index = events.findIndex((other) => sameJson(other, event));
  const next = index === -1 ? undefined : events[index + 1];
  if (next?.type === 'osl-changed' && next.block === event.defender && next.change < 0) return null;

  // The event does not name its weapon, and an offer to withdraw parts it from its declaration.
  const declared = events.slice(0, index + 1).findLast((other) => other.type === 'attack-declared');
  const base = event.attack.find(({ kind }) => kind === 'base');
  const isBlind = event.rules || event.attack.some(({ kind }) => kind === 'hidden-target');
  const modes = declared
    ? [declared.mode].filter((mode) => mode !== 'charge')
    : WEAPONS.filter((name) => isBlind && (base?.rule || firer[name]?.firepower === base?.value));
  const reasons = modes.map((mode) => tooLight(firer, mode, target.class));
  const reason = reasons.find((other) => other !== undefined) ?? null;
  if (!event.rules && !reasons.includes(undefined)) return reason;
  // Where the weapon or a rule is in doubt, a margin that should have told, and has not, settles it.
  const quality = blocks.find(({ id }) => id === event.defender)?.quality ?? 'veteran';
  return index !== -1 && event.margin > 0 && tableLoss(values, event.margin, quality) > 0
    ? reason
    : null;
}
