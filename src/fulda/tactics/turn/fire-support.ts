import { refusal } from '../../../core/errors.js';
import type { Hex } from '../../../core/hex.js';
import { rollD10 } from '../../campaign/dice.js';
import type { Side } from '../../side.js';
import type { Action } from '../actions.js';
import type { PendingOf } from '../pending.js';
import { lookEverywhere } from '../rules/contact.js';
import { noteImpact, strikeArea } from '../rules/effects.js';
import {
  DECLINE,
  emit,
  entryOf,
  hasTrait,
  isOutdoors,
  locationOf,
  schedule,
  sidesInOrder,
  whereIs,
  type Field,
  type Handler,
} from '../rules/field.js';
import { SUPPORT_KINDS, type SupportKind } from '../scenario/values.js';
import { campOf, NONE, type Block, type SupportRequest } from '../state.js';
import { cellsWithin, driftCell, placesWithin } from '../town/measure.js';
import { NO_PLACE } from '../town/town.js';

/** The kinds of 3D action that a side may still request this turn. */
function kindsLeft({ state, plan }: Field, side: Side): SupportKind[] {
  const { requests, supportUsed } = campOf(state, side);
  return SUPPORT_KINDS.filter((kind) => {
    const { uses = 0, perTurn = 0 } = plan.support[side][kind] ?? {};
    const asked = requests.filter((request) => request.kind === kind).length;
    return asked < perTurn && asked + supportUsed.filter((used) => used === kind).length < uses;
  });
}

const isObserver = (field: Field, block: Block | undefined): boolean =>
  block !== undefined && hasTrait(field, block, 'fire-observer');

/** Whether the blocks are still to be set up, so that requests need no caller. */
const isOpening = ({ state }: Field): boolean =>
  state.pending.some(({ type }) => type === 'deploy');

function addCalls(field: Field, side: Side, out: Action[]): void {
  const kinds = kindsLeft(field, side);
  if (isOpening(field))
    return void out.push(
      ...kinds.map((kind) => ({ type: 'call-support', block: NONE, kind }) as const),
    );
  const { requests } = campOf(field.state, side);
  for (const block of field.state.blocks) {
    if (
      block.side !== side ||
      whereIs(field, block) === NO_PLACE ||
      requests.some(({ caller }) => caller === block.id)
    )
      continue;
    const { role } = entryOf(field, block);
    for (const kind of kinds) {
      const leads = (role === 'leader' || role === 'commander') && kind !== 'air-strike';
      if (leads || isObserver(field, block))
        out.push({ type: 'call-support', block: block.id, kind });
    }
  }
}

function cellsInReach(field: Field, caller: Block | undefined): Hex[] {
  const { town, values } = field;
  const place = caller ? whereIs(field, caller) : NO_PLACE;
  if (place === NO_PLACE)
    return town.placeAt.flatMap((covering, cell) => (covering === NO_PLACE ? [] : cell));
  return cellsWithin(
    town,
    locationOf(field, place).anchor,
    values.supportRange[isObserver(field, caller) ? 'observer' : 'leader'],
  );
}

const CANNOT_CALL = refusal(
  'cannot-call',
  'That needs a leader or an observer that has made no request, and a 3D action left that it may call',
);
const OUT_OF_REACH = refusal(
  'out-of-reach',
  "The target must be a cell of the map within the caller's range",
);

export const requestHandler: Handler<PendingOf<'request-support'>> = {
  waits: (field, { side }) => kindsLeft(field, side).length > 0,
  options(field, { side }, out) {
    const { calling } = campOf(field.state, side);
    if (calling)
      for (const cell of cellsInReach(field, field.state.blocks[calling.caller]))
        out.push({ type: 'aim-support', cell });
    else addCalls(field, side, out);
    if (!calling) out.push(DECLINE);
  },
  perform(field, pending, action) {
    const { side } = pending;
    const camp = campOf(field.state, side);
    if (action.type === 'call-support') {
      camp.calling = { kind: action.kind, caller: action.block };
    } else if (action.type === 'aim-support') {
      const { kind, caller } = camp.calling!;
      camp.requests = [...camp.requests, { kind, cell: action.cell, caller }];
      camp.calling = null;
      emit(field, { type: 'support-requested', side, kind });
    }
    if (action.type !== 'decline') schedule(field, pending);
  },
  refuse({ state }, { side }, action) {
    if (campOf(state, side).calling) return action.type === 'aim-support' ? OUT_OF_REACH : null;
    return action.type === 'call-support' ? CANNOT_CALL : null;
  },
};

/** Cancels a request, which keeps its use. */
export function cancelRequest(field: Field, side: Side, request: SupportRequest): void {
  const camp = campOf(field.state, side);
  camp.requests = camp.requests.filter((other) => other !== request);
  emit(field, { type: 'support-cancelled', side, kind: request.kind });
}

const requestOf = (
  { state }: Field,
  { side, request }: PendingOf<'adjust-support'>,
): SupportRequest | undefined => campOf(state, side).requests[request];

export const adjustHandler: Handler<PendingOf<'adjust-support'>> = {
  waits: (field, pending) => requestOf(field, pending) !== undefined,
  options(field, pending, out) {
    for (const cell of cellsWithin(field.town, requestOf(field, pending)!.cell, 1))
      out.push({ type: 'aim-support', cell });
    out.push({ type: 'cancel-support' });
  },
  perform(field, pending, action) {
    const camp = campOf(field.state, pending.side);
    const request = requestOf(field, pending)!;
    if (action.type === 'aim-support')
      camp.requests = camp.requests.with(pending.request, { ...request, cell: action.cell });
    else cancelRequest(field, pending.side, request);
  },
  refuse: (_field, _pending, action) =>
    action.type === 'aim-support'
      ? refusal('shift-too-far', 'A target may be shifted by 1 EP at most')
      : null,
};

function drifted(field: Field, { cell, caller }: SupportRequest): Hex {
  if (isObserver(field, field.state.blocks[caller])) return cell;
  const roll = rollD10(field.rng);
  const drifts = roll <= field.values.driftsOn;
  emit(field, {
    type: 'test',
    test: 'drift',
    place: field.town.placeAt[cell]!,
    roll,
    passed: !drifts,
  });
  return drifts ? driftCell(field.town, cell, roll) : cell;
}

function land(field: Field, side: Side, request: SupportRequest): void {
  const { state, town, values } = field;
  const { kind } = request;
  const cell = drifted(field, request);
  const outdoors = (radius: number): number[] =>
    placesWithin(town, cell, radius).filter((place) => isOutdoors(field, place));
  emit(field, { type: 'support-landed', side, kind, cell });
  noteImpact(field, side, cell);
  if (kind === 'smoke')
    state.smoke = [...new Set([...state.smoke, ...outdoors(values.smokeRadius)])];
  else if (kind === 'flare')
    state.lit = [...new Set([...state.lit, ...outdoors(values.flareRadius)])];
  else strikeArea(field, placesWithin(town, cell, values.effects[kind].radius), kind, side);
}

export const landHandler: Handler<PendingOf<'land-support'>> = {
  run(field) {
    for (const side of sidesInOrder(field)) {
      const camp = campOf(field.state, side);
      if (camp.requests.length === 0) continue;
      for (const request of camp.requests) land(field, side, request);
      camp.supportUsed = [...camp.supportUsed, ...camp.requests.map(({ kind }) => kind)];
      camp.requests = [];
      lookEverywhere(field);
    }
  },
};
