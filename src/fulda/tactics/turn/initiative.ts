import { refusal } from '../../../core/errors.js';
import { rollD10 } from '../../campaign/dice.js';
import { COUNTER_ATTACK, nextInitiative } from '../../campaign/initiative.js';
import { enemyOf, type Side } from '../../side.js';
import type { PendingOf } from '../pending.js';
import { isNearLeader } from '../rules/command.js';
import {
  ALWAYS,
  DECLINE,
  emit,
  entryOf,
  passes,
  schedule,
  tell,
  type Field,
  type Handler,
} from '../rules/field.js';
import type { ForceId } from '../scenario/plan-types.js';
import { campOf, NONE } from '../state.js';
import { NO_PLACE } from '../town/town.js';
import { forcesOf } from './impulse.js';

export const reorganiseHandler: Handler<PendingOf<'reorganise'>> = {
  waits: ALWAYS,
  options(field, { side }, out) {
    const { transferred } = campOf(field.state, side);
    const forces = forcesOf(field, side);
    for (const block of field.state.blocks) {
      if (
        block.side !== side ||
        block.force === NONE ||
        transferred.includes(block.id) ||
        entryOf(field, block).role === 'leader'
      )
        continue;
      for (const force of forces) {
        if (force !== block.force && isNearLeader(field, block, force))
          out.push({ type: 'transfer', block: block.id, force });
      }
    }
    out.push(DECLINE);
  },
  perform(field, pending, action) {
    if (action.type !== 'transfer') return;
    const { side } = pending;
    const { block, force } = action;
    const camp = campOf(field.state, side);
    field.state.blocks[block]!.force = force;
    camp.transferred = [...camp.transferred, block];
    tell(field, side, { type: 'transferred', side, block, force });
    schedule(field, pending);
  },
  refuse: (_field, _pending, action) =>
    action.type === 'transfer'
      ? refusal(
          'cannot-transfer',
          'A block that is not a leader may change force once a turn, within command range of its new leader',
        )
      : null,
};

function release(field: Field, force: ForceId): void {
  field.state.heldBack = field.state.heldBack.filter((other) => other !== force);
  emit(field, { type: 'force-released', side: field.plan.forces[force]!.side, force });
}

/** Rolls for each force that an earlier battle has delayed. */
export function rollForDelayed(field: Field): void {
  const { state, plan } = field;
  for (const force of state.heldBack) {
    const delay = state.carryOvers.find(
      (carried) => carried.force === plan.forces[force]!.name && carried.effect === 'delayed',
    );
    if (delay?.effect !== 'delayed' || state.turn < delay.fromTurn) continue;
    if (passes(field, 'entry', NO_PLACE, delay.entersOn)) release(field, force);
  }
}

function giveInitiative(field: Field, side: Side, roll: number): void {
  field.state.initiative = side;
  emit(field, { type: 'initiative', side, roll });
  schedule(field, { type: 'choose-start', side });
}

function rollInitiative(field: Field): void {
  const roll = rollD10(field.rng);
  giveInitiative(field, nextInitiative(field.plan.number, field.state.initiative, roll), roll);
}

const reserves = ({ state, plan }: Field): ForceId[] =>
  state.heldBack.filter((force) => plan.forces[force]!.counterAttacks);

export const initiativeHandler: Handler<PendingOf<'roll-initiative'>> = {
  run(field) {
    const mayLaunch = field.state.turn >= COUNTER_ATTACK.fromTurn && reserves(field).length > 0;
    if (mayLaunch) schedule(field, { type: 'counter-attack', side: COUNTER_ATTACK.side });
    else rollInitiative(field);
  },
};

export const counterAttackHandler: Handler<PendingOf<'counter-attack'>> = {
  waits: ALWAYS,
  options: (_field, _pending, out) => void out.push({ type: 'counter-attack' }, DECLINE),
  perform(field, { side }, action) {
    if (action.type === 'decline') return rollInitiative(field);
    for (const force of reserves(field)) release(field, force);
    giveInitiative(field, side, NONE);
  },
};

export const chooseStartHandler: Handler<PendingOf<'choose-start'>> = {
  waits: ALWAYS,
  options: (_field, _pending, out) => void out.push({ type: 'go-first' }, { type: 'go-second' }),
  perform(field, { side }, action) {
    schedule(field, {
      type: 'impulse',
      side: action.type === 'go-first' ? side : enemyOf(side),
      passes: 0,
      begun: false,
    });
  },
};
