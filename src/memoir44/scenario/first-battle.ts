import file from '../../../data/memoir44/scenarios/first-battle.json';
import type { Scenario } from './scenario.js';
import { trust } from './trusted.js';

/** The bundled scenario that needs no add-on. It stands apart, so that a small game has it alone. */
export const firstBattle = trust(file as Scenario);
