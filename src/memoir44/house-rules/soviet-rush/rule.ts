import type { Action } from '../../actions.js';
import type { LeaderSeams } from '../../expansions/units/heroic-leaders/rule.js';
import { isWheeled } from '../../expansions/units/vehicles/kinds.js';
import { refusal, type Refusal } from '../../refusals.js';
import { orderedBy, type Field } from '../../rules/field.js';
import { makeRule, type Rules } from '../../rules/rule.js';
import type { AnyAction } from '../../rules/terms.js';
import type { Scenario } from '../../scenario/scenario.js';
import { RUSH_ON_THE_SPOT } from '../../superseded/soviet-rush.js';
import type { Tables } from '../../tables.js';
import { CLOSE_ONLY } from '../../turn/fire.js';
import { MOVES } from '../../turn/moves.js';
import { findOrder, ORDERS } from '../../turn/orders.js';
import { unitsWithNations } from '../../scenario/nationality.js';
import { PROFILES } from '../../unit-types.js';
import { diceText, hexesText, spelt } from '../shared/amounts.js';
import {
  addRushMoves,
  checkSurges,
  HEADINGS,
  moveRush,
  refuseRushMove,
  surgeHandler,
  type FormationAction,
} from './formation.js';
import {
  addStarts,
  enlist,
  formingHandler,
  refuseStart,
  type Forming,
  type FormingAction,
} from './forming.js';
import {
  byRush,
  followsLeader,
  isRushing,
  rememberRushes,
  RUSH,
  rushed,
  rushing,
} from './members.js';
import { rushSeams, type RushSeams } from './mobility.js';
import { SOVIET } from './muster.js';
import { DEFAULTS, MOST_HEXES, type RushSettings } from './settings.js';

export type RushAction = FormingAction | FormationAction;

const IN_FORMATION = byRush(
  refusal<SovietRushTerms>('in-formation', 'A unit in a rush moves only with the whole line'),
);

const BUSY = byRush(
  refusal<SovietRushTerms>('in-formation', 'A unit in a rush can do nothing else'),
);

const hasSovietInfantry = (scenario: Scenario, { units }: Tables): boolean =>
  unitsWithNations(scenario).some(
    ({ type, nation }) =>
      nation === SOVIET && units[type].class === 'infantry' && !isWheeled({ type }),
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

/** A rush that is longer than infantry's own move adds the difference to each unit's. */
function longerMoves(below: Rules, extra: number): Partial<Pick<Rules, 'moveAllowance'>> {
  if (extra <= 0) return {};
  return {
    moveAllowance(mover) {
      const own = below.moveAllowance(mover);
      return own > 0 && isRushing(mover.order) ? own + extra : own;
    },
  };
}

export interface SovietRushTerms {
  id: 'soviet-rush';
  settings: RushSettings;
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
  notes: { rushing: true };
  question: Forming;
  /** @internal */
  seams: LeaderSeams & RushSeams;
}

/** House rule 22: Soviet rush. */
export const sovietRush = makeRule<SovietRushTerms>({
  id: RUSH,
  number: 22,
  title: 'Soviet rush',
  summary: ({ unitsPerOrder, hexes, dice }) =>
    `A line of Soviet infantry, ordered at ${spelt(unitsPerOrder)} unit${unitsPerOrder === 1 ? '' : 's'} an order, moves ${hexesText(hexes)} in formation and then close-assaults with ${diceText(dice)}.`,
  settings: DEFAULTS,
  // The first two keep the search for lines short.
  limits: {
    fewestUnits: [2, 5],
    unitsPerOrder: [1, 3],
    figuresToJoin: [1, 4],
    figuresToGoOn: [1, 4],
    hexes: [1, MOST_HEXES],
    dice: [1, 3],
  },
  checkSettings({ figuresToJoin, figuresToGoOn }, demand) {
    const fault = `A unit cannot need more figures to go on (${figuresToGoOn}) than to join (${figuresToJoin})`;
    demand(figuresToGoOn <= figuresToJoin, fault, 'figuresToGoOn');
  },
  matters: hasSovietInfantry,
  actions: {
    'move-rush': { unit: 'unit', direction: HEADINGS, hexes: 'count' },
    'start-rush': { unit: 'unit' },
    'join-rush': { unit: 'unit' },
    'order-rush': {},
  },
  handlers: [formingHandler, surgeHandler],
  marks: [rushing, rushed],
  asks: [rushSeams],
  superseded: [RUSH_ON_THE_SPOT],
  describe: { unit: ({ order }) => ({ rushing: isRushing(order) }) },
  amend: (below, settings) => ({
    ...longerMoves(below, settings.hexes - PROFILES.infantry.move),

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
      Math.max(below.battleAllowance(mover), isRushing(mover.order) ? settings.hexes : 0),

    attackBan: (attack) =>
      attack.range > 1 && isRushing(attack.attacker?.order) ? CLOSE_ONLY : below.attackBan(attack),

    baseDice(attack) {
      const dice = below.baseDice(attack);
      return isRushing(attack.attacker?.order) ? Math.min(dice, settings.dice) : dice;
    },

    isInspired: (actor) => below.isInspired(actor) || followsLeader(actor.field, actor.unit),

    endTurn(field) {
      rememberRushes(field.state);
      below.endTurn(field);
    },

    checkSave(field, demand) {
      below.checkSave(field, demand);
      checkSurges(field, demand);
    },

    perform(field, action) {
      if (action.type === 'start-rush') enlist(field, [], action.unit);
      else if (action.type === 'move-rush') moveRush(field, action);
      else below.perform(field, action);
    },

    refuse: (field, action) => refuseRush(field, action, below) ?? below.refuse(field, action),
  }),
});
