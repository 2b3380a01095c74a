import table from '../../../../data/memoir44/house-rules/soviet-rush.json';
import type { Action } from '../../actions.js';
import type { LeaderSeams } from '../../expansions/units/heroic-leaders/rule.js';
import { refusal, type Refusal } from '../../refusals.js';
import { orderedBy, type Field } from '../../rules/field.js';
import { makeRule, type Rules } from '../../rules/rule.js';
import type { AnyAction } from '../../rules/terms.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Tables } from '../../tables.js';
import { CLOSE_ONLY } from '../../turn/fire.js';
import { MOVES } from '../../turn/moves.js';
import { findOrder, ORDERS } from '../../turn/orders.js';
import { unitsWithNations } from '../../scenario/nationality.js';
import {
  addRushMoves,
  HEADINGS,
  moveRush,
  refuseRushMove,
  surgeHandler,
  type FormationAction,
} from './formation.js';
import { addStarts, enlist, formingHandler, refuseStart, type FormingAction } from './forming.js';
import {
  byRush,
  followsLeader,
  isRushing,
  rememberRushes,
  RUSH,
  rushed,
  rushing,
} from './members.js';
import { SOVIET } from './muster.js';

export type RushAction = FormingAction | FormationAction;

const IN_FORMATION = byRush(
  refusal<SovietRushTerms>('in-formation', 'A unit in a rush moves only with the whole line'),
);

const BUSY = byRush(
  refusal<SovietRushTerms>('in-formation', 'A unit in a rush can do nothing else'),
);

const hasSovietInfantry = (scenario: Scenario, { units }: Tables): boolean =>
  unitsWithNations(scenario).some(
    ({ type, nation }) => nation === SOVIET && units[type].class === 'infantry',
  );

function refuseRush(field: Field, action: Action<RushAction>, below: Rules): Refusal | null {
  const phase = field.state.pending.at(-1)?.type;
  if (action.type === 'start-rush' && phase === ORDERS.type)
    return byRush(refuseStart(field, action.unit));
  if (phase !== MOVES.type) return null;
  if (action.type === 'move-rush') return byRush(refuseRushMove(field, action));
  const order = 'unit' in action && findOrder(field, action.unit);
  if (!order || 'code' in order || !isRushing(order)) return null;
  const forgone: AnyAction[] = [];
  below.otherMoves(orderedBy(field, order), forgone);
  return forgone.some(({ type }) => type === action.type) ? IN_FORMATION : null;
}

export interface SovietRushTerms {
  action: RushAction;
  decision: 'form-rush';
  refusal:
    | 'already-set-up'
    | 'already-in-rush'
    | 'in-formation'
    | 'no-rush-line'
    | 'no-such-rush-move'
    | 'not-first-in-rush'
    | 'not-in-rush'
    | 'not-next-to-rush'
    | 'not-soviet-infantry'
    | 'rush-blocked'
    | 'rush-broken'
    | 'rush-dead-end'
    | 'rush-outside-section'
    | 'rush-too-short'
    | 'section-has-rush'
    | 'too-weak-to-rush';
  effect: 'joined-rush' | 'rush-ordered';
  seams: LeaderSeams;
}

export const sovietRush = makeRule<SovietRushTerms>({
  id: RUSH,
  number: 22,
  title: 'Soviet rush',
  summary:
    'A line of Soviet infantry, ordered at two units an order, moves 2 hexes in formation and then close-assaults with 2 dice.',
  matters: hasSovietInfantry,
  actions: {
    'move-rush': { unit: 'unit', direction: HEADINGS, hexes: 'count' },
    'start-rush': { unit: 'unit' },
    'join-rush': { unit: 'unit' },
    'order-rush': {},
  },
  handlers: [formingHandler, surgeHandler],
  marks: [rushing, rushed],
  amend: (below) => ({
    otherOrders(field, out) {
      below.otherOrders(field, out);
      addStarts(field, out);
    },

    extraActionBan: (actor) => (isRushing(actor.order) ? BUSY : below.extraActionBan(actor)),

    plainMoveBan: (mover) => (isRushing(mover.order) ? IN_FORMATION : below.plainMoveBan(mover)),

    otherMoves: (mover, out) =>
      isRushing(mover.order) ? addRushMoves(mover, out) : below.otherMoves(mover, out),

    ignoresTerrain: (mover) => !isRushing(mover.order) && below.ignoresTerrain(mover),

    movesAgain: (mover) => !isRushing(mover.order) && below.movesAgain(mover),

    battleAllowance: (mover) =>
      Math.max(below.battleAllowance(mover), isRushing(mover.order) ? table.hexes : 0),

    attackBan: (attack) =>
      attack.range > 1 && isRushing(attack.attacker?.order) ? CLOSE_ONLY : below.attackBan(attack),

    baseDice(attack) {
      const dice = below.baseDice(attack);
      return isRushing(attack.attacker?.order) ? Math.min(dice, table.dice) : dice;
    },

    isInspired: (actor) => below.isInspired(actor) || followsLeader(actor.field, actor.unit),

    endTurn(field) {
      rememberRushes(field.state);
      below.endTurn(field);
    },

    perform(field, action) {
      if (action.type === 'start-rush') enlist(field, [], action.unit);
      else if (action.type === 'move-rush') moveRush(field, action);
      else below.perform(field, action);
    },

    refuse: (field, action) => refuseRush(field, action, below) ?? below.refuse(field, action),
  }),
});
