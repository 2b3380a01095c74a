import table from '../../../../../data/memoir44/expansions/air-rules.json';
import { distance, type Hex } from '../../../../core/hex.js';
import type { Action } from '../../../actions.js';
import { CARDS } from '../../../cards.js';
import type { Face } from '../../../dice.js';
import { refusal } from '../../../refusals.js';
import { emit, schedule, scheduleBefore, type Field } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule } from '../../../rules/rule.js';
import { enemyOf, type Side } from '../../../side.js';
import { isOnBoard, unitAt, type Pending, type Unit, type UnitId } from '../../../state.js';
import { makeAttack, type Attack } from '../../../turn/attack.js';
import { BATTLES, resolveAttack } from '../../../turn/battle.js';
import { targetBan, withFace } from '../../../turn/fire.js';
import { scoreKill } from '../../../turn/medals.js';
import { removeFigures } from '../../../turn/units.js';
import type { CamouflageTerms } from '../../special/camouflage/rule.js';
import { isCamouflaged } from '../../special/camouflage/tokens.js';
import type { Flight, FlightSeams, Flying } from '../air-rules/rule.js';
import { aircraftOrders, flightOf, flightSeams, isClear } from '../air-rules/flight.js';
import {
  flies,
  groundUnitsAround,
  isAirborne,
  isAircraft,
  MISSIONS,
  modelOf,
  withdraw,
  type Mission,
} from '../aircraft.js';
import { pinnable } from '../interdiction/rule.js';
import { missionSeams } from './seams.js';
import { isWheeled } from '../../units/vehicles/kinds.js';

/** Ends a flight with a special action, which is resolved before the ground battles. */
export type MissionAction =
  | {
      /** Ends a flight by strafing the enemy units along a part of it. */
      type: 'strafe';
      /** The first hex of the run. */
      hex: Hex;
      /** The last hex of the run. */
      to: Hex;
    }
  | {
      /** Ends a flight by pinning the adjacent enemies until the side's next turn. */
      type: 'interdict';
    }
  | {
      /** Ends a flight by denying the adjacent enemies their cover in close assault this turn. */
      type: 'support';
    }
  | {
      /** Ends a flight with a reconnaissance: next to an enemy, draws two cards and keeps one. */
      type: 'reconnoitre';
    }
  | {
      /** Ends a flight by leaving the board with a unit, unharmed. */
      type: 'rescue';
      /** Adjacent friendly infantry of one figure. */
      target: UnitId;
    }
  | {
      /** Ends a flight by crashing onto the enemy unit below. */
      type: 'kamikaze';
    };

const id = 'air-missions';
const UNSEEN = refusal<CamouflageTerms>('camouflaged', 'A kamikaze cannot find a camouflaged unit');

const MISSION_OF: Readonly<Record<MissionAction['type'], Mission>> = {
  strafe: 'strafing',
  interdict: 'interdiction',
  support: 'support',
  reconnoitre: 'recon',
  rescue: 'rescue',
  kamikaze: 'kamikaze',
};

const isMission = (action: Action<MissionAction>): action is MissionAction =>
  Object.hasOwn(MISSION_OF, action.type);

/** The special action that an aircraft's order has carried out. */
const flownMission = defineMark('mission', (is) => is.oneOf(MISSIONS));

/** A special action that is declared, with the units that it is aimed at. */
interface Declared {
  readonly type: 'mission';
  readonly mission: Mission;
  readonly unit: UnitId;
  readonly targets: readonly UnitId[];
}

interface Aimed {
  readonly type: 'strafing-run' | 'kamikaze-score';
  readonly target: UnitId;
}

function targetOn(
  { field, aircraft }: Flight,
  hex: Hex,
  kind: 'strafing' | 'kamikaze',
): Unit | null {
  const unit = unitAt(field.state, hex);
  return unit && unit.side !== aircraft.side && !targetBan(makeAttack(field, kind, null, unit))
    ? unit
    : null;
}

function addStrafingRuns(flight: Flight, out: Action<MissionAction>[]): void {
  const { path } = flight;
  const aimed = path.filter((hex) => targetOn(flight, hex, 'strafing'));
  for (const hex of aimed) {
    for (const to of aimed) {
      const gap = path.indexOf(to) - path.indexOf(hex);
      if (gap >= 0 && gap < table.strafing.hexes) out.push({ type: 'strafe', hex, to });
    }
  }
}

function addMissions(flight: Flight, out: Action<MissionAction>[]): void {
  const { field, aircraft, order, path } = flight;
  const hex = path.at(-1)!;
  const can = (mission: Mission): boolean =>
    order.mayBattle && flies(modelOf(field.state, aircraft), mission);
  if (can('kamikaze') && targetOn(flight, hex, 'kamikaze')) out.push({ type: 'kamikaze' });
  if (!isClear(flight)) return;
  const enemy = enemyOf(aircraft.side);
  if (can('strafing')) addStrafingRuns(flight, out);
  // Even with nobody to pin, it stops those who come near.
  if (can('interdiction')) out.push({ type: 'interdict' });
  if (can('support') && groundUnitsAround(field, hex, enemy).length > 0)
    out.push({ type: 'support' });
  if (can('recon') && missionSeams.of(field).observable(field, hex, enemy).length > 0)
    out.push({ type: 'reconnoitre' });
  if (!can('rescue')) return;
  for (const unit of groundUnitsAround(field, hex, aircraft.side)) {
    const infantry = field.rules.profile(field, unit).class === 'infantry' && !isWheeled(unit);
    if (infantry && unit.figures === 1) out.push({ type: 'rescue', target: unit.id });
  }
}

function targetsOf(flight: Flight, action: MissionAction): UnitId[] {
  const { path } = flight;
  if (action.type === 'rescue') return [action.target];
  if (action.type === 'kamikaze') return [targetOn(flight, path.at(-1)!, 'kamikaze')!.id];
  if (action.type !== 'strafe') return [];
  const run = path.slice(path.indexOf(action.hex), path.indexOf(action.to) + 1);
  return run.flatMap((hex) => targetOn(flight, hex, 'strafing')?.id ?? []);
}

export interface MissionSeams {
  /** Resolves a ground interdiction on the units that it pins. */
  interdict: (field: Field, aircraft: Unit, units: readonly Unit[]) => void;
  /** Whether that counts as an attack on them. */
  interdictionAttacks: (field: Field) => boolean;
  /** The units of a side that an aircraft over a hex can reconnoitre. */
  observable: (field: Field, hex: Hex, side: Side) => Unit[];
  /** Runs when an aircraft reconnoitres. */
  reconnoitre: (field: Field, aircraft: Unit) => void;
}

function attacksOfMission(field: Field, flying: Pending, action: MissionAction): Attack[] {
  const kind = action.type === 'strafe' ? 'strafing' : 'kamikaze';
  const targets = targetsOf(flightOf(field, flying as Flying)!, action);
  return targets.map((target) => makeAttack(field, kind, null, field.state.units[target]!));
}

function carryOut(field: Field, { mission, unit, targets }: Declared): void {
  const { state } = field;
  const aircraft = state.units[unit]!;
  const order = aircraftOrders(state).find((given) => given.unit === unit);
  if (!order || !isAirborne(aircraft)) return;
  const { hex, side } = aircraft;
  const [first] = targets.map((target) => state.units[target]!).filter(isOnBoard);
  flownMission.set(order, mission);
  emit<AirMissionsTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect: mission,
    side,
    unit,
    hex,
  });
  if (mission === 'strafing') {
    for (const target of targets.toReversed())
      schedule<Aimed>(field, { type: 'strafing-run', target });
  } else if (mission === 'interdiction') {
    missionSeams.of(field).interdict(field, aircraft, pinnable(field, aircraft));
  } else if (mission === 'recon') {
    missionSeams.of(field).reconnoitre(field, aircraft);
  } else if (mission === 'rescue' && first && distance(field.board, hex, first.hex) === 1) {
    flightSeams.of(field).sendHome(field, aircraft);
    withdraw(field, first, id);
  } else if (mission === 'kamikaze' && first) {
    flightSeams.of(field).loseAircraft(field, aircraft, 'kamikaze', 0);
    schedule<Aimed>(field, { type: 'kamikaze-score', target: first.id });
    resolveAttack(makeAttack(field, 'kamikaze', null, first));
  }
}

const aimedStep = (type: Aimed['type'], run: (field: Field, target: Unit) => void) =>
  defineHandler<Aimed, AirMissionsTerms>({
    type,
    fields: (is) => ({ target: is.unit }),
    run(field, { target }) {
      const unit = field.state.units[target]!;
      if (isOnBoard(unit)) run(field, unit);
    },
  });

/** The aircraft that have flown this mission this turn. */
const aircraftOn = ({ state }: Field, mission: Mission): Unit[] =>
  aircraftOrders(state)
    .filter((order) => flownMission.get(order) === mission)
    .map(({ unit }) => state.units[unit]!);

const isDirectHit = ({ kind }: Attack, faces: readonly Face[]): boolean =>
  kind === 'kamikaze' && faces.includes('grenade');

export interface AirMissionsTerms {
  action: MissionAction;
  refusal: 'mission-not-possible';
  effect: 'interdiction' | 'kamikaze' | 'recon' | 'rescue' | 'strafing' | 'support';
  cause: 'kamikaze';
  notes: { mission: Mission };
  /** @internal */
  seams: FlightSeams<Action<MissionAction>>;
}

/** The six special actions of aircraft. */
export const airMissions = makeRule<AirMissionsTerms>({
  id,
  asks: [missionSeams, flightSeams],
  actions: {
    strafe: { hex: 'hex', to: 'hex' },
    interdict: {},
    support: {},
    reconnoitre: {},
    rescue: { target: 'unit' },
    kamikaze: {},
  },
  marks: [flownMission],
  describe: {
    unit: ({ field, unit }) => ({
      mission: isAircraft(unit) && MISSIONS.filter((one) => flies(modelOf(field.state, unit), one)),
    }),
  },
  attacks: { strafe: attacksOfMission, kamikaze: attacksOfMission },
  handlers: [
    defineHandler<Declared, AirMissionsTerms>({
      type: 'mission',
      fields: (is) => ({ mission: is.oneOf(MISSIONS), unit: is.unit, targets: is.listOf(is.unit) }),
      run: carryOut,
    }),
    aimedStep('strafing-run', (field, target) =>
      resolveAttack(makeAttack(field, 'strafing', null, target)),
    ),
    aimedStep('kamikaze-score', (field, survivor) => scoreKill(field, survivor.side, 1)),
  ],
  amend: (below) => ({
    flightEndings(flight, out) {
      below.flightEndings(flight, out);
      addMissions(flight, out);
    },

    endFlight(flight, action) {
      if (!isMission(action)) return below.endFlight(flight, action);
      const declared = {
        mission: MISSION_OF[action.type],
        unit: flight.aircraft.id,
        targets: targetsOf(flight, action),
      };
      scheduleBefore<Declared>(flight.field, BATTLES.type, { type: 'mission', ...declared });
    },

    refuse: (field, action) =>
      isMission(action)
        ? refusal<AirMissionsTerms>(
            'mission-not-possible',
            'No aircraft can end its flight with that action now',
          )
        : below.refuse(field, action),

    attackBan: (attack) =>
      attack.kind === 'kamikaze' && isCamouflaged(attack.target.unit)
        ? UNSEEN
        : below.attackBan(attack),

    baseDice(attack) {
      if (attack.kind === 'strafing') return table.strafing.dice;
      return attack.kind === 'kamikaze' ? table.kamikazeDice : below.baseDice(attack);
    },

    bonus(attack) {
      const card = attack.kind === 'strafing' && aircraftOrders(attack.field.state)[0]?.card;
      return below.bonus(attack) + (card === 'their-finest-hour' ? CARDS[card].bonus : 0);
    },

    hitFaces(attack) {
      const faces = below.hitFaces(attack);
      return attack.kind === 'strafing' || attack.kind === 'kamikaze'
        ? withFace(faces, 'star')
        : faces;
    },

    destroys: (attack, faces) => isDirectHit(attack, faces) || below.destroys(attack, faces),

    applyRoll(attack, faces) {
      if (!isDirectHit(attack, faces)) return below.applyRoll(attack, faces);
      const unit = attack.field.rules.bearer(attack.field, attack.target.unit);
      removeFigures(attack.field, unit, unit.figures, { cause: 'kamikaze', rule: id });
    },

    protection(attack) {
      const { field, side, range, to } = attack;
      const supported =
        range === 1 &&
        aircraftOn(field, 'support').some(
          (aircraft) => aircraft.side === side && distance(field.board, aircraft.hex, to) === 1,
        );
      return supported ? 0 : below.protection(attack);
    },

    scouts: (field) => below.scouts(field) || aircraftOn(field, 'recon').length > 0,
  }),
});
