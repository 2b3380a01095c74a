import { HexfrontError, refusal, type Refusal } from '../../core/errors.js';
import { quote } from '../../core/suggest.js';
import type { BattleAction } from './actions.js';
import type { Battle, BattleStep } from './battle-state.js';
import { namedDice } from './dice.js';
import { canBefall } from './events.js';
import { COUNTER_ATTACK } from './initiative.js';
import type { RefusalCode } from './refusals.js';
import { chooseSubject } from './subjects.js';
import { SIDE_NAMES } from './verdict-phrases.js';

type ActionOf<Type> = Extract<BattleAction, { type: Type }>;

export function refuseCounterAttack(battle: Battle): Refusal<RefusalCode> | null {
  const { scenario, side, fromTurn } = COUNTER_ATTACK;
  const refuse = (reason: string) => refusal('no-counter-attack', reason);
  if (battle.scenario !== scenario) return refuse(`Only scenario ${scenario} has a counter-attack`);
  if (battle.counterAttackTurn !== null) {
    return refuse(`${SIDE_NAMES[side]} counter-attacked in turn ${battle.counterAttackTurn}`);
  }
  return battle.turn < fromTurn ? refuse(`The counter-attack waits for turn ${fromTurn}`) : null;
}

function refuseCard({ side, event }: ActionOf<'draw-card'>): Refusal<RefusalCode> | null {
  if (event === 'draw-card') {
    return refusal('wrong-event', "Give the card's own event, or null if it brings none");
  }
  return event === null || canBefall(event, side)
    ? null
    : refusal('wrong-event', `${quote(event)} never befalls ${SIDE_NAMES[side]}`);
}

function refuseTieRolls(
  of: 'force' | 'vehicle',
  action: ActionOf<'choose-subject'>,
): Refusal<RefusalCode> | null {
  if (action.rolls === undefined) return null;
  try {
    chooseSubject(of, action.candidates, namedDice(action.rolls));
    return null;
  } catch (error) {
    if (!(error instanceof HexfrontError)) throw error;
    return refusal('out-of-dice', 'The tie is not settled: add another D10 to the rolls');
  }
}

function describeStep(step: BattleStep): string {
  const whose = 'side' in step ? SIDE_NAMES[step.side] : 'force' in step && quote(step.force);
  return `The battle waits for ${quote(step.type)}${whose ? ` for ${whose}` : ''}`;
}

/** Why a well-formed action is not legal now. */
export function refuseBattleAction(
  battle: Battle,
  action: BattleAction,
): Refusal<RefusalCode> | null {
  const [step] = battle.steps;
  if (step === undefined) return refusal('game-over', 'The battle is over');
  const refuse = (code: RefusalCode) => refusal(code, describeStep(step));
  if (action.type === 'counter-attack') {
    return (
      refuseCounterAttack(battle) ?? (step.type === 'roll-initiative' ? null : refuse('not-now'))
    );
  }
  if (action.type !== step.type) return refuse('not-now');
  if ('side' in action && 'side' in step && action.side !== step.side) return refuse('wrong-side');
  if ('force' in action && 'force' in step && action.force !== step.force) {
    return refuse('wrong-force');
  }
  if (action.type === 'draw-card') return refuseCard(action);
  if (action.type === 'choose-subject' && 'of' in step) return refuseTieRolls(step.of, action);
  if (action.type === 'report' && action.facts.scenario !== battle.scenario) {
    const reason = `The facts are those of scenario ${action.facts.scenario}, not ${battle.scenario}`;
    return refusal('wrong-scenario', reason);
  }
  return null;
}
