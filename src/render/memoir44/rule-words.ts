// Written by `npm run lists`, from each rule's words.ts.
import { words as aces } from '../../memoir44/expansions/units/aces/words.js';
import { words as airDrops } from '../../memoir44/expansions/special/air-drops/words.js';
import { words as airMissions } from '../../memoir44/expansions/air/air-missions/words.js';
import { words as airPowerAsBombard } from '../../memoir44/expansions/decks/air-power-as-bombard/words.js';
import { words as airRules } from '../../memoir44/expansions/air/air-rules/words.js';
import { words as airSorties } from '../../memoir44/expansions/air/air-sorties/words.js';
import { words as airStrikes } from '../../memoir44/expansions/special/air-strikes/words.js';
import { words as airspace } from '../../memoir44/expansions/air/airspace/words.js';
import { words as amphibians } from '../../memoir44/expansions/units/amphibians/words.js';
import { words as antiTankGuns } from '../../memoir44/expansions/units/anti-tank-guns/words.js';
import { words as armourBreakthrough } from '../../memoir44/expansions/special/armour-breakthrough/words.js';
import { words as armourClasses } from '../../memoir44/house-rules/armour-classes/words.js';
import { words as artilleryCrews } from '../../memoir44/house-rules/artillery-crews/words.js';
import { words as attrition } from '../../memoir44/expansions/special/attrition/words.js';
import { words as bannedCards } from '../../memoir44/expansions/decks/banned-cards/words.js';
import { words as barges } from '../../memoir44/expansions/units/barges/words.js';
import { words as behindEnemyLines } from '../../memoir44/house-rules/behind-enemy-lines/words.js';
import { words as blitzkrieg } from '../../memoir44/house-rules/blitzkrieg/words.js';
import { words as blowingBridges } from '../../memoir44/expansions/special/blowing-bridges/words.js';
import { words as bombing } from '../../memoir44/house-rules/bombing/words.js';
import { words as breakthroughDeck } from '../../memoir44/expansions/decks/breakthrough-deck/words.js';
import { words as bridgeDemolition } from '../../memoir44/house-rules/bridge-demolition/words.js';
import { words as bunkers } from '../../memoir44/house-rules/bunkers/words.js';
import { words as camouflage } from '../../memoir44/expansions/special/camouflage/words.js';
import { words as cardSwaps } from '../../memoir44/expansions/decks/card-swaps/words.js';
import { words as carriers } from '../../memoir44/expansions/units/carriers/words.js';
import { words as cavalry } from '../../memoir44/house-rules/cavalry/words.js';
import { words as caveDefence } from '../../memoir44/expansions/terrain/cave-defence/words.js';
import { words as caveSealing } from '../../memoir44/expansions/terrain/cave-sealing/words.js';
import { words as caveTunnels } from '../../memoir44/expansions/terrain/cave-tunnels/words.js';
import { words as caves } from '../../memoir44/house-rules/caves/words.js';
import { words as closedHexes } from '../../memoir44/expansions/terrain/closed-hexes/words.js';
import { words as collapsibleBoats } from '../../memoir44/expansions/units/collapsible-boats/words.js';
import { words as commissar } from '../../memoir44/expansions/nations/commissar/words.js';
import { words as commonwealth } from '../../memoir44/house-rules/commonwealth/words.js';
import { words as convalescence } from '../../memoir44/expansions/special/convalescence/words.js';
import { words as crossHairs } from '../../memoir44/expansions/units/cross-hairs/words.js';
import { words as desert } from '../../memoir44/expansions/special/desert/words.js';
import { words as desertBreakdowns } from '../../memoir44/house-rules/desert-breakdowns/words.js';
import { words as destroyers } from '../../memoir44/expansions/units/destroyers/words.js';
import { words as digIn } from '../../memoir44/house-rules/dig-in/words.js';
import { words as engineers } from '../../memoir44/expansions/units/engineers/words.js';
import { words as exits } from '../../memoir44/expansions/special/exits/words.js';
import { words as fieldBunkers } from '../../memoir44/house-rules/field-bunkers/words.js';
import { words as fireBarriers } from '../../memoir44/expansions/terrain/fire-barriers/words.js';
import { words as firepower } from '../../memoir44/house-rules/firepower/words.js';
import { words as flameTanks } from '../../memoir44/expansions/units/flame-tanks/words.js';
import { words as fortresses } from '../../memoir44/house-rules/fortresses/words.js';
import { words as forwardSpotting } from '../../memoir44/expansions/units/forward-spotting/words.js';
import { words as frozenRivers } from '../../memoir44/house-rules/frozen-rivers/words.js';
import { words as growingHand } from '../../memoir44/expansions/special/growing-hand/words.js';
import { words as headquarters } from '../../memoir44/expansions/special/headquarters/words.js';
import { words as heroicLeaders } from '../../memoir44/expansions/units/heroic-leaders/words.js';
import { words as ice } from '../../memoir44/expansions/terrain/ice/words.js';
import { words as imperialJapan } from '../../memoir44/expansions/nations/imperial-japan/words.js';
import { words as infantryAssault } from '../../memoir44/house-rules/infantry-assault/words.js';
import { words as interdiction } from '../../memoir44/expansions/air/interdiction/words.js';
import { words as italianHighCommand } from '../../memoir44/expansions/nations/italian-high-command/words.js';
import { words as italianRoyalArmy } from '../../memoir44/expansions/nations/italian-royal-army/words.js';
import { words as italians } from '../../memoir44/house-rules/italians/words.js';
import { words as jungle } from '../../memoir44/expansions/terrain/jungle/words.js';
import { words as kampfgruppen } from '../../memoir44/house-rules/kampfgruppen/words.js';
import { words as katyusha } from '../../memoir44/house-rules/katyusha/words.js';
import { words as lakes } from '../../memoir44/expansions/terrain/lakes/words.js';
import { words as landingCraft } from '../../memoir44/house-rules/landing-craft/words.js';
import { words as longBridges } from '../../memoir44/expansions/terrain/long-bridges/words.js';
import { words as marines } from '../../memoir44/expansions/nations/marines/words.js';
import { words as minefields } from '../../memoir44/expansions/terrain/minefields/words.js';
import { words as mines } from '../../memoir44/house-rules/mines/words.js';
import { words as mortars } from '../../memoir44/house-rules/mortars/words.js';
import { words as mountainRanges } from '../../memoir44/expansions/terrain/mountain-ranges/words.js';
import { words as mountains } from '../../memoir44/house-rules/mountains/words.js';
import { words as night } from '../../memoir44/expansions/special/night/words.js';
import { words as objectiveTerms } from '../../memoir44/expansions/special/objective-terms/words.js';
import { words as onTheMove } from '../../memoir44/expansions/decks/on-the-move/words.js';
import { words as overlord } from '../../memoir44/expansions/overlord/words.js';
import { words as piers } from '../../memoir44/expansions/terrain/piers/words.js';
import { words as recovery } from '../../memoir44/house-rules/recovery/words.js';
import { words as reinforcements } from '../../memoir44/expansions/special/reinforcements/words.js';
import { words as removedCards } from '../../memoir44/expansions/decks/removed-cards/words.js';
import { words as resupply } from '../../memoir44/expansions/units/resupply/words.js';
import { words as retreat } from '../../memoir44/house-rules/retreat/words.js';
import { words as revisedSight } from '../../memoir44/expansions/terrain/revised-sight/words.js';
import { words as roads } from '../../memoir44/expansions/terrain/roads/words.js';
import { words as russianSeasons } from '../../memoir44/house-rules/russian-seasons/words.js';
import { words as sabotage } from '../../memoir44/house-rules/sabotage/words.js';
import { words as saboteurs } from '../../memoir44/expansions/special/saboteurs/words.js';
import { words as sectionPiles } from '../../memoir44/house-rules/section-piles/words.js';
import { words as sharedMedics } from '../../memoir44/expansions/decks/shared-medics/words.js';
import { words as slopes } from '../../memoir44/expansions/terrain/slopes/words.js';
import { words as slowArmour } from '../../memoir44/expansions/special/slow-armour/words.js';
import { words as smokeScreen } from '../../memoir44/expansions/terrain/smoke-screen/words.js';
import { words as snipers } from '../../memoir44/house-rules/snipers/words.js';
import { words as sniping } from '../../memoir44/expansions/units/sniping/words.js';
import { words as sovietRush } from '../../memoir44/house-rules/soviet-rush/words.js';
import { words as spotting } from '../../memoir44/house-rules/spotting/words.js';
import { words as stiffUpperLip } from '../../memoir44/expansions/nations/stiff-upper-lip/words.js';
import { words as storch } from '../../memoir44/house-rules/storch/words.js';
import { words as strafing } from '../../memoir44/house-rules/strafing/words.js';
import { words as supplyTrain } from '../../memoir44/expansions/units/supply-train/words.js';
import { words as supplyVehicles } from '../../memoir44/expansions/units/supply-vehicles/words.js';
import { words as tankDestroyers } from '../../memoir44/expansions/units/tank-destroyers/words.js';
import { words as timeLimit } from '../../memoir44/expansions/decks/time-limit/words.js';
import { words as trains } from '../../memoir44/expansions/units/trains/words.js';
import { words as vehicles } from '../../memoir44/expansions/units/vehicles/words.js';
import { words as wadis } from '../../memoir44/expansions/terrain/wadis/words.js';
import { words as weaponTeams } from '../../memoir44/expansions/units/weapon-teams/words.js';

export const RULE_WORDS = {
  aces,
  'air-drops': airDrops,
  'air-missions': airMissions,
  'air-power-as-bombard': airPowerAsBombard,
  'air-rules': airRules,
  'air-sorties': airSorties,
  'air-strikes': airStrikes,
  airspace,
  amphibians,
  'anti-tank-guns': antiTankGuns,
  'armour-breakthrough': armourBreakthrough,
  'armour-classes': armourClasses,
  'artillery-crews': artilleryCrews,
  attrition,
  'banned-cards': bannedCards,
  barges,
  'behind-enemy-lines': behindEnemyLines,
  blitzkrieg,
  'blowing-bridges': blowingBridges,
  bombing,
  'breakthrough-deck': breakthroughDeck,
  'bridge-demolition': bridgeDemolition,
  bunkers,
  camouflage,
  'card-swaps': cardSwaps,
  carriers,
  cavalry,
  'cave-defence': caveDefence,
  'cave-sealing': caveSealing,
  'cave-tunnels': caveTunnels,
  caves,
  'closed-hexes': closedHexes,
  'collapsible-boats': collapsibleBoats,
  commissar,
  commonwealth,
  convalescence,
  'cross-hairs': crossHairs,
  desert,
  'desert-breakdowns': desertBreakdowns,
  destroyers,
  'dig-in': digIn,
  engineers,
  exits,
  'field-bunkers': fieldBunkers,
  'fire-barriers': fireBarriers,
  firepower,
  'flame-tanks': flameTanks,
  fortresses,
  'forward-spotting': forwardSpotting,
  'frozen-rivers': frozenRivers,
  'growing-hand': growingHand,
  headquarters,
  'heroic-leaders': heroicLeaders,
  ice,
  'imperial-japan': imperialJapan,
  'infantry-assault': infantryAssault,
  interdiction,
  'italian-high-command': italianHighCommand,
  'italian-royal-army': italianRoyalArmy,
  italians,
  jungle,
  kampfgruppen,
  katyusha,
  lakes,
  'landing-craft': landingCraft,
  'long-bridges': longBridges,
  marines,
  minefields,
  mines,
  mortars,
  'mountain-ranges': mountainRanges,
  mountains,
  night,
  'objective-terms': objectiveTerms,
  'on-the-move': onTheMove,
  overlord,
  piers,
  recovery,
  reinforcements,
  'removed-cards': removedCards,
  resupply,
  retreat,
  'revised-sight': revisedSight,
  roads,
  'russian-seasons': russianSeasons,
  sabotage,
  saboteurs,
  'section-piles': sectionPiles,
  'shared-medics': sharedMedics,
  slopes,
  'slow-armour': slowArmour,
  'smoke-screen': smokeScreen,
  snipers,
  sniping,
  'soviet-rush': sovietRush,
  spotting,
  'stiff-upper-lip': stiffUpperLip,
  storch,
  strafing,
  'supply-train': supplyTrain,
  'supply-vehicles': supplyVehicles,
  'tank-destroyers': tankDestroyers,
  'time-limit': timeLimit,
  trains,
  vehicles,
  wadis,
  'weapon-teams': weaponTeams,
};
