import { HexfrontError } from '../../../core/errors.js';
import { BOOKLET } from '../../campaign/scenarios.js';
import { SIDES, type Side } from '../../side.js';
import { isDecision, listActions } from '../decisions.js';
import { blockAt, entryOf, isDummy, isOnMap, type Field } from '../rules/field.js';
import { campOf, NONE, type Block } from '../state.js';

function demand(holds: boolean, fault: string, place: string): void {
  if (!holds) throw new HexfrontError('invalid-save', fault, `progress.${place}`);
}

function checkBlock(field: Field, block: Block, id: number): void {
  const { state, plan } = field;
  const place = `blocks[${id}]`;
  demand(
    block.id === id && block.side === entryOf(field, block).side,
    'The block is not the one of the order of battle',
    place,
  );
  const force = isDummy(field, block)
    ? block.force === NONE
    : plan.forces[block.force]?.side === block.side;
  demand(force, 'The block is in no force of its side', `${place}.force`);
  demand(
    isOnMap(block) === (block.status === 'on-map'),
    'Only a block on the map has a place',
    `${place}.place`,
  );
  demand(
    (block.osl === 0) === (block.status === 'eliminated'),
    'Only an eliminated block has no OSL',
    `${place}.osl`,
  );
  const carrier = state.blocks[block.carrier];
  const carried = carrier?.side === block.side && carrier.status !== 'aboard';
  demand(
    block.status === 'aboard' ? carried : !carrier,
    'Only a block aboard has a carrier, of its own side',
    `${place}.carrier`,
  );
  const other = isOnMap(block) ? blockAt(field, block.place, block) : null;
  const active = campOf(state, block.side).activation?.block;
  demand(
    !other || (other.side === block.side && (active === id || active === other.id)),
    'Two blocks are on one place',
    `${place}.place`,
  );
}

function checkCamp(field: Field, side: Side): void {
  const { state, plan } = field;
  const { impulse, activation, hand, discards, objectives } = campOf(state, side);
  const place = `camps.${side}`;
  const begun = state.pending.some(
    (entry) => entry.type === 'impulse' && entry.side === side && entry.begun,
  );
  demand(
    begun === (impulse !== null),
    'The impulse is not the one that is pending',
    `${place}.impulse`,
  );
  const active = activation && state.blocks[activation.block]!;
  demand(
    !active || (begun && active.side === side && active.osl > 0),
    'That block cannot be active',
    `${place}.activation`,
  );
  demand(
    new Set([...hand, ...discards]).size === hand.length + discards.length,
    'A card is there twice',
    `${place}.hand`,
  );
  const secret = plan.secretObjectives;
  const count = secret?.side === side ? secret.count : 0;
  demand(objectives.length === count, `Expected ${count} objectives`, `${place}.objectives`);
}

function checkPending(field: Field): void {
  const { pending, turn } = field.state;
  const top = pending.at(-1);
  demand(
    top !== undefined || turn === BOOKLET[field.plan.number].turns,
    'The battle has stopped before its last turn',
    'pending',
  );
  if (!top) return;
  const inTurn = pending.every(
    ({ type }, index) => (type === 'start-turn' || type === 'end-turn') === (index === 0),
  );
  demand(inTurn, 'The steps of the turn are out of order', 'pending');
  demand(
    isDecision(field, top) && listActions(field).length > 0,
    'The decision at hand has no choices',
    `pending[${pending.length - 1}]`,
  );
}

/** Throws unless the parts of a loaded state fit together. */
export function checkConsistency(field: Field): void {
  const { blocks, counters, pool, pending } = field.state;
  blocks.forEach((block, id) => checkBlock(field, block, id));
  for (const side of SIDES) checkCamp(field, side);
  const toPlace = pending.reduce(
    (sum, entry) => sum + (entry.type === 'place-counters' ? entry.left : 0),
    0,
  );
  const unknown = counters.filter(({ kind }) => kind === 'unknown');
  demand(
    unknown.length + toPlace <= pool.length,
    'The pool has too few kinds for the unknown counters',
    'pool',
  );
  demand(
    unknown.every(({ faceUp }) => !faceUp),
    'A face-up counter has a kind',
    'counters',
  );
  checkPending(field);
}
