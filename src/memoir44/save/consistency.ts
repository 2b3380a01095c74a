import { HexfrontError } from '../../core/errors.js';
import { isDecision, listActions } from '../game/fields.js';
import type { Field } from '../rules/field.js';
import { SIDES } from '../side.js';
import { isOnBoard, NOBODY, playerOf } from '../state.js';
import { namesIn } from '../tables.js';
import { TURN_BACKBONE } from '../turn/flow.js';
import { medalsEarned } from '../turn/medals.js';
import { cardsInPlay } from '../turn/secrets.js';

export function demand(holds: boolean, fault: string, place: string): void {
  if (!holds) throw new HexfrontError('invalid-save', fault, `progress.${place}`);
}

function checkUnits(field: Field): void {
  const { units, occupants, orders } = field.state;
  occupants.forEach((id, hex) => {
    demand(
      id === NOBODY || units[id]!.hex === hex,
      `Unit ${id} is not on this hex`,
      `occupants[${hex}]`,
    );
  });
  units.forEach((unit, id) => {
    const place = `units[${id}]`;
    demand(unit.id === id, "A unit's id must be its index", `${place}.id`);
    demand(
      unit.figures <= unit.strength,
      'The unit has more figures than it started with',
      `${place}.figures`,
    );
    if (!isOnBoard(unit)) return;
    demand(unit.figures > 0, 'A unit on the board needs a figure', `${place}.figures`);
    const placed = occupants[unit.hex] === id || field.rules.sharesHex(field, unit);
    demand(placed, 'The unit is not the occupant of its hex', `${place}.hex`);
  });
  demand(
    new Set(orders.map(({ unit }) => unit)).size === orders.length,
    'A unit has two orders',
    'orders',
  );
}

function countEach(cards: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return counts;
}

function checkCards(field: Field): void {
  const held = countEach(cardsInPlay(field.state));
  const all = countEach(field.rules.allCards(field));
  for (const card of namesIn(field.tables.cards)) {
    const [found, wanted] = [held.get(card) ?? 0, all.get(card) ?? 0];
    demand(
      found === wanted,
      `The game has ${wanted} of the card "${card}", but the save has ${found}`,
      'deck',
    );
  }
}

function checkScore(field: Field): void {
  for (const side of SIDES) {
    const due = Math.min(field.state.scenario.sides[side].medals, medalsEarned(field, side));
    demand(
      playerOf(field.state, side).medals === due,
      `The score should be ${due}`,
      `players.${side}.medals`,
    );
  }
}

function checkPending(field: Field): void {
  const { pending, outcome } = field.state;
  const top = pending.at(-1);
  demand(
    (outcome === null) === (top !== undefined),
    'A game has either an outcome or a decision',
    'pending',
  );
  if (!top) return;
  const inTurn = pending.every(({ type }, index) => TURN_BACKBONE.includes(type) === (index === 0));
  demand(inTurn, 'The steps of the turn are out of order', 'pending');
  const open = isDecision(field, top) && listActions(field).length > 0;
  demand(open, 'The decision at hand has no choices', `pending[${pending.length - 1}]`);
}

/** Throws unless the parts of a loaded state fit together. */
export function checkConsistency(field: Field): void {
  checkUnits(field);
  checkCards(field);
  checkScore(field);
  field.rules.checkSave(field, demand);
  checkPending(field);
}
