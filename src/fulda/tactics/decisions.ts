import { decisionLoop } from '../../core/decisions.js';
import type { Action } from './actions.js';
import type { Pending, PendingOf } from './pending.js';
import {
  advanceHandler,
  bailOutHandler,
  chargeHandler,
  duelHandler,
  fallBackHandler,
  weaponEffectsHandler,
} from './rules/combat.js';
import type { Field, Handler } from './rules/field.js';
import { opportunityHandler, withdrawalHandler } from './rules/reactions.js';
import { adjustHandler, landHandler, requestHandler } from './turn/fire-support.js';
import { impulseHandler } from './turn/impulse.js';
import {
  chooseStartHandler,
  counterAttackHandler,
  initiativeHandler,
  reorganiseHandler,
} from './turn/initiative.js';
import {
  addBarricadesHandler,
  deployHandler,
  placeBlanksHandler,
  placeCountersHandler,
  shiftCountersHandler,
} from './turn/set-up.js';
import { endTurnHandler, eventsHandler, startTurnHandler, upkeepHandler } from './turn/turn.js';

const BY_TYPE: { readonly [T in Pending['type']]: Handler<PendingOf<T>> } = {
  'place-blanks': placeBlanksHandler,
  'place-counters': placeCountersHandler,
  'add-barricades': addBarricadesHandler,
  'shift-counters': shiftCountersHandler,
  deploy: deployHandler,
  'start-turn': startTurnHandler,
  upkeep: upkeepHandler,
  'roll-events': eventsHandler,
  'adjust-support': adjustHandler,
  'land-support': landHandler,
  'request-support': requestHandler,
  reorganise: reorganiseHandler,
  'roll-initiative': initiativeHandler,
  'counter-attack': counterAttackHandler,
  'choose-start': chooseStartHandler,
  impulse: impulseHandler,
  opportunity: opportunityHandler,
  withdrawal: withdrawalHandler,
  duel: duelHandler,
  'weapon-effects': weaponEffectsHandler,
  'fall-back': fallBackHandler,
  advance: advanceHandler,
  'bail-out': bailOutHandler,
  charge: chargeHandler,
  'end-turn': endTurnHandler,
};

export const HANDLERS = new Map(Object.entries(BY_TYPE)) as ReadonlyMap<string, Handler<Pending>>;

export const {
  isDecision,
  isWaiting,
  resolveNext,
  runToDecision,
  listActions,
  beginAction,
  performAction,
} = decisionLoop<Field, Pending, Action>();
