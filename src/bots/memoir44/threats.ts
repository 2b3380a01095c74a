import { distance, type Hex } from '../../core/hex.js';
import { destinations } from '../../memoir44/board/paths.js';
import { actorWith, type Actor, type Field } from '../../memoir44/rules/field.js';

/** The hexes from which a unit could battle in its next turn, on a plain order. Its own comes first. */
export function firingPlaces(field: Field, { unit }: Actor): Hex[] {
  const { rules, board } = field;
  const from = unit.hex;
  const order = rules.makeOrder(field, unit, null);
  const mover = actorWith(field, unit, order);
  const stops = destinations(mover);
  order.previous = from;
  const places = stops.filter((to) => {
    unit.hex = to;
    order.spent = distance(board, from, to);
    return !rules.battleBan(mover);
  });
  unit.hex = from;
  return [from, ...places];
}

/** The shortest range at which a unit could fire on a hex from any of some places, or `Infinity`. */
export function shortestRange(
  attacker: Actor,
  places: readonly Hex[],
  reach: number,
  target: Hex,
): number {
  const { field } = attacker;
  let shortest = reach + 1;
  for (const place of places) {
    const range = distance(field.board, place, target);
    if (range === 0 || range >= shortest) continue;
    if (range === 1) return 1;
    if (!field.rules.needsSight(attacker) || field.rules.sees(field, place, target))
      shortest = range;
  }
  return shortest > reach ? Infinity : shortest;
}
