// Written by `npm run lists`, from each rule's art.ts.
import { art as aces } from '../../memoir44/expansions/units/aces/art.js';
import { art as airRules } from '../../memoir44/expansions/air/air-rules/art.js';
import { art as armourClasses } from '../../memoir44/house-rules/armour-classes/art.js';
import { art as artilleryCrews } from '../../memoir44/house-rules/artillery-crews/art.js';
import { art as barges } from '../../memoir44/expansions/units/barges/art.js';
import { art as camouflage } from '../../memoir44/expansions/special/camouflage/art.js';
import { art as closedHexes } from '../../memoir44/expansions/terrain/closed-hexes/art.js';
import { art as collapsibleBoats } from '../../memoir44/expansions/units/collapsible-boats/art.js';
import { art as crossHairs } from '../../memoir44/expansions/units/cross-hairs/art.js';
import { art as desertBreakdowns } from '../../memoir44/house-rules/desert-breakdowns/art.js';
import { art as headquarters } from '../../memoir44/expansions/special/headquarters/art.js';
import { art as heroicLeaders } from '../../memoir44/expansions/units/heroic-leaders/art.js';
import { art as interdiction } from '../../memoir44/expansions/air/interdiction/art.js';
import { art as minefields } from '../../memoir44/expansions/terrain/minefields/art.js';
import { art as mortars } from '../../memoir44/house-rules/mortars/art.js';
import { art as night } from '../../memoir44/expansions/special/night/art.js';
import { art as objectiveTerms } from '../../memoir44/expansions/special/objective-terms/art.js';
import { art as overlord } from '../../memoir44/expansions/overlord/art.js';
import { art as reinforcements } from '../../memoir44/expansions/special/reinforcements/art.js';
import { art as saboteurs } from '../../memoir44/expansions/special/saboteurs/art.js';
import { art as sovietRush } from '../../memoir44/house-rules/soviet-rush/art.js';
import { art as storch } from '../../memoir44/house-rules/storch/art.js';
import { art as supplyTrain } from '../../memoir44/expansions/units/supply-train/art.js';
import { art as supplyVehicles } from '../../memoir44/expansions/units/supply-vehicles/art.js';

export const RULE_ART = {
  aces,
  'air-rules': airRules,
  'armour-classes': armourClasses,
  'artillery-crews': artilleryCrews,
  barges,
  camouflage,
  'closed-hexes': closedHexes,
  'collapsible-boats': collapsibleBoats,
  'cross-hairs': crossHairs,
  'desert-breakdowns': desertBreakdowns,
  headquarters,
  'heroic-leaders': heroicLeaders,
  interdiction,
  minefields,
  mortars,
  night,
  'objective-terms': objectiveTerms,
  overlord,
  reinforcements,
  saboteurs,
  'soviet-rush': sovietRush,
  storch,
  'supply-train': supplyTrain,
  'supply-vehicles': supplyVehicles,
};
