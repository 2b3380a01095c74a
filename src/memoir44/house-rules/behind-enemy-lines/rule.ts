import type { Hex } from '../../../core/hex.js';
import { groundAt } from '../../board/landscape.js';
import { emit, type Actor, type Ordered } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { usesClass } from '../../scenario/uses.js';
import { hasCard } from '../../state.js';
import { SECOND_MOVE } from '../../turn/moves.js';

const id = 'behind-enemy-lines';

/** The card schedules its second move when it is played, and that entry goes as the move begins. */
const isInSecondMove = (mover: Actor): mover is Ordered =>
  mover.order !== null &&
  hasCard(mover.order, id) &&
  !mover.field.state.pending.some(({ type }) => type === SECOND_MOVE.type);

/** Whether the step just taken stopped, slowed or endangered the unit. */
function wasHindered(mover: Ordered, from: Hex): boolean {
  const { field, unit, order } = mover;
  const { rules } = field;
  const allowance = rules.moveAllowance(mover);
  return (
    order.halt !== 'free' ||
    groundAt(field, unit.hex).risky ||
    rules.stepCost(mover, from, unit.hex) > 1 ||
    rules.stepLimit(mover, from, unit.hex, allowance) < allowance
  );
}

export interface BehindEnemyLinesTerms {
  effect: 'terrain-obeyed';
}

/** House rule 31: Behind Enemy Lines. */
export const behindEnemyLines = makeRule<BehindEnemyLinesTerms>({
  id,
  number: 31,
  title: 'Behind Enemy Lines',
  summary: 'The card waives terrain for the first move only: the move after the battle obeys it.',
  matters: (scenario, tables) => usesClass(scenario, tables, 'infantry'),
  amend: (below) => ({
    ignoresTerrain: (mover) => below.ignoresTerrain(mover) && !isInSecondMove(mover),

    enter(mover, from, how) {
      if (how === 'move' && isInSecondMove(mover) && wasHindered(mover, from)) {
        const { id: unit, hex } = mover.unit;
        emit<BehindEnemyLinesTerms>(mover.field, {
          type: 'rule-applied',
          rule: id,
          effect: 'terrain-obeyed',
          unit,
          hex,
        });
      }
      below.enter(mover, from, how);
    },
  }),
});
