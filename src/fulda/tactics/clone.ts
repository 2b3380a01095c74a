import type { Block, Camp, State } from './state.js';

// Written out field by field: this is many times faster than any general copy.

export const cloneBlock = (block: Block): Block => ({
  id: block.id,
  side: block.side,
  quality: block.quality,
  force: block.force,
  status: block.status,
  place: block.place,
  carrier: block.carrier,
  osl: block.osl,
  revealed: block.revealed,
  completed: block.completed,
  reacted: block.reacted,
  moved: block.moved,
  fired: block.fired,
  restored: block.restored,
});

const cloneCamp = (camp: Camp): Camp => ({
  impulse: camp.impulse,
  activation: camp.activation && { ...camp.activation },
  forcesPlayed: camp.forcesPlayed,
  commanderUsed: camp.commanderUsed,
  transferred: camp.transferred,
  conditions: camp.conditions,
  hand: camp.hand,
  discards: camp.discards,
  requests: camp.requests,
  calling: camp.calling,
  supportUsed: camp.supportUsed,
  objectives: camp.objectives,
  control: camp.control,
});

const cloneWithoutRules = (state: Omit<State, 'viewer'>): State => ({
  viewer: null,
  scenario: state.scenario,
  carryOvers: state.carryOvers,
  turn: state.turn,
  initiative: state.initiative,
  heldBack: state.heldBack,
  blocks: [...state.blocks].map(cloneBlock),
  camps: { nato: cloneCamp(state.camps.nato), pact: cloneCamp(state.camps.pact) },
  counters: state.counters,
  pool: state.pool,
  exits: state.exits,
  breaches: state.breaches,
  fortified: state.fortified,
  smoke: state.smoke,
  lit: state.lit,
  control: state.control,
  tally: state.tally,
  pending: [...state.pending],
  outcome: state.outcome,
  events: [...state.events],
});

/** A copy that the rules may change. It shares the branches that they only ever replace. */
export function cloneState(state: Omit<State, 'viewer'>): State {
  const { houseRules, settings, revision } = state;
  const copy = cloneWithoutRules(state);
  if (revision !== undefined) (copy as { revision?: number }).revision = revision;
  return houseRules ? Object.assign(copy, { houseRules }, settings && { settings }) : copy;
}
