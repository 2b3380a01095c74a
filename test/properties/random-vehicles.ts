import { createRng } from '../../src/index.js';
import { pick } from './game-suite.js';

/** Lays a ground under some units, in place of whatever was there. */
const withGround = (terrain, hexes, kind) => [
  ...terrain.filter(
    (laid) =>
      !hexes.includes(laid.hex) || laid.kind === 'minefield' || /bridge|pontoon/.test(laid.kind),
  ),
  ...hexes.map((hex) => ({ hex, kind })),
];

/** Loads the trains, and adds an armour breakthrough, with dice that leave the scenario's own alone. */
export function withVehicles(scenario, seed) {
  const rng = createRng(seed + 42);
  const one = (items) => pick(items, rng);
  const { units } = scenario;
  const specialRules = { ...scenario.specialRules };
  let { terrain } = scenario;
  if (rng.int(8) === 0) specialRules.resupply = false;
  if (rng.int(4) === 0) {
    specialRules.armourBreakthrough = one([['allies'], ['axis'], ['allies', 'axis']]).map(
      (side) => ({
        side,
        unit: { type: one(['armour', 'elite-armour', 'tiger', 'half-track', 'tank-destroyer']) },
        count: 1 + rng.int(3),
        cannotExit: rng.int(2) === 0,
      }),
    );
  }
  const cars = units.filter(({ type }) => type === 'train' || type === 'wagon');
  if (cars.length > 0 && rng.int(2) === 0) {
    specialRules.supplyTrain = [...cars, one(cars)].map(({ hex }) => ({
      hex,
      unit: { type: one(['infantry', 'armour', 'supply-truck', 'patrol-car']) },
    }));
    const engines = cars.filter(({ type }) => type === 'train').map(({ hex }) => hex);
    terrain = withGround(terrain, engines, 'rail-station');
  }
  if (specialRules.airRules && units.some(({ type }) => type === 'aircraft-carrier')) {
    const { allies, axis } = specialRules.airRules.aircraft;
    const aircraft = { allies: [...allies, 'corsair'], axis: [...axis, 'zero'] };
    specialRules.airRules = { ...specialRules.airRules, aircraft };
  }
  return { ...scenario, terrain, specialRules };
}
