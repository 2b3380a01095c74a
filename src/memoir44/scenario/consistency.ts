import { HexfrontError } from '../../core/errors.js';
import { enemyOf } from '../side.js';
import type { Tables } from '../tables.js';
import type { Scenario, UnitSpec } from './scenario.js';
import { hasExit, takesOwner, takesShape } from './pieces.js';
import { misfitOf } from './traits.js';

export function fail(cause: string, place: string): never {
  throw new HexfrontError('invalid-scenario', cause, place);
}

function checkTerrain({ terrain }: Scenario, tables: Tables): void {
  const laid = new Map<string, string>();
  terrain.forEach(({ hex, kind, owner, shape }, i) => {
    const slot = `${hex} ${tables.terrain[kind].overlay ? kind : 'ground'}`;
    const earlier = laid.get(slot);
    if (earlier === kind) fail(`${hex} has ${kind} twice`, `terrain[${i}]`);
    if (earlier) fail(`${hex} has two grounds, ${earlier} and ${kind}`, `terrain[${i}]`);
    laid.set(slot, kind);
    if (owner && !takesOwner(kind)) {
      fail(
        `The ${kind} on ${hex} is the same for both sides, so it has no owner`,
        `terrain[${i}].owner`,
      );
    }
    if (shape && !takesShape(kind)) {
      fail(
        `The ${kind} on ${hex} is no road, track or wadi, so it has no shape`,
        `terrain[${i}].shape`,
      );
    }
  });
}

export function checkUnitSpec(unit: UnitSpec, what: string, place: string, tables: Tables): void {
  const misfit = misfitOf(unit, tables);
  if (misfit) fail(`${misfit.rule}, and ${what} is ${unit.type}`, `${place}.${misfit.trait}`);
}

function checkUnits({ units }: Scenario, tables: Tables): void {
  const occupied = new Set<string>();
  units.forEach((unit, i) => {
    if (occupied.has(unit.hex)) fail(`${unit.hex} has two units`, `units[${i}].hex`);
    occupied.add(unit.hex);
    checkUnitSpec(unit, `the unit on ${unit.hex}`, `units[${i}]`, tables);
  });
}

function checkObjectives(scenario: Scenario): void {
  scenario.objectives?.forEach((objective, i) => {
    if (objective.kind !== 'hold' && objective.kind !== 'sudden-death') return;
    if (objective.kind === 'sudden-death' && objective.turnStart && objective.turnEnd)
      fail('Expected "turnStart" or "turnEnd"', `objectives[${i}]`);
    if (
      objective.kind === 'hold' &&
      objective.heldBy &&
      objective.side !== enemyOf(objective.heldBy)
    )
      fail('Expected the enemy of its "side"', `objectives[${i}].heldBy`);
    const { count = 1, hexes } = objective;
    if (count > hexes.length) {
      const cause = `The objective needs ${count} hexes, but lists only ${hexes.length}`;
      fail(cause, `objectives[${i}].count`);
    }
  });
}

/** Without its piece, neither of these calls for the add-on that would check it. */
function checkIdleTerms(scenario: Scenario): void {
  const { exitsNeeded, decoyMedal } = scenario.specialRules ?? {};
  if (exitsNeeded && !hasExit(scenario, exitsNeeded.side)) {
    fail(`No objective is an exit for the ${exitsNeeded.side}`, 'specialRules.exitsNeeded');
  }
  const meetsMines = scenario.terrain.some(
    ({ kind, owner }) => kind === 'minefield' && owner !== decoyMedal,
  );
  if (decoyMedal && !meetsMines) {
    fail(`No enemy minefield holds a decoy for the ${decoyMedal}`, 'specialRules.decoyMedal');
  }
}

/** Throws where parts of a scenario, each valid alone, contradict each other. */
export function checkConsistency(scenario: Scenario, tables: Tables): void {
  checkTerrain(scenario, tables);
  checkUnits(scenario, tables);
  checkObjectives(scenario);
  checkIdleTerms(scenario);
}
