import type { Scenario, Traits, UnitSpec } from './scenario.js';
import type { Side } from '../side.js';

/** A unit's nation. By default the Axis is German, and its enemy in the east is Soviet. */
export function nationality(scenario: Scenario, side: Side, traits: Traits): string | undefined {
  if (traits.nation) return traits.nation;
  if (scenario.specialRules?.italian === side) return 'it';
  const usual = side === 'axis' ? 'de' : scenario.front === 'eastern' ? 'ru' : undefined;
  return scenario.sides[side].nation ?? usual;
}

/** Every unit that a scenario can bring into play, each with its `nation` filled in. */
export function unitsWithNations(scenario: Scenario): UnitSpec[] {
  const drops = scenario.specialRules?.airDrops ?? [];
  return [...scenario.units, ...drops.map(({ side, unit }) => ({ ...unit, side }))].map((unit) => ({
    ...unit,
    nation: nationality(scenario, unit.side, unit),
  }));
}
