import { HexfrontError } from '../../core/errors.js';
import { quote } from '../../core/suggest.js';
import type { Action } from '../actions.js';
import type { Refusal } from '../refusals.js';
import { emit, orderedBy, schedule, type Field } from '../rules/field.js';
import { defineHandler } from '../rules/handler.js';
import type { AnyAction } from '../rules/terms.js';
import { enemyOf } from '../side.js';
import { orderOf, type Order, type Pending, type UnitId } from '../state.js';
import { declareAttack, removeWire } from './battle.js';
import { CHOOSE_CARD } from './cards.js';
import { judge, judgeForces, judgeSuddenDeath } from './medals.js';
import { moveUnit } from './moves.js';
import { giveOrder } from './orders.js';

/** The seams of the turn as a whole. */
export interface FlowRules<A extends AnyAction = Action> {
  /** Runs once, when the hands are dealt and before the first turn. */
  setUp: (field: Field) => void;
  /** Runs before the card is chosen. */
  startTurn: (field: Field) => void;
  /** Runs after the last battle, while the orders and the card are still there. */
  endTurn: (field: Field) => void;
  /** Carries out a legal action, unless its handler does so itself. */
  perform(field: Field, action: A): void;
  /** Why an action is not legal, where a rule knows better than its handler. Its fields may hold anything. */
  refuse(field: Field, action: A): Refusal | null;
  /** Adds the choices of a decision that `defineRule` declared. */
  answers(field: Field, decision: Pending, out: A[]): void;
  /** Demands of a loaded game what a rule relies on, and its field checks cannot say. */
  checkSave: (field: Field, demand: (holds: boolean, fault: string, place: string) => void) => void;
}

const orderFor = ({ state }: Field, unit: UnitId): Order => orderOf(state, state.units[unit]!)!;

export const flowRules: FlowRules = {
  // Objectives that are occupied at the start count from the start.
  setUp: (field) => judge(field),

  startTurn(field) {
    if (field.plan.watchesTurnStart) judge(field, true);
  },

  endTurn(field) {
    if (field.plan.watchesTurnEnd) judgeSuddenDeath(field, 'turnEnd');
  },

  perform(field, action) {
    switch (action.type) {
      case 'play-card':
        return field.rules.playCard(field, action);
      case 'order':
        return giveOrder(field, field.state.units[action.unit]!);
      case 'move':
        return moveUnit(orderedBy(field, orderFor(field, action.unit)), action.to);
      case 'attack':
        return declareAttack(field, orderFor(field, action.unit), action.target, 'battle');
      case 'remove-wire':
        return removeWire(field, orderFor(field, action.unit));
      case 'decline':
        return;
      default:
        throw new HexfrontError(
          'invalid-rule',
          `No rule carries out the action ${quote(action.type)}`,
        );
    }
  },

  refuse: () => null,

  answers() {},

  checkSave() {},
};

export const SET_UP = Object.freeze({ type: 'set-up' });
export const START_TURN = Object.freeze({ type: 'start-turn' });
export const END_TURN = Object.freeze({ type: 'end-turn' });
export const DRAW_UP = Object.freeze({ type: 'draw-up' });
export const NEXT_TURN = Object.freeze({ type: 'next-turn' });

/** Each of these schedules another, so one of them is always at the bottom of the stack. */
export const TURN_BACKBONE = ['start-turn', 'choose-card', 'end-turn', 'draw-up', 'next-turn'];

export const flowHandlers = [
  defineHandler({ ...SET_UP, run: (field) => field.rules.setUp(field) }),

  defineHandler({
    ...START_TURN,
    run(field) {
      const { state } = field;
      // Air drops may all have failed.
      if (state.turn === 1) judgeForces(field);
      if (state.outcome) return;
      emit(field, { type: 'turn-started', side: state.active, turn: state.turn });
      schedule(field, CHOOSE_CARD);
      field.rules.startTurn(field);
    },
  }),

  defineHandler({
    ...END_TURN,
    run(field) {
      schedule(field, DRAW_UP);
      field.rules.endTurn(field);
    },
  }),

  defineHandler({
    ...DRAW_UP,
    run(field) {
      const { state } = field;
      schedule(field, NEXT_TURN);
      field.rules.drawUp(field);
      state.lastCommand = state.command;
      state.command = null;
      state.orders = [];
    },
  }),

  defineHandler({
    ...NEXT_TURN,
    run(field) {
      field.state.turn++;
      field.state.active = enemyOf(field.state.active);
      schedule(field, START_TURN);
    },
  }),
];
