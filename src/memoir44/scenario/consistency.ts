import { HexfrontError } from '../../core/errors.js';
import { enemyOf } from '../side.js';
import type { Tables } from '../tables.js';
import type { Scenario } from './scenario.js';
import { takesOwner, takesShape } from './pieces.js';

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

function checkUnits({ units }: Scenario): void {
  const occupied = new Set<string>();
  units.forEach((unit, i) => {
    if (occupied.has(unit.hex)) fail(`${unit.hex} has two units`, `units[${i}].hex`);
    occupied.add(unit.hex);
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

/** Throws where parts of a scenario, each valid alone, contradict each other. */
export function checkConsistency(scenario: Scenario, tables: Tables): void {
  checkTerrain(scenario, tables);
  checkUnits(scenario);
  checkObjectives(scenario);
}
