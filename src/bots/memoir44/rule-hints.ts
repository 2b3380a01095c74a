// Written by `npm run lists`, from each rule's hint.ts.
import { hint as airDrops } from '../../memoir44/expansions/special/air-drops/hint.js';
import { hint as airMissions } from '../../memoir44/expansions/air/air-missions/hint.js';
import { hint as airRules } from '../../memoir44/expansions/air/air-rules/hint.js';
import { hint as airSorties } from '../../memoir44/expansions/air/air-sorties/hint.js';
import { hint as armourBreakthrough } from '../../memoir44/expansions/special/armour-breakthrough/hint.js';
import { hint as artilleryCrews } from '../../memoir44/house-rules/artillery-crews/hint.js';
import { hint as attrition } from '../../memoir44/expansions/special/attrition/hint.js';
import { hint as blowingBridges } from '../../memoir44/expansions/special/blowing-bridges/hint.js';
import { hint as bridgeDemolition } from '../../memoir44/house-rules/bridge-demolition/hint.js';
import { hint as caveSealing } from '../../memoir44/expansions/terrain/cave-sealing/hint.js';
import { hint as commissar } from '../../memoir44/expansions/nations/commissar/hint.js';
import { hint as convalescence } from '../../memoir44/expansions/special/convalescence/hint.js';
import { hint as desert } from '../../memoir44/expansions/special/desert/hint.js';
import { hint as engineers } from '../../memoir44/expansions/units/engineers/hint.js';
import { hint as exits } from '../../memoir44/expansions/special/exits/hint.js';
import { hint as heroicLeaders } from '../../memoir44/expansions/units/heroic-leaders/hint.js';
import { hint as kampfgruppen } from '../../memoir44/house-rules/kampfgruppen/hint.js';
import { hint as minefields } from '../../memoir44/expansions/terrain/minefields/hint.js';
import { hint as mortars } from '../../memoir44/house-rules/mortars/hint.js';
import { hint as onTheMove } from '../../memoir44/expansions/decks/on-the-move/hint.js';
import { hint as overlord } from '../../memoir44/expansions/overlord/hint.js';
import { hint as reinforcements } from '../../memoir44/expansions/special/reinforcements/hint.js';
import { hint as resupply } from '../../memoir44/expansions/units/resupply/hint.js';
import { hint as russianSeasons } from '../../memoir44/house-rules/russian-seasons/hint.js';
import { hint as saboteurs } from '../../memoir44/expansions/special/saboteurs/hint.js';
import { hint as sectionPiles } from '../../memoir44/house-rules/section-piles/hint.js';
import { hint as sharedMedics } from '../../memoir44/expansions/decks/shared-medics/hint.js';
import { hint as smokeScreen } from '../../memoir44/expansions/terrain/smoke-screen/hint.js';
import { hint as sovietRush } from '../../memoir44/house-rules/soviet-rush/hint.js';
import { hint as stiffUpperLip } from '../../memoir44/expansions/nations/stiff-upper-lip/hint.js';
import { hint as storch } from '../../memoir44/house-rules/storch/hint.js';
import { hint as supplyTrain } from '../../memoir44/expansions/units/supply-train/hint.js';

export const RULE_HINTS = {
  'air-drops': airDrops,
  'air-missions': airMissions,
  'air-rules': airRules,
  'air-sorties': airSorties,
  'armour-breakthrough': armourBreakthrough,
  'artillery-crews': artilleryCrews,
  attrition,
  'blowing-bridges': blowingBridges,
  'bridge-demolition': bridgeDemolition,
  'cave-sealing': caveSealing,
  commissar,
  convalescence,
  desert,
  engineers,
  exits,
  'heroic-leaders': heroicLeaders,
  kampfgruppen,
  minefields,
  mortars,
  'on-the-move': onTheMove,
  overlord,
  reinforcements,
  resupply,
  'russian-seasons': russianSeasons,
  saboteurs,
  'section-piles': sectionPiles,
  'shared-medics': sharedMedics,
  'smoke-screen': smokeScreen,
  'soviet-rush': sovietRush,
  'stiff-upper-lip': stiffUpperLip,
  storch,
  'supply-train': supplyTrain,
};
