import type { Side } from '../../fulda/side.js';
import { WEAPONS, type WeaponName } from '../../fulda/tactics/pending.js';
import { canHurt, weaponAgainst } from '../../fulda/tactics/rules/duel.js';
import { entryOf, passengersOf, type Field } from '../../fulda/tactics/rules/field.js';
import { obstaclesOf, sees } from '../../fulda/tactics/rules/vision.js';
import type { Block } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { duelsFor, type Duels, type Manner } from './duels.js';
import { foesOf, type Foe } from './foes.js';
import { isCostly } from './penalties.js';
import { WEIGHTS } from './weights.js';

/** What a side makes of the fights that could come about. Its blocks may be given at any place. */
export interface Fights {
  readonly foes: readonly Foe[];
  readonly duels: Duels;
  /** What a block gains by an attack on a place. An enemy on a `wanted` place counts for more. */
  readonly attack: (
    block: Block,
    place: Place,
    manner: Manner,
    wanted?: readonly Place[],
  ) => number;
  /** What it gains by its best shot, or 0. */
  readonly bestShot: (block: Block, afterMoving: boolean, wanted?: readonly Place[]) => number;
  /** What an enemy gains by its best shot at a block, or 0. */
  readonly threat: (enemy: Block, block: Block, manner?: Omit<Manner, 'mode'>) => number;
}

export const STANDING = { afterMoving: false, reaction: false } as const;

/** A carrier's losses count for this much more for each passenger. */
const PASSENGER = 0.3;

export function fightsFor(field: Field, side: Side): Fights {
  const foes = foesOf(field, side);
  const places = [...new Set(foes.map(({ block }) => block.place))];
  const duels = duelsFor(field, side);
  const obstacles = obstaclesOf(field);
  const load = (block: Block): number => 1 + PASSENGER * passengersOf(field, block).length;

  function canShoot(block: Block, place: Place): boolean {
    const { light, heavy } = entryOf(field, block).values;
    const range = Math.max(light?.range ?? 0, heavy?.range ?? 0);
    return ep(field.town, block.place, place) <= range && sees(field, block, place, obstacles);
  }

  function hurts(block: Block, mode: WeaponName, target: Block): boolean {
    const weapon = weaponAgainst(field, block, mode, target.place);
    return weapon !== null && canHurt(field, weapon, target);
  }

  const attack: Fights['attack'] = (block, place, manner, wanted = []) => {
    const weight = wanted.includes(place) ? WEIGHTS.wanted : 1;
    let worth = 0;
    for (const { block: enemy, share } of foes) {
      if (enemy.place !== place) continue;
      const { attacker, defender } = duels(block, enemy, manner);
      worth += share * (weight * defender - load(block) * attacker);
    }
    const { mode } = manner;
    return worth > 0 && mode !== 'assault' && isCostly(field, block, place, mode)
      ? -Infinity
      : worth;
  };

  return {
    foes,
    duels,
    attack,
    bestShot(block, afterMoving, wanted) {
      let best = 0;
      for (const place of places) {
        if (!canShoot(block, place)) continue;
        for (const mode of WEAPONS) {
          if (!weaponAgainst(field, block, mode, place)) continue;
          const manner = { mode, afterMoving, reaction: false };
          best = Math.max(best, attack(block, place, manner, wanted));
        }
      }
      return best;
    },
    threat(enemy, block, manner = STANDING) {
      if (!canShoot(enemy, block.place)) return 0;
      let best = 0;
      for (const mode of WEAPONS) {
        if (!hurts(enemy, mode, block)) continue;
        const { attacker, defender } = duels(enemy, block, { ...manner, mode });
        best = Math.max(best, load(block) * defender - attacker);
      }
      return best;
    },
  };
}

/** What the enemies could gain, where they stand, by all firing at a block. */
export function exposureOf({ foes, threat }: Fights, block: Block): number {
  let sum = 0;
  for (const foe of foes) sum += foe.share * threat(foe.block, block);
  return sum;
}
