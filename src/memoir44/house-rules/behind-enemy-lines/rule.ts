import table from '../../../../data/memoir44/house-rules/behind-enemy-lines.json';
import type { Hex } from '../../../core/hex.js';
import { groundAt } from '../../board/landscape.js';
import { emit, type Actor, type Ordered } from '../../rules/field.js';
import { makeRule, settingsIn, type RulesOf } from '../../rules/rule.js';
import { usesClass } from '../../scenario/uses.js';
import { hasCard } from '../../state.js';
import { isDecidedBy } from '../../turn/fire.js';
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

function report({ field, unit }: Actor, effect: BehindEnemyLinesTerms['effect']): void {
  emit<BehindEnemyLinesTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect,
    unit: unit.id,
    hex: unit.hex,
  });
}

type Seams = RulesOf<BehindEnemyLinesTerms>;

/** A unit that has the card's waivers may battle from any hex, even one that it has just entered. */
function battleAnywhere(below: Seams): Partial<Seams> {
  const isWaived = (actor: Actor): boolean =>
    actor.order?.card === id && below.ignoresTerrain(actor as Ordered);
  return {
    battlesFromHex: (attacker) => isWaived(attacker) || below.battlesFromHex(attacker),

    battlesOnEntry: (attacker) => isWaived(attacker) || below.battlesOnEntry(attacker),

    applyRoll(attack, faces) {
      const { attacker } = attack;
      if (attacker && isWaived(attacker) && isDecidedBy(attack, id))
        report(attacker, 'battle-ban-lifted');
      below.applyRoll(attack, faces);
    },
  };
}

export interface BehindEnemyLinesTerms {
  id: 'behind-enemy-lines';
  settings: {
    /** Whether the unit may also battle where its hex forbids that, as on entering a forest. */
    liftsBattleBans: boolean;
  };
  effect: 'battle-ban-lifted' | 'terrain-obeyed';
  notes: { 'second-move-obeys-terrain': true; 'battles-anywhere': true };
}

/** House rule 31: Behind Enemy Lines. */
export const behindEnemyLines = makeRule<BehindEnemyLinesTerms>({
  id,
  number: 31,
  title: 'Behind Enemy Lines',
  summary: ({ liftsBattleBans }) =>
    `The card waives terrain for the first move ${liftsBattleBans ? 'and lifts its bans on battle' : 'only'}: the move after the battle obeys it.`,
  settings: table,
  matters: (scenario, tables) => usesClass(scenario, tables, 'infantry'),
  describe: {
    card: (field, as) => ({
      'second-move-obeys-terrain': as === id,
      'battles-anywhere': as === id && settingsIn(id, table)(field).liftsBattleBans,
    }),
  },
  amend: (below, { liftsBattleBans }) => ({
    ...(liftsBattleBans && battleAnywhere(below)),

    ignoresTerrain: (mover) => below.ignoresTerrain(mover) && !isInSecondMove(mover),

    enter(mover, from, how) {
      if (how === 'move' && isInSecondMove(mover) && wasHindered(mover, from))
        report(mover, 'terrain-obeyed');
      below.enter(mover, from, how);
    },
  }),
});
