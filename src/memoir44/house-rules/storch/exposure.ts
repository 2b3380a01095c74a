import type { Hex } from '../../../core/hex.js';
import type { Face } from '../../dice.js';
import { setAirborne } from '../../expansions/air/air-rules/flight.js';
import { airborneOf, isAirborne } from '../../expansions/air/aircraft.js';
import { refusal } from '../../refusals.js';
import { emit, schedule, type Field } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import type { Amend } from '../../rules/rule.js';
import type { Side } from '../../side.js';
import { isOnBoard, type Unit, type UnitId } from '../../state.js';
import type { Attack } from '../../turn/attack.js';
import { isIrresistible } from '../../turn/retreat.js';
import { removeFigures } from '../../turn/units.js';
import { isStorch, STORCH, storchOn } from './aircraft.js';
import type { StorchTerms } from './rule.js';

export type RiseAction = {
  /** Chooses the hex over which a Storch rises when a flag drives it off the ground. */
  type: 'rise';
  /** An adjacent hex. */
  to: Hex;
};

export interface Rise {
  readonly type: 'rise';
  readonly side: Side;
  readonly unit: UnitId;
}

const BOARDING = refusal<StorchTerms>(
  'target-boarding',
  'Attack the infantry that is boarding: its dice count against the aircraft too',
);

/** The Storch that the target of an attack is boarding. */
function boarded({ field, target, to }: Attack): Unit | undefined {
  return target.profile.class === 'infantry' ? storchOn(field.state, to) : undefined;
}

const isAtStorch = ({ field, target }: Attack): boolean => isStorch(field.state, target.unit);

const without = (faces: readonly Face[], face: Face | undefined): readonly Face[] =>
  face && faces.includes(face) ? faces.toSpliced(faces.indexOf(face), 1) : faces;

/** The die that destroys the aircraft. The earlier face in the list is used first. */
const fatalFace = (faces: readonly Face[], destroyedBy: readonly Face[]): Face | undefined =>
  destroyedBy.find((face) => faces.includes(face));

function roomToRise({ board, state }: Field, aircraft: Unit): Hex[] {
  if (!isOnBoard(aircraft) || isAirborne(aircraft) || airborneOf(state, aircraft.side)) return [];
  return board.neighbours[aircraft.hex]!.filter(
    (hex) => !state.units.some((unit) => unit.hex === hex),
  );
}

export const riseHandler = defineHandler<Rise, StorchTerms>({
  type: 'rise',
  fields: (is) => ({ side: is.side, unit: is.unit }),
  options(field, { unit }, out) {
    for (const to of roomToRise(field, field.state.units[unit]!)) out.push({ type: 'rise', to });
  },
  perform(field, { unit }, action) {
    if (action.type !== 'rise') return;
    const aircraft = field.state.units[unit]!;
    setAirborne(field, aircraft, true);
    emit(field, {
      type: 'moved',
      unit,
      from: aircraft.hex,
      to: action.to,
      how: 'retreat',
      rule: STORCH,
    });
    aircraft.hex = action.to;
  },
  refuse: (_field, _pending, action) =>
    action.type === 'rise'
      ? refusal<StorchTerms>('cannot-rise', 'The aircraft rises over an empty, adjacent hex')
      : null,
});

/** A Storch on the ground falls to a grenade or a star, and is driven off by a flag. */
export const exposure: Amend<StorchTerms> = (below, { destroyedBy }) => ({
  attackBan(attack) {
    const { field, target, to } = attack;
    const shares =
      isAtStorch(attack) &&
      !isAirborne(target.unit) &&
      field.state.occupants[to] !== target.unit.id;
    return shares ? BOARDING : below.attackBan(attack);
  },

  hitFaces: (attack) => (isAtStorch(attack) ? destroyedBy : below.hitFaces(attack)),

  hits: (attack, faces) =>
    below.hits(attack, boarded(attack) ? without(faces, fatalFace(faces, destroyedBy)) : faces),

  // The first flag is the aircraft's.
  voidFlags: (attack) => below.voidFlags(attack) + (boarded(attack) ? 1 : 0),

  ignorableFlags: (attack) => below.ignorableFlags(attack) + (boarded(attack) ? 1 : 0),

  applyRoll(attack, faces) {
    const { field, target } = attack;
    const aircraft = isAtStorch(attack) ? target.unit : boarded(attack);
    if (!aircraft) return below.applyRoll(attack, faces);
    const fatal = aircraft === target.unit ? undefined : fatalFace(faces, destroyedBy);
    if (fatal) removeFigures(field, aircraft, aircraft.figures, { cause: 'hit', rule: STORCH });
    if (field.state.outcome) return;
    // The seams above set nothing aside once the aircraft is gone, and no flag of a Barrage.
    const rest = without(faces, fatal);
    below.applyRoll(attack, fatal || isIrresistible(attack) ? without(rest, 'flag') : rest);
    if (faces.includes('flag'))
      schedule<Rise>(field, { type: 'rise', side: aircraft.side, unit: aircraft.id });
  },
});
