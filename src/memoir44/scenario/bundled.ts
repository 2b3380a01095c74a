import airBattle from '../../../data/memoir44/scenarios/air-battle.json';
import beachLanding from '../../../data/memoir44/scenarios/beach-landing.json';
import desert from '../../../data/memoir44/scenarios/desert.json';
import mountainRaid from '../../../data/memoir44/scenarios/mountain-raid.json';
import pacific from '../../../data/memoir44/scenarios/pacific.json';
import russianMud from '../../../data/memoir44/scenarios/russian-mud.json';
import russianWinter from '../../../data/memoir44/scenarios/russian-winter.json';
import { firstBattle } from './first-battle.js';
import type { Scenario } from './scenario.js';
import { trust } from './trusted.js';

/** The bundled scenarios. The tests check them, which spares every user the work at start-up. */
export const scenarios: readonly Scenario[] = Object.freeze(
  [
    firstBattle,
    beachLanding,
    desert,
    russianMud,
    russianWinter,
    pacific,
    mountainRaid,
    airBattle,
  ].map((file) => trust(file as Scenario)),
);
