import { HexfrontError } from '../../core/errors.js';
import { TERRAIN } from '../board/terrain.js';
import { PROFILES } from '../unit-types.js';
import type { Scenario, UnitSpec } from './scenario.js';

function fail(cause: string, place: string): never {
  throw new HexfrontError('invalid-scenario', cause, place);
}

function checkTerrain({ terrain }: Scenario): void {
  const laid = new Map<string, string>();
  terrain.forEach(({ hex, kind }, i) => {
    const slot = `${hex} ${TERRAIN[kind].overlay ? kind : 'ground'}`;
    const earlier = laid.get(slot);
    if (earlier === kind) fail(`${hex} has ${kind} twice`, `terrain[${i}]`);
    if (earlier) fail(`${hex} has two grounds, ${earlier} and ${kind}`, `terrain[${i}]`);
    laid.set(slot, kind);
  });
}

function checkUnitSpec({ type, armourClass }: UnitSpec, place: string): void {
  if (armourClass !== undefined && PROFILES[type].class !== 'armour') {
    fail(`Only armour has an armour class, and this unit is ${type}`, `${place}.armourClass`);
  }
}

function checkUnits({ units }: Scenario): void {
  const occupied = new Set<string>();
  units.forEach((unit, i) => {
    if (occupied.has(unit.hex)) fail(`${unit.hex} has two units`, `units[${i}].hex`);
    occupied.add(unit.hex);
    checkUnitSpec(unit, `units[${i}]`);
  });
}

function checkObjectives({ objectives }: Scenario): void {
  objectives?.forEach((objective, i) => {
    if (objective.kind !== 'hold' && objective.kind !== 'sudden-death') return;
    const { count = 1, hexes } = objective;
    if (count > hexes.length) {
      const cause = `The objective needs ${count} hexes, but lists only ${hexes.length}`;
      fail(cause, `objectives[${i}].count`);
    }
  });
}

function checkSpecialRules({
  specialRules: { airDrops, growingHand } = {},
  sides,
}: Scenario): void {
  airDrops?.forEach(({ unit }, i) => checkUnitSpec(unit, `specialRules.airDrops[${i}].unit`));
  if (growingHand && growingHand.cards < sides[growingHand.side].cards) {
    const cause = `A hand of ${sides[growingHand.side].cards} cannot grow to ${growingHand.cards}`;
    fail(cause, 'specialRules.growingHand.cards');
  }
}

/** Throws where parts of a scenario, each valid alone, contradict each other. */
export function checkConsistency(scenario: Scenario): void {
  checkTerrain(scenario);
  checkUnits(scenario);
  checkObjectives(scenario);
  checkSpecialRules(scenario);
}
