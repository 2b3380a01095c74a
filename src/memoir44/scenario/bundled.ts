import firstBattle from '../../../data/memoir44/scenarios/first-battle.json';
import type { Scenario } from './scenario.js';
import { trust } from './trusted.js';

/** The bundled scenarios. The tests check them, which spares every user the work at start-up. */
export const scenarios: readonly Scenario[] = Object.freeze([trust(firstBattle as Scenario)]);
