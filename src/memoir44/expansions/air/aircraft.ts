import table from '../../../../data/memoir44/expansions/air-rules.json';
import { NOWHERE, type Hex } from '../../../core/hex.js';
import type { RuleId } from '../../events.js';
import { emit, type Field } from '../../rules/field.js';
import { defineMark } from '../../rules/mark.js';
import { usesAirRules } from '../../scenario/add-ons.js';
import type { Scenario } from '../../scenario/scenario.js';
import { enemyOf, type Side } from '../../side.js';
import { isOnBoard, unitAt, type Position, type Unit } from '../../state.js';
import { addMedals, scoreKill } from '../../turn/medals.js';
import { relocate } from '../../turn/units.js';
import type { AircraftModel } from '../../unit-types.js';

export const AIR_RULES_ID = 'air-rules';

export const MISSIONS = [
  'strafing',
  'interdiction',
  'support',
  'recon',
  'rescue',
  'kamikaze',
] as const;
/** One of an aircraft's special actions. */
export type Mission = (typeof MISSIONS)[number];

const FLEETS = table.fleets as Readonly<Record<string, readonly AircraftModel[]>>;
const MISSIONS_BY_MODEL = table.missions as Readonly<Record<AircraftModel, readonly Mission[]>>;

/** An aircraft in flight has a hex, but is not its occupant. */
export const airborne = defineMark('airborne', (is) => is.boolean);

export const isAircraft = (unit: Unit): boolean => unit.type === 'aircraft';

export const isAirborne = (unit: Unit): boolean => isOnBoard(unit) && airborne.get(unit) === true;

export const airborneOf = (state: Position, side: Side): Unit | undefined =>
  state.units.find((unit) => unit.side === side && isAirborne(unit));

/** All that a side has in the air: more than one only where a rule lifts the limit. */
export const allAirborne = (state: Position, side: Side): Unit[] =>
  state.units.filter((unit) => unit.side === side && isAirborne(unit));

/** The aircraft that a side may send. */
export function fleetOf(
  { specialRules, sides, front }: Scenario,
  side: Side,
): readonly AircraftModel[] {
  const { nation } = sides[side];
  const own = nation && (FLEETS[`${nation}-${front}`] ?? FLEETS[nation]);
  return specialRules?.airRules?.aircraft?.[side] ?? (own || FLEETS[side]!);
}

export const modelOf = ({ scenario }: Position, { traits, side }: Unit): AircraftModel =>
  traits.model ?? fleetOf(scenario, side)[0] ?? FLEETS[side]![0]!;

export const flies = (model: AircraftModel, mission: Mission): boolean =>
  MISSIONS_BY_MODEL[model].includes(mission);

/** Every model that can appear in a scenario. */
export const modelsIn = (scenario: Scenario): AircraftModel[] =>
  usesAirRules(scenario)
    ? [
        ...fleetOf(scenario, 'allies'),
        ...fleetOf(scenario, 'axis'),
        ...scenario.units.flatMap(({ model }) => model ?? []),
      ]
    : [];

/** The units of a side that stand next to a hex, aircraft left out. */
export const groundUnitsAround = ({ board, state }: Field, hex: Hex, side: Side): Unit[] =>
  board.neighbours[hex]!.flatMap((next) => {
    const unit = unitAt(state, next);
    return unit?.side === side && !isAircraft(unit) ? [unit] : [];
  });

/** Takes a unit off the board unharmed. */
export function withdraw(field: Field, unit: Unit, rule: RuleId = AIR_RULES_ID): void {
  emit(field, { type: 'left-board', unit: unit.id, hex: unit.hex, rule });
  relocate(field, unit, NOWHERE);
  addMedals(field, unit.side, 0);
}

/** Destroys an aircraft, whose medal is not a given as other units' is. */
export function destroyAircraft(field: Field, aircraft: Unit, cause: string, medals: number): void {
  const { id: unit, hex, figures } = aircraft;
  emit<{ cause: string }>(field, {
    type: 'figures-lost',
    unit,
    hex,
    figures,
    cause,
    rule: AIR_RULES_ID,
  });
  emit(field, { type: 'eliminated', unit, hex });
  aircraft.figures = 0;
  relocate(field, aircraft, NOWHERE);
  scoreKill(field, enemyOf(aircraft.side), medals);
}

/** Whether some aircraft of a scenario has a special action. */
export const mayFly = (scenario: Scenario, mission: Mission): boolean =>
  modelsIn(scenario).some((model) => flies(model, mission));
