import type { BaseAction } from '../actions.js';
import { sightRules } from '../board/sight.js';
import type { Handler } from '../rules/handler.js';
import type { Rules } from '../rules/rule.js';
import type { Shape } from '../rules/terms.js';
import { ambushHandler } from './ambush.js';
import { battleHandlers, battleRules } from './battle.js';
import { bombardmentHandlers } from './bombardment.js';
import { cardHandlers, cardRules } from './cards.js';
import { drawHandlers, drawRules } from './draw.js';
import { fireRules } from './fire.js';
import { flowHandlers, flowRules } from './flow.js';
import { medalRules } from './medals.js';
import { movementRules } from './movement.js';
import { moveHandlers } from './moves.js';
import { orderRules, ordersHandler } from './orders.js';
import { retreatHandler, retreatRules } from './retreat.js';
import { secretRules } from './secrets.js';
import { groundHandlers, groundRules } from './take-ground.js';
import { unitRules } from './units.js';

export const BASE_RULES: Rules = {
  ...flowRules,
  ...cardRules,
  ...drawRules,
  ...orderRules,
  ...unitRules,
  ...movementRules,
  ...sightRules,
  ...fireRules,
  ...battleRules,
  ...retreatRules,
  ...groundRules,
  ...medalRules,
  ...secretRules,
};

export const BASE_HANDLERS: readonly Handler[] = [
  ...flowHandlers,
  ...cardHandlers,
  ...drawHandlers,
  ordersHandler,
  ...moveHandlers,
  ...battleHandlers,
  ...bombardmentHandlers,
  ambushHandler,
  retreatHandler,
  ...groundHandlers,
];

export const BASE_ACTIONS: Readonly<Record<BaseAction['type'], Shape>> = {
  'play-card': { card: 'card', section: 'section', as: 'card' },
  order: { unit: 'unit' },
  'end-orders': {},
  move: { unit: 'unit', to: 'hex' },
  'end-moves': {},
  attack: { unit: 'unit', target: 'unit' },
  'remove-wire': { unit: 'unit' },
  'end-battles': {},
  target: { target: 'unit' },
  'end-targets': {},
  strike: { target: 'unit' },
  ambush: {},
  retreat: { to: 'hex' },
  hold: {},
  'take-ground': {},
  decline: {},
  discard: { card: 'card' },
};
