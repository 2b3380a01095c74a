import type { Rule } from '../../rules/rule.js';
import { aces } from './aces.js';
import { antiTankGuns } from './anti-tank-guns.js';
import { barges, bargeSeams, type BargeSeams } from './barges.js';
import { collapsibleBoats } from './boats.js';
import { crossHairs, crossHairSeams, type CrossHairSeams } from './cross-hairs.js';
import { destroyers } from './destroyers.js';
import { engineers, type EngineerAction } from './engineers.js';
import { flameTanks } from './flame-tanks.js';
import { forwardSpotting, spottingSeams, type SpottingSeams } from './forward-spotting.js';
import {
  heroicLeaders,
  leaderSeams,
  type LeaderAction,
  type LeaderSeams,
} from './heroic-leaders.js';
import { sniping } from './sniping.js';
import { trains } from './trains.js';
import { weaponTeams, weaponTeamSeams, type WeaponTeamSeams } from './weapon-teams.js';

/** Units with rules of their own, in the order in which they apply. */
export const TROOP_RULES: readonly Rule[] = [
  engineers,
  sniping,
  flameTanks,
  aces,
  antiTankGuns,
  weaponTeams,
  crossHairs,
  forwardSpotting,
  destroyers,
  trains,
  collapsibleBoats,
  barges,
  heroicLeaders,
];

export type TroopAction = EngineerAction | LeaderAction;

/** The seams that these add-ons open to the rules above them. */
export interface TroopSeams
  extends WeaponTeamSeams, CrossHairSeams, SpottingSeams, BargeSeams, LeaderSeams {}

export const troopSeams: TroopSeams = {
  ...weaponTeamSeams,
  ...crossHairSeams,
  ...spottingSeams,
  ...bargeSeams,
  ...leaderSeams,
};
