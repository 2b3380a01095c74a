import { mobilityOf, type Field } from '../../fulda/tactics/rules/field.js';
import type { Block } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import type { Fights } from './fights.js';
import { trailsFrom } from './trails.js';
import { WEIGHTS } from './weights.js';

// What the search sees beyond the heuristic: the enemy's answers to a move.

/** How far the search looks. */
export interface Foresight {
  /** The most places that it weighs for one move, beyond those that the heuristic does. */
  readonly places: number;
  readonly shouldStop: () => boolean;
}

const REACTION = { afterMoving: false, reaction: true } as const;
const AFTER_MOVING = { afterMoving: true, reaction: false } as const;
/** An enemy further off than this, in EP, is taken to have other things to do than come for a block. */
const FAR_OFF = 10;
const MOST_POSTS = 8;

/** The best opportunity fire that a block draws by stepping onto its place. */
export function crossingRisk({ foes, threat }: Fights, block: Block): number {
  let worst = 0;
  for (const { block: enemy, share } of foes)
    if (!enemy.reacted) worst = Math.max(worst, share * threat(enemy, block, REACTION));
  return WEIGHTS.crossing * worst;
}

/** What the enemies could gain against a block by all firing, and by the best move and shot of one more. */
export function repliesTo(field: Field, { foes, threat }: Fights): (block: Block) => number {
  const posts = new Map<Block, Block[]>();
  function postsOf(enemy: Block): Block[] {
    if (!posts.has(enemy)) {
      const mp = field.values.actionMp[mobilityOf(field, enemy)];
      const trails = trailsFrom(field, enemy, [{ place: enemy.place, cost: 0 }], mp, () => 0);
      const stride = Math.ceil(trails.length / MOST_POSTS);
      const some = trails.filter((_, i) => i > 0 && i % stride === 0);
      posts.set(
        enemy,
        some.map(({ place }) => ({ ...enemy, place })),
      );
    }
    return posts.get(enemy)!;
  }
  return (block) => {
    let sum = 0;
    let worst = 0;
    for (const { block: enemy, share } of foes) {
      const standing = threat(enemy, block);
      sum += share * standing;
      if (standing > 0 || ep(field.town, enemy.place, block.place) > FAR_OFF) continue;
      for (const moved of postsOf(enemy))
        worst = Math.max(worst, share * threat(moved, block, AFTER_MOVING));
    }
    return sum + WEIGHTS.reply * worst;
  };
}
