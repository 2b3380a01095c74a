import type { TerrainKind } from '../board/terrain-kinds.js';
import type { Tables } from '../tables.js';
import type { UnitClass, UnitType } from '../unit-types.js';
import type { Scenario, UnitSpec } from './scenario.js';

export const usesTerrain = (scenario: Scenario, ...kinds: TerrainKind[]): boolean =>
  scenario.terrain.some(({ kind }) => kinds.includes(kind));

/** Every unit that the scenario can bring into play, at the start or later. */
export const allUnits = ({ units, specialRules }: Scenario): UnitSpec[] => [
  ...units,
  ...(specialRules?.airDrops ?? []).map(({ unit }) => unit),
  ...(specialRules?.armourBreakthrough ?? []).map(({ unit }) => unit),
  ...(specialRules?.supplyTrain ?? []).map(({ unit }) => unit),
  ...(specialRules?.reinforcements ?? []).flatMap(({ units = [] }) => units),
];

export const usesUnits = (scenario: Scenario, ...types: UnitType[]): boolean =>
  allUnits(scenario).some(({ type }) => types.includes(type));

export const usesClass = (scenario: Scenario, { units }: Tables, unitClass: UnitClass): boolean =>
  allUnits(scenario).some(({ type }) => units[type].class === unitClass);
