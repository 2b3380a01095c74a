import { openSeams } from '../../../rules/rule.js';
import { groundUnitsAround } from '../aircraft.js';
import { interdict } from '../interdiction/pins.js';
import type { MissionSeams } from './rule.js';

export const missionSeams = openSeams<MissionSeams>({
  interdict,
  interdictionAttacks: () => false,
  observable: groundUnitsAround,
  reconnoitre() {},
});
