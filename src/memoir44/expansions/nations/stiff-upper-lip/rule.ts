import table from '../../../../../data/memoir44/expansions/nations.json';
import { distance } from '../../../../core/hex.js';
import { DECLINE } from '../../../actions.js';
import { OFFICIAL } from '../../../events.js';
import { blame } from '../../../rules/blame.js';
import { actorWith, emit, schedule, type Actor, type Field } from '../../../rules/field.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import type { Side } from '../../../side.js';
import { isOnBoard, orderOf, type Unit, type UnitId } from '../../../state.js';
import { answerOf } from '../../../turn/ambush.js';
import { makeAttack, type Attack } from '../../../turn/attack.js';
import { scheduleStrike, type Aftermath } from '../../../turn/battle.js';
import { attackRefusal } from '../../../turn/fire.js';
import { isCommonwealth } from '../nationals.js';

export type BattleBackAction = {
  /** Answers a close assault with one die. */
  type: 'battle-back';
};

export interface CommonwealthSeams {
  /** Whether a unit that held its hex in a close assault may answer it. */
  earnsBattleBack: (defender: Actor, figuresLost: number) => boolean;
}

export const commonwealthSeams = openSeams<CommonwealthSeams>({
  earnsBattleBack: (defender) =>
    isCommonwealth(defender) && defender.unit.figures === table.commonwealth.figures,
});

export interface BattleBack {
  readonly type: 'battle-back';
  readonly side: Side;
  readonly defender: UnitId;
  readonly attacker: UnitId;
}

function canAnswer(field: Field, defender: Unit, attacker: Unit): boolean {
  if (!isOnBoard(defender) || !isOnBoard(attacker)) return false;
  const answer = makeAttack(field, 'battle-back', actorWith(field, defender, null), attacker);
  return answer.range === 1 && !attackRefusal(answer);
}

const battleBackHandler = defineHandler<BattleBack, StiffUpperLipTerms>({
  type: 'battle-back',
  fields: (is) => ({ side: is.side, defender: is.unit, attacker: is.unit }),
  pass: DECLINE,
  options(field, { defender, attacker }, out) {
    const { units } = field.state;
    if (canAnswer(field, units[defender]!, units[attacker]!)) out.push({ type: 'battle-back' });
  },
  perform(field, { defender, attacker }) {
    const { units } = field.state;
    scheduleStrike(field, 'battle-back', units[defender]!, units[attacker]!);
  },
});

function offerBattleBack(field: Field, { attacker, target, from, to, figures }: Aftermath): void {
  const unit = field.state.units[target]!;
  if (unit.hex !== to || distance(field.board, from, to) !== 1) return;
  const earns = (under: Field): boolean =>
    commonwealthSeams
      .of(under)
      .earnsBattleBack(actorWith(under, unit, null), figures - unit.figures);
  const earned = earns(field);
  const rule = blame(field, earns);
  if (rule !== OFFICIAL && canAnswer(field, unit, field.state.units[attacker]!)) {
    const effect = earned ? 'battle-back-earned' : 'battle-back-forfeited';
    emit<StiffUpperLipTerms>(field, { type: 'rule-applied', rule, effect, unit: target, hex: to });
  }
  if (earned) {
    schedule<BattleBack>(field, {
      type: 'battle-back',
      side: unit.side,
      defender: target,
      attacker,
    });
  }
}

/** As after an Ambush, artillery that is driven back loses its second shot. */
function silenceIfDrivenBack({ state }: Field, { target, to }: Aftermath): void {
  const unit = state.units[target]!;
  const order = unit.hex === to ? null : orderOf(state, unit);
  if (order) order.mayBattle = false;
}

const isBattleBack = ({ kind }: Attack): boolean => kind === 'battle-back';

export interface StiffUpperLipTerms {
  action: BattleBackAction;
  decision: 'battle-back';
  effect: 'battle-back-earned' | 'battle-back-forfeited';
  question: BattleBack;
  notes: { 'last-stand': true };
}

/** A Commonwealth unit that holds its hex with its last figure may battle back. */
export const stiffUpperLip = makeRule<StiffUpperLipTerms>({
  id: 'stiff-upper-lip',
  asks: [commonwealthSeams],
  actions: { 'battle-back': {} },
  attacks: {
    'battle-back': (field, asked) => [answerOf(field, 'battle-back', asked as BattleBack)],
  },
  handlers: [battleBackHandler],
  describe: {
    // Asked of its last figure, with no loss: a rule that sets other terms has its own note.
    unit: (actor) => ({
      'last-stand': commonwealthSeams
        .of(actor.field)
        .earnsBattleBack(
          { ...actor, unit: { ...actor.unit, figures: table.commonwealth.figures } },
          0,
        ),
    }),
  },
  amend: (below) => ({
    afterAttack(field, aftermath) {
      below.afterAttack(field, aftermath);
      const { kind } = aftermath;
      if (kind === 'battle' || kind === 'overrun') offerBattleBack(field, aftermath);
      else if (kind === 'battle-back') silenceIfDrivenBack(field, aftermath);
    },

    baseDice: (attack) => (isBattleBack(attack) ? table.commonwealth.dice : below.baseDice(attack)),

    bonus: (attack) => (isBattleBack(attack) ? 0 : below.bonus(attack)),

    protection: (attack) => (isBattleBack(attack) ? 0 : below.protection(attack)),

    penalty: (attack) => (isBattleBack(attack) ? 0 : below.penalty(attack)),

    // The rules above may change those terms again, but not the one die.
    dice: (attack) => (isBattleBack(attack) ? table.commonwealth.dice : below.dice(attack)),
  }),
});
