import { WEAPONS } from '../pending.js';
import { isBanned } from '../rules/conditions.js';
import { notices } from '../rules/contact.js';
import { faceUpAt } from '../rules/counters.js';
import { canHurt, weaponAgainst } from '../rules/duel.js';
import { isInToxicCloud } from '../rules/effects.js';
import { isDummy, isUnderground, locatedEnemies, type Field } from '../rules/field.js';
import { isWithinSight, lineOfSight, sees } from '../rules/vision.js';
import { deduceBan } from '../secrets/deductions.js';
import type { Block } from '../state.js';
import { ep } from '../town/measure.js';
import type { Place } from '../town/town.js';
import { knowsSide, namedBlock, namedPlace, type NamedBlock, type NamedPlace } from './names.js';

/** Something that a side can foresee on a block's way. */
export interface MoveRisk {
  /**
   * - `opportunity-fire`: a revealed enemy may fire, with a weapon that can hurt the block.
   * - `seen`: a revealed enemy sees the block, but cannot do that.
   * - `contact`: a revealed enemy sees it from close by, which reveals it.
   * - `hidden-block`: a hidden enemy is placed to see it, and may be able to fire.
   * - `hidden-contact`: the same, from close enough to reveal it.
   * - `face-down-counter`: it will turn a counter up.
   * - `ied`: it steps on a face-up IED, which explodes.
   * - `toxic-cloud`: it enters a cloud, and takes its test.
   */
  readonly type:
    | 'opportunity-fire'
    | 'seen'
    | 'contact'
    | 'hidden-block'
    | 'hidden-contact'
    | 'face-down-counter'
    | 'ied'
    | 'toxic-cloud';
  /** The places of the path where it applies, in order. */
  readonly at: readonly NamedPlace[];
  /** The place of the enemy or the counter behind it; `null` for a cloud. */
  readonly source: NamedPlace | null;
  /** That enemy, if it is revealed. */
  readonly block: NamedBlock | null;
}

type Threat = readonly [type: MoveRisk['type'], source: Place | null, enemy?: Block];

function mayFireOn(field: Field, enemy: Block, mover: Block): boolean {
  const isSilenced = (knowsSide(field, enemy.side) ? isBanned : deduceBan)(
    field,
    enemy,
    'reaction-fire',
  );
  if (enemy.reacted || isSilenced) return false;
  return WEAPONS.some((name) => {
    const weapon = weaponAgainst(field, enemy, name, mover.place);
    return weapon !== null && canHurt(field, weapon, mover);
  });
}

function threatsOf(field: Field, enemy: Block, mover: Block): Threat[] {
  const { place } = enemy;
  if (!enemy.revealed) {
    // It may have night vision, and any range.
    const maySee =
      isWithinSight(field, place, mover.place, true) && lineOfSight(field, place, mover.place);
    const isClose = ep(field.town, place, mover.place) <= field.values.contactRange;
    return maySee ? [[isClose ? 'hidden-contact' : 'hidden-block', place]] : [];
  }
  if (!sees(field, enemy, mover.place)) return [];
  const sight: Threat = [
    mayFireOn(field, enemy, mover) ? 'opportunity-fire' : 'seen',
    place,
    enemy,
  ];
  const reveals = !mover.revealed && notices(field, enemy, mover.place);
  return reveals ? [sight, ['contact', place, enemy]] : [sight];
}

function threatsAt(before: Field, block: Block, place: Place): Threat[] {
  // A vehicle no longer screens the place that it has left.
  const mover: Block = { ...block, status: 'on-map', place };
  const state = { ...before.state, blocks: before.state.blocks.with(block.id, mover) };
  const field = { ...before, state };
  // Underground, only an enemy that is met is known.
  const enemies = locatedEnemies(field, block.side).filter(
    (enemy) => enemy.revealed || !isUnderground(field, place),
  );
  const threats = enemies.flatMap((enemy) => threatsOf(field, enemy, mover));
  if (isDummy(field, block)) return threats;
  for (const counter of state.counters)
    if (!counter.faceUp && notices(field, mover, counter.place))
      threats.push(['face-down-counter', counter.place]);
  if (faceUpAt(field, place, 'ied')) threats.push(['ied', place]);
  if (isInToxicCloud(field, place)) threats.push(['toxic-cloud', null]);
  return threats;
}

/** One risk for each type and source, in the order in which they are first met. */
export function risksOn(field: Field, block: Block, path: readonly Place[]): MoveRisk[] {
  const risks = new Map<string, MoveRisk & { at: NamedPlace[] }>();
  for (const place of path) {
    for (const [type, source, enemy] of threatsAt(field, block, place)) {
      const key = `${type} ${source}`;
      const risk = risks.get(key) ?? {
        type,
        at: [],
        source: source === null ? null : namedPlace(field, source),
        block: enemy ? namedBlock(field, enemy.id) : null,
      };
      if (risk.at.at(-1)?.place !== place) risk.at.push(namedPlace(field, place));
      risks.set(key, risk);
    }
  }
  return [...risks.values()];
}
