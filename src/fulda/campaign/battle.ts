import * as v from 'valibot';
import { requireRng } from '../../core/chance.js';
import { deepFreeze } from '../../core/commit.js';
import { IllegalActionError, type Refusal } from '../../core/errors.js';
import { listOf, parseWith } from '../../core/parse.js';
import type { Rng } from '../../core/rng.js';
import { enemyOf, type Side } from '../side.js';
import { battleActionSchema, LONGEST_LIST, type BattleAction } from './actions.js';
import { requireScenarioNumber } from './arguments.js';
import { refuseBattleAction, refuseCounterAttack } from './battle-refusals.js';
import type { Battle, BattleStep, TurnEvent } from './battle-state.js';
import { carryOverSchema, entersWith, type CarryOver } from './carry-over.js';
import { namedDice, rollD10 } from './dice.js';
import { eventFor, EVENTS } from './events.js';
import { COUNTER_ATTACK, nextInitiative } from './initiative.js';
import { checked, requireState, shareable, type Checked } from './reducer.js';
import type { RefusalCode } from './refusals.js';
import { BOOKLET, type ScenarioNumber } from './scenarios.js';
import { chooseSubject } from './subjects.js';
import { judgeBattle } from './victory.js';

function startTurn(before: Battle): Battle {
  const battle = { ...before, turn: before.turn + 1, events: { nato: null, pact: null } };
  const { turn, initiative, delayed } = battle;
  const steps: BattleStep[] = [
    { type: 'roll-event', side: initiative },
    { type: 'roll-event', side: enemyOf(initiative) },
  ];
  if (turn > 1) {
    steps.push({ type: 'roll-initiative', mayCounterAttack: refuseCounterAttack(battle) === null });
  }
  for (const { force, fromTurn } of delayed) {
    if (turn >= fromTurn) steps.push({ type: 'roll-entry', force });
  }
  return { ...battle, steps: [...steps, { type: 'end-turn' }] };
}

const carryOversSchema = v.pipe(
  listOf(carryOverSchema, LONGEST_LIST),
  v.check(
    (list) => new Set(list.map(({ force, effect }) => `${effect} ${force}`)).size === list.length,
    'A force has the same effect twice',
  ),
);

/** A battle at the start of its first turn, with what the battle before it carried over. */
export function createBattle<B extends Battle = Battle>(
  scenarioNumber: ScenarioNumber,
  carryOvers: readonly CarryOver[] = [],
): B {
  requireScenarioNumber(scenarioNumber);
  const carried = parseWith(carryOversSchema, carryOvers, 'invalid-argument', 'carryOvers');
  return deepFreeze(
    startTurn({
      scenario: scenarioNumber,
      carryOvers: carried,
      turn: 0,
      initiative: BOOKLET[scenarioNumber].firstInitiative,
      counterAttackTurn: null,
      delayed: carried.filter((carryOver) => carryOver.effect === 'delayed'),
      events: { nato: null, pact: null },
      steps: [],
      history: [],
      verdict: null,
    }) as B,
  );
}

/** The generator is needed only for dice that were not entered. */
function rollWith(rng: Rng | undefined): number {
  requireRng(rng!);
  return rollD10(rng!);
}

/** The action with the dice that it uses, so that the history replays without a generator. */
function withDice(step: BattleStep, action: BattleAction, rng: Rng | undefined): BattleAction {
  if (action.type === 'choose-subject' && step.type === 'choose-subject') {
    const source = action.rolls ? namedDice(action.rolls) : rng;
    const rolls: number[] = [];
    const recording = { int: () => (rolls[rolls.length] = rollWith(source)) };
    chooseSubject(step.of, action.candidates, recording);
    return { ...action, rolls };
  }
  const isRoll =
    action.type === 'roll-event' ||
    action.type === 'roll-initiative' ||
    action.type === 'roll-entry';
  return isRoll ? { ...action, d10: action.d10 ?? rollWith(rng) } : action;
}

const withEvent = (battle: Battle, side: Side, change: Partial<TurnEvent>): Battle => ({
  ...battle,
  events: { ...battle.events, [side]: { ...battle.events[side], ...change } },
});

/** Asks next for whatever a side's new event needs. */
function followUp(battle: Battle, side: Side): Battle {
  const { event } = battle.events[side]!;
  const of = EVENTS[event].subject;
  const next = (step: BattleStep) => ({ ...battle, steps: [step, ...battle.steps] });
  if (event === 'draw-card') return next({ type: 'draw-card', side });
  return of === null ? battle : next({ type: 'choose-subject', side, of });
}

/** The effect of a legal action whose dice are filled in, once its step is struck off. */
function resolve(battle: Battle, action: BattleAction): Battle {
  switch (action.type) {
    case 'roll-event': {
      const { side, d10 } = action;
      const event = eventFor(battle.scenario, side, d10!);
      return followUp(withEvent(battle, side, { d10, event, subject: null }), side);
    }
    case 'draw-card': {
      const { side, event } = action;
      return event === null ? battle : followUp(withEvent(battle, side, { event }), side);
    }
    case 'choose-subject': {
      const { side, candidates, rolls } = action;
      const of = EVENTS[battle.events[side]!.event].subject!;
      return withEvent(battle, side, { subject: chooseSubject(of, candidates, namedDice(rolls!)) });
    }
    case 'counter-attack':
      return { ...battle, initiative: COUNTER_ATTACK.side, counterAttackTurn: battle.turn };
    case 'roll-initiative':
      return {
        ...battle,
        initiative: nextInitiative(battle.scenario, battle.initiative, action.d10!),
      };
    case 'roll-entry': {
      const delayed = battle.delayed.filter(
        (delay) => delay.force !== action.force || !entersWith(delay, action.d10!),
      );
      return { ...battle, delayed };
    }
    case 'end-turn':
      return battle.turn < BOOKLET[battle.scenario].turns
        ? startTurn(battle)
        : { ...battle, events: { nato: null, pact: null }, steps: [{ type: 'report' }] };
    case 'report':
      return { ...battle, verdict: judgeBattle(action.facts) };
  }
}

function check(battle: Battle, value: unknown): Checked<BattleAction> {
  requireState(battle, 'battle', 'steps');
  return checked(battleActionSchema, value, (action) => refuseBattleAction(battle, action));
}

/** The refusal that `applyBattleAction` would throw, or `null`. It takes any value. */
export const checkBattleAction = (battle: Battle, action: unknown): Refusal<RefusalCode> | null =>
  check(battle, action).refusal;

/**
 * The next, frozen battle. `rng` rolls the dice that the action leaves out. An illegal action
 * throws `IllegalActionError` and draws nothing from it.
 */
export function applyBattleAction<B extends Battle = Battle>(
  battle: B,
  action: BattleAction,
  rng?: Rng,
): B {
  const { action: legal, refusal } = check(battle, action);
  if (refusal) throw new IllegalActionError(refusal);
  const before = shareable(battle);
  const [step, ...steps] = before.steps;
  const played = withDice(step!, legal, rng);
  return deepFreeze(
    resolve({ ...before, steps, history: [...before.history, played] }, played) as B,
  );
}
