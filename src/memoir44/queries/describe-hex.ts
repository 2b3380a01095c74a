import { sameJson } from '../../core/commit.js';
import { NOWHERE, type Hex } from '../../core/hex.js';
import { makeHexName, SECTIONS } from '../board/board.js';
import { makeGround, makeLandscape } from '../board/ground.js';
import { groundAt } from '../board/landscape.js';
import { NO_LIMIT } from '../board/terrain.js';
import type { Catalogue } from '../game/catalogue.js';
import { actorWith, isInSection, type Field, type Ordered } from '../rules/field.js';
import { enemyOf, type Side } from '../side.js';
import { NOBODY, unitAt, type Position, type Unit } from '../state.js';
import { makeAttack } from '../turn/attack.js';
import { addUnit } from '../turn/units.js';
import type { HexDescription, HexEffects, HexStep } from './descriptions.js';
import { bySide, notesFrom, scratchFor, withChanges } from './facts.js';
import { requireHex } from './hexes.js';

type Ground = keyof HexDescription['effects'];

/** A hex, and the next two in a line from it. */
type Row = readonly [Hex, Hex, Hex];

/** The hex amid open ground, amid its own kind, and where it really is. */
type Boards = Readonly<Record<'open' | 'level' | 'real', Field>>;

/** An empty board with that hex's terrain on `hexes` alone, so that only its own effects show. */
function alone(field: Field, hex: Hex, hexes = [hex]): Field {
  const { state, land, board, tables } = field;
  const open = makeGround([], tables.terrain);
  for (const unit of state.units) unit.hex = NOWHERE;
  state.occupants.fill(NOBODY);
  state.command = null;
  const ground = land.ground.map((_, at) => (hexes.includes(at) ? land.ground[hex]! : open));
  return {
    ...field,
    state: {
      ...state,
      terrain: state.terrain.map((_, at) => (hexes.includes(at) ? state.terrain[hex]! : [])),
    },
    land: makeLandscape(board, ground),
  };
}

/** A plain unit on a hex, which occupies nothing, so that several can stand there in turn. */
function standIn(field: Field, type: Ground, hex: Hex, side = field.state.active): Unit {
  const unit = addUnit(field, side, { type }, NOWHERE);
  unit.hex = hex;
  return unit;
}

const ordered = (field: Field, unit: Unit): Ordered =>
  actorWith(field, unit, field.rules.makeOrder(field, unit, null));

function stepInto(field: Field, unit: Unit, hex: Hex): HexStep {
  const [{ rules }, mover] = [field, ordered(field, unit)];
  return {
    entry: rules.entry(mover, unit.hex, hex),
    cost: rules.stepCost(mover, unit.hex, hex),
    bonus: rules.stepBonus(mover, unit.hex, hex),
  };
}

/** Puts the seams' questions with stand-ins of one class, on the hex and on two in its row. */
function effectsOn({ open, level, real }: Boards, type: Ground, [hex, near, far]: Row): HexEffects {
  const enemy = enemyOf(open.state.active);
  const [own, outsider, defender] = [
    standIn(open, type, hex),
    standIn(open, type, near),
    standIn(open, 'infantry', hex),
  ];
  const [assailant, firer] = [near, far].map((at) => standIn(open, type, at, enemy));
  const [neighbour, distant] = [near, far].map((at) => standIn(open, 'infantry', at, enemy));
  const effects = withChanges(open, (field) => {
    const { rules } = field;
    const [inside, outside] = [ordered(field, own), ordered(field, outsider)];
    const attack = (by?: Unit, on?: Unit) => makeAttack(field, 'battle', ordered(field, by!), on!);
    const assault = attack(assailant, defender);
    const arrived = { ...inside.order, start: far, previous: near, spent: 2 };
    return {
      ...stepInto(field, outsider, hex),
      limitIn: rules.stepLimit(outside, near, hex, NO_LIMIT),
      limitOut: rules.moveAllowance(inside) && rules.stepLimit(inside, hex, near, NO_LIMIT),
      retreatInto: rules.mayRetreat(outside, near, hex),
      battlesFrom: rules.battlesFromHex(inside),
      battlesOnEntry: rules.battlesOnEntry({ ...inside, order: arrived }),
      battlesOnLeaving: groundAt(field, hex).battleOnLeaving[inside.arm],
      penalty: rules.penalty(attack(own, neighbour)),
      firesOut: !rules.attackBan(attack(own, distant)),
      protection: rules.protection(assault),
      hitOn: rules.hitFaces(assault),
      firesIn: !rules.attackBan(attack(firer, defender)),
      flags: rules.ignorableFlags(attack(neighbour, own)),
    };
  });
  const usual = stepInto(open, outsider, hex);
  const approaches = open.board.neighbours[hex]!.flatMap((from) => {
    const unit = standIn(real, type, from);
    return sameJson(stepInto(real, unit, hex), usual)
      ? []
      : {
          from: makeHexName(real.board, from),
          ...withChanges(real, (under) => stepInto(under, unit, hex)),
        };
  });
  const onLevel = makeAttack(level, 'battle', ordered(level, assailant!), defender);
  return { ...effects, protectionOnLevel: level.rules.protection(onLevel), approaches };
}

export function describeHex(
  catalogue: Catalogue,
  position: Position,
  hex: Hex,
  mover?: Side,
): HexDescription {
  requireHex(position, hex);
  const real = scratchFor(catalogue, position, mover);
  const { state, board } = real;
  const unit = unitAt(state, hex);
  const side = (state.active = mover ?? unit?.side ?? state.active);
  const notes = notesFrom(real, (describe) => describe.hex?.(real, hex));
  const field = alone(real, hex);
  const way = board.row[hex + 2] === board.row[hex] ? 1 : -1;
  const [near, far] = [hex + way, hex + 2 * way];
  const level = alone(real, hex, [hex, near, far]);
  const effects = (type: Ground) => effectsOn({ open: field, level, real }, type, [hex, near, far]);
  return {
    kind: 'hex',
    hex,
    name: makeHexName(board, hex),
    side,
    sections: bySide((namer) => SECTIONS.filter((own) => isInSection(real, hex, own, namer))),
    neighbours: [...board.neighbours[hex]!],
    terrain: state.terrain[hex]!,
    unit: unit && unit.id,
    objectives: real.plan.objectives.flatMap(({ hexes }, i) => (hexes.includes(hex) ? i : [])),
    height: groundAt(field, hex).height,
    ...withChanges(field, (under) => ({
      blocksSight: under.rules.terrainObstructs(under, hex, near, far),
    })),
    blocksSightOnLevel: level.rules.terrainObstructs(level, hex, near, far),
    effects: {
      infantry: effects('infantry'),
      armour: effects('armour'),
      artillery: effects('artillery'),
    },
    notes,
  };
}
