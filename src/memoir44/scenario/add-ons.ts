import type { TerrainKind } from '../board/terrain-kinds.js';
import type { UnitType } from '../unit-types.js';
import type { Scenario, Traits } from './scenario.js';
import type { SpecialRules } from './special-rules.js';
import { allUnits, usesTerrain, usesUnits } from './uses.js';

// The scenario format has words for what only add-ons can play. A game that lacks an add-on must
// still be able to name it, so this table belongs to the format, and holds none of their code.

type Need = (scenario: Scenario) => boolean;

const terrain =
  (...kinds: TerrainKind[]): Need =>
  (scenario) =>
    usesTerrain(scenario, ...kinds);

const units =
  (...types: UnitType[]): Need =>
  (scenario) =>
    usesUnits(scenario, ...types);

const trait =
  (name: keyof Traits): Need =>
  (scenario) =>
    allUnits(scenario).some((unit) => unit[name]);

const special =
  (name: keyof SpecialRules): Need =>
  ({ specialRules }) =>
    Boolean(specialRules?.[name]);

const either =
  (...needs: Need[]): Need =>
  (scenario) =>
    needs.some((need) => need(scenario));

const usesCaves = terrain('hill-cave', 'mountain-cave');

const usesSuppliers = units('supply-truck', 'half-track');

export const usesJapaneseCaves: Need = (scenario) =>
  special('japanese')(scenario) && usesCaves(scenario);

export const usesLandingCraft = trait('landingCraft');

export const usesRecovery = either(terrain('hospital'), special('oasisRecovery'));

export const usesAirRules = either(special('airRules'), units('aircraft'));

export const usesBreakthroughDeck: Need = ({ specialRules, board }) =>
  (specialRules?.deck ?? board) === 'breakthrough';

/** What in a scenario calls for each add-on, in the order in which they apply. */
export const ADD_ON_NEEDS: Readonly<Record<string, Need>> = {
  slopes: terrain('steep-hill', 'bluff', 'cliff'),
  'long-bridges': terrain('bridge-section'),
  'fire-barriers': terrain('wide-river', 'blocks-artillery'),
  'mountain-ranges': terrain('mountain', 'mountain-cave'),
  roads: terrain('road', 'hill-road'),
  jungle: terrain('jungle'),
  wadis: terrain('wadi'),
  lakes: terrain('lake'),
  piers: terrain('pier'),
  'closed-hexes': special('closedHexes'),
  'cave-defence': usesJapaneseCaves,
  'cave-tunnels': usesJapaneseCaves,
  'cave-sealing': usesCaves,
  ice: terrain('frozen-river'),
  minefields: either(terrain('minefield'), special('decoyMedal')),
  'smoke-screen': special('smokeScreen'),
  'revised-sight': special('revisedSight'),

  engineers: units('engineers'),
  sniping: units('sniper'),
  'flame-tanks': units('flame-tank'),
  aces: trait('ace'),
  'anti-tank-guns': units('heavy-anti-tank-gun'),
  'weapon-teams': units('anti-tank-team', 'machine-gun-team', 'mortar-team'),
  // A house rule may let aircraft spot for the artillery.
  'cross-hairs': either(units('big-gun', 'destroyer'), special('spotting'), usesAirRules),
  'forward-spotting': special('spotting'),
  destroyers: units('destroyer', 'aircraft-carrier'),
  vehicles: units('supply-truck', 'half-track', 'patrol-car', 'tank-destroyer'),
  'supply-vehicles': usesSuppliers,
  resupply: (scenario) => usesSuppliers(scenario) && scenario.specialRules?.resupply !== false,
  'tank-destroyers': units('tank-destroyer'),
  trains: units('train', 'wagon'),
  'supply-train': special('supplyTrain'),
  'collapsible-boats': trait('boats'),
  barges: usesLandingCraft,
  amphibians: trait('amphibious'),
  'heroic-leaders': trait('leader'),

  'growing-hand': special('growingHand'),
  camouflage: trait('camouflaged'),
  'slow-armour': ({ specialRules }) =>
    Boolean(specialRules?.blitz || specialRules?.slowArmour?.length),
  'air-strikes': either(special('airStrikes'), special('blitz')),
  exits: either(special('exitsNeeded'), ({ objectives = [] }) =>
    objectives.some(({ kind }) => kind === 'exit'),
  ),
  'objective-terms': ({ objectives = [] }) =>
    objectives.some((terms) => 'only' in terms || 'required' in terms || 'removes' in terms),
  desert: special('desert'),
  'armour-breakthrough': special('armourBreakthrough'),
  convalescence: usesRecovery,
  headquarters: special('headquarters'),
  'blowing-bridges': special('bridgeDemolition'),
  // A turn opens with the night's roll. What is scheduled last comes next: sabotage, then drops.
  night: special('night'),
  'air-drops': special('airDrops'),
  saboteurs: special('sabotage'),
  attrition: special('attrition'),
  reinforcements: special('reinforcements'),

  'breakthrough-deck': usesBreakthroughDeck,
  'on-the-move': usesBreakthroughDeck,
  'shared-medics': usesBreakthroughDeck,
  'air-power-as-bombard': special('airPowerAsBombard'),
  'removed-cards': special('removedCards'),
  'card-swaps': special('cardSwaps'),
  'banned-cards': special('bannedCards'),
  'time-limit': special('timeLimit'),

  commissar: special('commissar'),
  'imperial-japan': special('japanese'),
  marines: special('marines'),
  'stiff-upper-lip': special('commonwealth'),
  'italian-royal-army': special('italian'),
  'italian-high-command': special('italianHighCommand'),

  airspace: usesAirRules,
  'air-rules': usesAirRules,
  'air-sorties': usesAirRules,
  'air-missions': usesAirRules,
  interdiction: usesAirRules,
  carriers: (scenario) => usesAirRules(scenario) && usesUnits(scenario, 'aircraft-carrier'),

  // It confines to a front whatever orders the others give.
  overlord: special('overlord'),
};

export const addOnsFor = (scenario: Scenario): string[] =>
  Object.keys(ADD_ON_NEEDS).filter((id) => ADD_ON_NEEDS[id]!(scenario));
