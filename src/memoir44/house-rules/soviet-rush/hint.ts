import { LAST_RESORT, type Hint } from '../../../bots/memoir44/hints.js';
import { orderWorth } from '../../../bots/memoir44/order-worth.js';
import { placeWorth, worthAt, type Outlook } from '../../../bots/memoir44/outlook.js';
import { WEIGHTS } from '../../../bots/memoir44/weights.js';
import { neighbour, type Hex } from '../../../core/hex.js';
import { remembered } from '../../../core/remembered.js';
import { questionIn } from '../../queries/decision.js';
import { actorWith, orderedBy, type Ordered } from '../../rules/field.js';
import { NOBODY, orderOf, type Unit, type UnitId } from '../../state.js';
import { cardBehind } from '../../turn/orders.js';
import { ordersLeft, quotasFor } from '../../turn/quotas.js';
import { HEADINGS } from './formation.js';
import { around, lineBan, quotasOf, type Line } from './line.js';
import { ordersOfRush, rushing } from './members.js';
import { musterOf, type Recruit } from './muster.js';
import type { SovietRushTerms } from './rule.js';
import { settingsOf } from './settings.js';

/** What a rush must gain over plain orders, since it is weighed more roughly than they are. */
const MARGIN = 0.03;
/** The most lines that are weighed for one choice. The short ones come first. */
const MOST_LINES = 40;

/** Where a unit of a line would stop, going straight on. Those of the line make way if they can. */
function stopOf(mover: Ordered, line: readonly Ordered[], direction: number, hexes: number): Hex {
  const { board, rules, state } = mover.field;
  let at = mover.unit.hex;
  for (let gone = 0; gone < hexes && mover.order.mayMove; gone++) {
    const to = neighbour(board, at, direction);
    const ahead = line.find(({ unit }) => unit.hex === to);
    if (!ahead && state.occupants[to] !== NOBODY) break;
    if (ahead && stopOf(ahead, line, direction, hexes) === to) break;
    const entry = rules.entry(mover, at, to);
    if (entry === 'no') break;
    at = to;
    if (entry !== 'free') break;
  }
  return at;
}

/** What a rushing unit's hexes are worth, each weighed once for a decision. */
const worthsOf = remembered<Outlook, Map<number, number>>(() => new Map());

/** What a line is worth after a move, with the close assaults that it could then make. */
function worthAfter(
  outlook: Outlook,
  line: readonly Ordered[],
  direction: number,
  hexes: number,
): number {
  const worths = worthsOf(outlook);
  return line.reduce((sum, mover) => {
    const to = stopOf(mover, line, direction, hexes);
    const key = mover.unit.id * outlook.field.board.size + to;
    if (!worths.has(key))
      worths.set(key, worthAt(outlook, mover, to, true) - placeWorth(outlook, mover));
    return sum + worths.get(key)!;
  }, 0);
}

/** What a line that is yet to be ordered would gain by its best move. */
function rushWorth(outlook: Outlook, line: Line): number {
  const { field } = outlook;
  const movers = line.map(({ unit }) => {
    const order = field.rules.makeOrder(field, unit, null);
    rushing.set(order, line[0]!.unit.id);
    return actorWith(field, unit, order);
  });
  let best = worthAfter(outlook, movers, 0, 0);
  for (const direction of HEADINGS.keys())
    for (let hexes = 1; hexes <= settingsOf(field).hexes; hexes++)
      best = Math.max(best, worthAfter(outlook, movers, direction, hexes));
  return best + WEIGHTS.order * line.length;
}

/** The units that these quotas could still order, with what each order is worth, the best first. */
function plainOrders(outlook: Outlook, bits: number): { unit: Unit; worth: number }[] {
  const { field, side } = outlook;
  const { state } = field;
  const command = state.command!;
  return state.units
    .filter((unit) => unit.side === side && unit.hex >= 0 && !orderOf(state, unit))
    .filter((unit) => quotasFor(field, unit, command.quotas, bits) !== 0)
    .map((unit) => ({ unit, worth: orderWorth(outlook, unit, cardBehind(command, bits)) }))
    .sort((a, b) => b.worth - a.worth);
}

/** What a card gains by ordering a line, over giving plain orders alone. */
function gainOf(outlook: Outlook, line: Line): number {
  const { command, orders } = outlook.field.state;
  const bits = quotasOf(line);
  const room = ordersLeft(command!.quotas, orders, bits);
  const spent = Math.ceil(line.length / settingsOf(outlook.field).unitsPerOrder);
  const plain = plainOrders(outlook, bits);
  const others = plain.filter(({ unit }) => !line.some((recruit) => recruit.unit === unit));
  const sum = (list: typeof plain, count: number): number =>
    list.slice(0, Math.max(0, count)).reduce((total, { worth }) => total + worth, 0);
  return rushWorth(outlook, line) + sum(others, room - spent) - sum(plain, room);
}

const musterFor = remembered(({ field }: Outlook) => musterOf(field));

const lineOf = (outlook: Outlook, units: readonly UnitId[]): Line =>
  units.flatMap((id): Recruit | [] => musterFor(outlook).recruits.get(id) ?? []);

/** Below the gain of any line that can be ordered. */
const NO_LINE = -10;

/** The gain of the best line that begins with those units. */
function bestGain(outlook: Outlook, units: readonly UnitId[]): number {
  const muster = musterFor(outlook);
  const lines = new Map([['', lineOf(outlook, units)]]);
  let best = NO_LINE;
  for (const line of lines.values()) {
    if (!lineBan(muster, line)) best = Math.max(best, gainOf(outlook, line));
    for (const next of around(line)) {
      const longer = [...line, next];
      if (lines.size < MOST_LINES && longer.length <= muster.longest(quotasOf(longer)))
        lines.set(String(longer.map(({ unit }) => unit.id).sort()), longer);
    }
  }
  return best;
}

function formed({ field }: Outlook): readonly UnitId[] {
  const asked = questionIn<SovietRushTerms>(field.state);
  return asked?.type === 'form-rush' ? asked.units : [];
}

export const hint: Hint<SovietRushTerms> = {
  actions: {
    'start-rush'({ unit }, outlook) {
      const gain = outlook.isThorough ? bestGain(outlook, [unit]) - MARGIN : 0;
      // A rush that gains must come before the plain orders, which would use up the card.
      return gain > 0 ? gain + MARGIN + (plainOrders(outlook, -1)[0]?.worth ?? 0) : LAST_RESORT;
    },
    'join-rush': ({ unit }, outlook) => bestGain(outlook, [...formed(outlook), unit]),
    'order-rush': (_, outlook) => gainOf(outlook, lineOf(outlook, formed(outlook))),
    'move-rush'({ unit, direction, hexes }, outlook) {
      const { field } = outlook;
      const orders = ordersOfRush(field.state, orderOf(field.state, field.state.units[unit]!)!);
      const line = orders
        .map((order) => orderedBy(field, order))
        .filter(({ unit }) => unit.hex >= 0);
      const heading = HEADINGS.indexOf(direction);
      return worthAfter(outlook, line, heading, hexes) - worthAfter(outlook, line, heading, 0);
    },
  },
};
