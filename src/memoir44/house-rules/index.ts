import { deepFreeze } from '../../core/commit.js';
import type { HouseRule, HouseRuleInfo } from '../rules/house-rule.js';
import { armourClasses } from './armour-classes.js';
import { artilleryCrews, type ArtilleryCrewAction } from './artillery-crews.js';
import { behindEnemyLines } from './behind-enemy-lines.js';
import { blitzkrieg } from './blitzkrieg.js';
import { bombing } from './bombing.js';
import { bridgeDemolition, type BridgeDemolitionAction } from './bridge-demolition.js';
import { bunkers } from './bunkers.js';
import { cavalry } from './cavalry.js';
import { caves } from './caves.js';
import { commonwealth } from './commonwealth.js';
import { desertBreakdowns } from './desert-breakdowns.js';
import { digIn } from './dig-in.js';
import { fieldBunkers } from './field-bunkers.js';
import { firepower } from './firepower.js';
import { fortresses } from './fortresses.js';
import { frozenRivers } from './frozen-rivers.js';
import { infantryAssault } from './infantry-assault.js';
import { italians } from './italians.js';
import { kampfgruppen, type KampfgruppeAction } from './kampfgruppen.js';
import { katyusha } from './katyusha.js';
import { landingCraft } from './landing-craft.js';
import { mines } from './mines.js';
import { mortars, type MortarAction } from './mortars.js';
import { mountains } from './mountains.js';
import { recovery } from './recovery.js';
import { retreat } from './retreat.js';
import { russianSeasons, type FrostAction } from './russian-seasons.js';
import { sabotage } from './sabotage.js';
import { sectionPiles, type PileAction } from './section-piles/index.js';
import { snipers } from './snipers.js';
import { sovietRush, type RushAction } from './soviet-rush/index.js';
import { spotting } from './spotting.js';
import { storch, type StorchAction } from './storch/index.js';
import { strafing } from './strafing.js';

export const HOUSE_RULES: readonly HouseRule[] = [
  firepower,
  retreat,
  armourClasses,
  artilleryCrews,
  katyusha,
  mortars,
  cavalry,
  snipers,
  mines,
  landingCraft,
  fortresses,
  fieldBunkers,
  bunkers,
  recovery,
  mountains,
  caves,
  frozenRivers,
  sabotage,
  bridgeDemolition,
  spotting,
  strafing,
  bombing,
  storch,
  sovietRush,
  russianSeasons,
  desertBreakdowns,
  italians,
  commonwealth,
  kampfgruppen,
  blitzkrieg,
  sectionPiles,
  infantryAssault,
  behindEnemyLines,
  digIn,
];

/** The decisions that the house rules bring. */
export type HouseRuleAction =
  | ArtilleryCrewAction
  | MortarAction
  | BridgeDemolitionAction
  | StorchAction
  | RushAction
  | FrostAction
  | KampfgruppeAction
  | PileAction;

/** The house rules that `createGame` can switch on, in the order of their numbers. */
export const houseRules: readonly HouseRuleInfo[] = deepFreeze(
  HOUSE_RULES.map(({ id, number, title, summary }) => ({ id, number, title, summary })),
);
