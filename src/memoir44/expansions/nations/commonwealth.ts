import table from '../../../../data/memoir44/expansions/nations.json';
import { distance } from '../../../core/hex.js';
import { DECLINE } from '../../actions.js';
import { actorWith, schedule, type Actor, type Field } from '../../rules/field.js';
import type { Rule } from '../../rules/rule.js';
import { defineStep } from '../../rules/step.js';
import type { Side } from '../../side.js';
import { isOnBoard, orderOf, type UnitId } from '../../state.js';
import { makeAttack, type Attack } from '../../turn/attack.js';
import { scheduleStrike, type Aftermath } from '../../turn/battle.js';
import { attackRefusal } from '../../turn/fire.js';
import { isCommonwealth } from './nationals.js';

/** Answers a close assault with one die. */
export type BattleBackAction = { type: 'battle-back' };

export interface CommonwealthSeams {
  /** Whether a Commonwealth unit that held its hex in a close assault may answer it. */
  earnsBattleBack: (defender: Actor, figuresLost: number) => boolean;
}

export const commonwealthSeams: CommonwealthSeams = {
  earnsBattleBack: ({ unit }) => unit.figures === table.commonwealth.figures,
};

interface BattleBack {
  readonly type: 'battle-back';
  readonly side: Side;
  readonly defender: UnitId;
  readonly attacker: UnitId;
}

const battleBackStep = defineStep<BattleBack>({
  type: 'battle-back',
  fields: (is) => ({ side: is.side, defender: is.unit, attacker: is.unit }),
  pass: DECLINE,
  options(field, pending, out) {
    const { units } = field.state;
    const [defender, attacker] = [units[pending.defender]!, units[pending.attacker]!];
    if (!isOnBoard(defender) || !isOnBoard(attacker)) return;
    const answer = makeAttack(field, 'battle-back', actorWith(field, defender, null), attacker);
    if (answer.range === 1 && !attackRefusal(answer)) out.push({ type: 'battle-back' });
  },
  perform(field, { defender, attacker }) {
    const { units } = field.state;
    scheduleStrike(field, 'battle-back', units[defender]!, units[attacker]!);
  },
});

function offerBattleBack(field: Field, { attacker, target, from, to, figures }: Aftermath): void {
  const unit = field.state.units[target]!;
  if (unit.hex !== to || distance(field.board, from, to) !== 1) return;
  const defender = actorWith(field, unit, null);
  if (isCommonwealth(defender) && field.rules.earnsBattleBack(defender, figures - unit.figures)) {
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

/** A Commonwealth unit that holds its hex with its last figure may battle back. */
export const stiffUpperLip: Rule = {
  id: 'stiff-upper-lip',
  matters: (scenario) => scenario.specialRules?.commonwealth !== undefined,
  steps: [battleBackStep],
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
};
