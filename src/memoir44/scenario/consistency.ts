import { HexfrontError } from '../../core/errors.js';
import type { Tables } from '../tables.js';
import { checkCardRules, checkReinforcements, checkTerms } from './briefing-checks.js';
import type { HexName, Scenario, UnitSpec } from './scenario.js';
import { bridgesOf, hasExit, takesOwner, takesShape } from './pieces.js';
import { misfitOf } from './traits.js';

function fail(cause: string, place: string): never {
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

function checkUnitSpec(unit: UnitSpec, what: string, place: string, tables: Tables): void {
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
    checkTerms(scenario, objective, `objectives[${i}]`);
    const { count = 1, hexes } = objective;
    if (count > hexes.length) {
      const cause = `The objective needs ${count} hexes, but lists only ${hexes.length}`;
      fail(cause, `objectives[${i}].count`);
    }
  });
}

function checkListedOnce(sites: readonly { hex: HexName }[] = [], place: string): void {
  sites.forEach(({ hex }, i) => {
    if (sites.findIndex((site) => site.hex === hex) < i) {
      fail(`${hex} is listed twice`, `${place}[${i}].hex`);
    }
  });
}

function checkDemolition(scenario: Scenario): void {
  scenario.specialRules?.bridgeDemolition?.forEach(({ hexes = [] }, i) => {
    const place = `specialRules.bridgeDemolition[${i}]`;
    const bridges = bridgesOf(scenario);
    if (bridges.length === 0) fail('The scenario has no bridge to blow', place);
    const dry = hexes.find((hex) => !bridges.includes(hex));
    if (dry) fail(`${dry} has no bridge to blow`, `${place}.hexes`);
  });
}

function checkArrivals({ specialRules: rules = {}, units }: Scenario, tables: Tables): void {
  const checkUnit = (unit: UnitSpec, classes: readonly string[], place: string): void => {
    if (!classes.includes(tables.units[unit.type].class))
      fail(`Expected ${classes.join(' or ')}, but found ${unit.type}`, `${place}.unit.type`);
    checkUnitSpec(unit, 'the unit', `${place}.unit`, tables);
  };
  rules.armourBreakthrough?.forEach(({ side, unit }, i, [first]) => {
    const place = `specialRules.armourBreakthrough[${i}]`;
    if (i > 0 && side === first!.side) fail(`The ${side} break through only once`, `${place}.side`);
    checkUnit(unit, ['armour'], place);
  });
  rules.supplyTrain?.forEach(({ hex, unit }, i) => {
    const place = `specialRules.supplyTrain[${i}]`;
    if (!units.some((car) => car.hex === hex && tables.units[car.type].class === 'train'))
      fail(`${hex} has no train or wagon`, `${place}.hex`);
    checkUnit(unit, ['infantry', 'armour'], place);
  });
}

function checkSpecialRules(scenario: Scenario, tables: Tables): void {
  const { specialRules: rules = {}, sides, terrain } = scenario;
  const { airDrops, growingHand, exitsNeeded, decoyMedal } = rules;
  airDrops?.forEach(({ unit }, i) =>
    checkUnitSpec(unit, 'the unit dropped', `specialRules.airDrops[${i}].unit`, tables),
  );
  rules.reinforcements?.forEach(({ units }, i) =>
    units?.forEach((unit, j) =>
      checkUnitSpec(
        unit,
        'the reinforcement',
        `specialRules.reinforcements[${i}].units[${j}]`,
        tables,
      ),
    ),
  );
  checkReinforcements(scenario, tables);
  checkCardRules(scenario);
  checkListedOnce(rules.headquarters, 'specialRules.headquarters');
  checkListedOnce(rules.sabotage, 'specialRules.sabotage');
  checkDemolition(scenario);
  if (exitsNeeded && !hasExit(scenario, exitsNeeded.side)) {
    fail(`No objective is an exit for the ${exitsNeeded.side}`, 'specialRules.exitsNeeded');
  }
  const meetsMines = terrain.some(
    ({ kind, owner }) => kind === 'minefield' && owner !== decoyMedal,
  );
  if (decoyMedal && !meetsMines) {
    fail(`No enemy minefield holds a decoy for the ${decoyMedal}`, 'specialRules.decoyMedal');
  }
  if (growingHand && growingHand.cards < sides[growingHand.side].cards) {
    const cause = `A hand of ${sides[growingHand.side].cards} cannot grow to ${growingHand.cards}`;
    fail(cause, 'specialRules.growingHand.cards');
  }
}

/** Throws where parts of a scenario, each valid alone, contradict each other. */
export function checkConsistency(scenario: Scenario, tables: Tables): void {
  checkTerrain(scenario, tables);
  checkUnits(scenario, tables);
  checkObjectives(scenario);
  checkSpecialRules(scenario, tables);
  checkArrivals(scenario, tables);
}
