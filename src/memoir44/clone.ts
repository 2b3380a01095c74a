import type { Order, Player, Position, Unit } from './state.js';

// Written out field by field: this is many times faster than any general copy.

export const cloneUnit = (unit: Unit): Unit => ({
  id: unit.id,
  side: unit.side,
  type: unit.type,
  hex: unit.hex,
  figures: unit.figures,
  strength: unit.strength,
  traits: unit.traits,
  marks: unit.marks,
});

const cloneOrder = (order: Order): Order => ({
  unit: order.unit,
  card: order.card,
  quotas: order.quotas,
  start: order.start,
  previous: order.previous,
  spent: order.spent,
  limit: order.limit,
  halt: order.halt,
  mayMove: order.mayMove,
  mayBattle: order.mayBattle,
  mayTakeGround: order.mayTakeGround,
  attacks: order.attacks,
  marks: order.marks,
});

const clonePlayer = (player: Player): Player => ({
  hand: [...player.hand],
  faceDown: player.faceDown,
  faceUp: player.faceUp,
  owed: player.owed,
  won: player.won,
  medals: player.medals,
});

/** A copy that the rules may change. It shares the branches that they only ever replace. */
export function cloneState(state: Position, viewer = state.viewer): Position {
  const copy: Position = {
    viewer,
    scenario: state.scenario,
    houseRules: state.houseRules,
    skipEmptyAmbush: state.skipEmptyAmbush,
    turn: state.turn,
    active: state.active,
    units: state.units.map(cloneUnit),
    occupants: [...state.occupants],
    terrain: state.terrain,
    players: { allies: clonePlayer(state.players.allies), axis: clonePlayer(state.players.axis) },
    deck: [...state.deck],
    discards: [...state.discards],
    removed: state.removed,
    command: state.command,
    lastCommand: state.lastCommand,
    orders: state.orders.map(cloneOrder),
    holders: state.holders,
    pending: [...state.pending],
    outcome: state.outcome,
    events: [...state.events],
    marks: state.marks,
    revision: state.revision,
  };
  if (state.revision === undefined) delete (copy as { revision?: number }).revision;
  return state.settings === undefined ? copy : Object.assign(copy, { settings: state.settings });
}
