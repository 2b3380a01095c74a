import table from '../../../../data/memoir44/house-rules/soviet-rush.json';
import { refusal } from '../../../core/errors.js';
import type { Action } from '../../actions.js';
import type { Refusal } from '../../refusals.js';
import type { Field } from '../../rules/field.js';
import { defineRule } from '../../rules/house-rule.js';
import type { Scenario } from '../../scenario/scenario.js';
import { CLOSE_ONLY } from '../../turn/fire.js';
import { MOVES } from '../../turn/moves.js';
import { findOrder, ORDERS } from '../../turn/orders.js';
import { PROFILES } from '../../unit-types.js';
import { unitsWithNations } from '../nationality.js';
import {
  addRushMoves,
  moveRush,
  refuseRushMove,
  surgeStep,
  type FormationAction,
} from './formation.js';
import { addStarts, enlist, formingStep, refuseStart, type FormingAction } from './forming.js';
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
  refusal('in-formation', 'A unit in a rush moves only with the whole line'),
);

const hasSovietInfantry = (scenario: Scenario): boolean =>
  unitsWithNations(scenario).some(
    ({ type, nation }) => nation === SOVIET && PROFILES[type].class === 'infantry',
  );

function refuseRush(field: Field, action: Action): Refusal | null {
  const phase = field.state.pending.at(-1)?.type;
  if (action.type === 'start-rush' && phase === ORDERS.type)
    return byRush(refuseStart(field, action.unit));
  if (phase !== MOVES.type) return null;
  if (action.type === 'move-rush') return byRush(refuseRushMove(field, action));
  if (action.type !== 'exit' && action.type !== 'recover') return null;
  const order = findOrder(field, action.unit);
  return !('code' in order) && isRushing(order) ? IN_FORMATION : null;
}

export const sovietRush = defineRule({
  id: RUSH,
  number: 22,
  title: 'Soviet rush',
  summary:
    'A line of Soviet infantry, ordered at two units an order, moves 2 hexes in formation and then close-assaults with 2 dice.',
  matters: hasSovietInfantry,
  steps: [formingStep, surgeStep],
  marks: [rushing, rushed],
  amend: (below) => ({
    otherOrders(field, out) {
      below.otherOrders(field, out);
      addStarts(field, out);
    },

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

    refuse: (field, action) => refuseRush(field, action) ?? below.refuse(field, action),
  }),
});
