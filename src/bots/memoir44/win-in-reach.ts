import { distance, type Hex } from '../../core/hex.js';
import { destinations } from '../../memoir44/board/paths.js';
import type { CardId } from '../../memoir44/cards.js';
import { actorWith, type Field, type Ordered } from '../../memoir44/rules/field.js';
import { enemyOf, type Side } from '../../memoir44/side.js';
import { NOBODY, orderOf, playerOf, type Unit, type UnitId } from '../../memoir44/state.js';
import { BATTLES } from '../../memoir44/turn/battle.js';
import { cardCopied } from '../../memoir44/turn/cards.js';
import { hexesHeld, type Occupied } from '../../memoir44/turn/medals.js';
import { MOVES, SECOND_MOVE } from '../../memoir44/turn/moves.js';
import { ORDERS } from '../../memoir44/turn/orders.js';
import { medalsLacking } from './goals.js';
import type { Advice } from './hints.js';

/** Medals that a rule gives without a roll. */
export interface Prize {
  readonly medals: number;
  /** Each unit that gets to one of these earns the medals. Without any, they are earned once. */
  readonly hexes?: readonly Hex[];
}

/** The units that could take part in a win, each with the hexes that it could usefully get to. */
export type Runners = ReadonlyMap<UnitId, readonly Hex[]>;

/** An objective that a side could still take this turn, by standing on enough of its hexes. */
interface Opening {
  readonly terms: Occupied;
  readonly hexes: readonly Hex[];
  readonly needed: number;
  /** `Infinity` for sudden death. */
  readonly medals: number;
}

/** Taking ground, and a hex more where a rule allows it. */
const ADVANCE = 2;

function openingsOf(field: Field, side: Side): Opening[] {
  const openings: Opening[] = [];
  field.plan.objectives.forEach(({ terms, hexes }, index) => {
    if (terms.kind !== 'hold' && terms.kind !== 'sudden-death') return;
    if (terms.turnStart || (terms.side ?? side) !== side) return;
    if (terms.kind === 'sudden-death')
      return openings.push({ terms, hexes, needed: terms.count ?? hexes.length, medals: Infinity });
    const holder = field.state.holders[index];
    if (holder === side || (holder && holder !== terms.heldBy && terms.kept === 'for-good')) return;
    const rivals = terms.control ? hexesHeld(field, hexes, enemyOf(side)) : 0;
    if (terms.control === 'sole' && rivals > 0) return;
    const needed = Math.max(terms.count ?? 1, rivals + 1);
    return openings.push({ terms, hexes, needed, medals: terms.medals ?? 1 });
  });
  return openings;
}

/** The cards whose benefits a unit might yet get, `null` among them. None once orders are over. */
function cardsToCome(field: Field, advice: readonly Advice[]): (CardId | null)[] {
  const { command, pending, active } = field.state;
  const isPast = (type: string): boolean => !pending.some((entry) => entry.type === type);
  const phase = pending.at(-1)?.type;
  if (phase === MOVES.type || phase === BATTLES.type || (command && isPast(ORDERS.type))) return [];
  const { hand, faceDown } = playerOf(field.state, active);
  const held = [...hand, ...faceDown].filter((card) => card !== 'hidden');
  const cards = [
    ...(command ? [command.as] : held.map((card) => cardCopied(field, card))),
    ...advice.flatMap((rule) => rule.cardsToCome?.(field) ?? []),
  ];
  return [null, ...new Set(cards.filter((card) => !field.tables.cards[card].sections))];
}

/** Whether a unit has a second move ahead of it, as with Behind Enemy Lines. */
export const hasSecondMove = (mover: Ordered): boolean =>
  mover.field.rules.movesAgain(mover) &&
  (!orderOf(mover.field.state, mover.unit) ||
    mover.field.state.pending.some(
      ({ type }) => type === SECOND_MOVE.type || type === BATTLES.type,
    ));

/** Those of some hexes that a unit might get to with an order. It may name too many, never too few. */
function hexesInReach(mover: Ordered, wanted: readonly Hex[]): Hex[] {
  const { field, unit, order } = mover;
  const within = (hexes: number): Hex[] =>
    wanted.filter((hex) => distance(field.board, unit.hex, hex) <= hexes);
  if (hasSecondMove(mover)) return within(2 * field.rules.moveAllowance(mover));
  if (order.attacks > 0)
    return within(field.state.pending.at(-1)?.type === BATTLES.type ? 0 : ADVANCE);
  const stops = order.mayMove ? destinations(mover) : [];
  return wanted.filter((hex) => hex === unit.hex || stops.includes(hex));
}

/** For each unit, those of some hexes that it is on, or might get to once its friends made way. */
function reachOf(
  field: Field,
  wanted: readonly Hex[],
  advice: readonly Advice[],
): Map<Unit, Hex[]> {
  const { state, rules } = field;
  const cards = cardsToCome(field, advice);
  const own = state.units.filter(
    (unit) => unit.side === state.active && state.occupants[unit.hex] === unit.id,
  );
  const mobile = own.filter((unit) => orderOf(state, unit)?.mayMove ?? cards.length > 0);
  for (const { hex } of mobile) state.occupants[hex] = NOBODY;
  const reach = new Map<Unit, Hex[]>();
  for (const unit of own) {
    const given = orderOf(state, unit);
    const orders = given ? [given] : cards.map((card) => rules.makeOrder(field, unit, card));
    const occupant = state.occupants[unit.hex]!;
    state.occupants[unit.hex] = unit.id;
    const hexes = orders.flatMap((order) => hexesInReach(actorWith(field, unit, order), wanted));
    state.occupants[unit.hex] = occupant;
    if (wanted.includes(unit.hex)) hexes.push(unit.hex);
    if (hexes.length > 0) reach.set(unit, hexes);
  }
  for (const { hex, id } of mobile) state.occupants[hex] = id;
  return reach;
}

/**
 * Who could take part in a win by the active side this turn, without a roll; `null` if no such win
 * is possible. It errs only on the hopeful side, so a search may stop wherever it gives `null`.
 */
export function winInReach(field: Field, advice: readonly Advice[]): Runners | null {
  const { state, rules } = field;
  const openings = openingsOf(field, state.active);
  const prizes = advice.flatMap((rule) => rule.prizes?.(field, state.active) ?? []);
  const lacking = medalsLacking(field, state.active);
  const atMost =
    openings.reduce((sum, { medals }) => sum + medals, 0) +
    prizes.reduce((sum, { medals, hexes }) => sum + (hexes ? Infinity : medals), 0);
  if (atMost < Math.max(1, lacking)) return null;

  const wanted = [...openings, ...prizes]
    .flatMap(({ hexes = [] }) => hexes)
    .filter((hex) => (state.units[state.occupants[hex]!]?.side ?? state.active) === state.active);
  const reach = [...reachOf(field, wanted, advice)];
  const runners = new Map<UnitId, Hex[]>();
  const ableFor = (hexes: readonly Hex[], terms?: Occupied): [Unit, Hex[]][] =>
    reach
      .map(([unit, all]): [Unit, Hex[]] => [unit, all.filter((hex) => hexes.includes(hex))])
      .filter(([unit, own]) => own.length > 0 && (!terms || rules.countsFor(field, unit, terms)));
  const enlist = (able: readonly [Unit, Hex[]][]): void => {
    for (const [{ id }, hexes] of able) runners.set(id, [...(runners.get(id) ?? []), ...hexes]);
  };

  let inReach = 0;
  for (const { terms, hexes, needed, medals } of openings) {
    const able = ableFor(hexes, terms);
    if (Math.min(able.length, new Set(able.flatMap(([, own]) => own)).size) < needed) continue;
    inReach += medals;
    enlist(able);
  }
  for (const { hexes, medals } of prizes) {
    const able = hexes && ableFor(hexes);
    inReach += medals * (able?.length ?? 1);
    if (able) enlist(able);
  }
  return inReach >= Math.max(1, lacking) ? runners : null;
}
