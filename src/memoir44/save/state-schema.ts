import * as v from 'valibot';
import { byType, fields } from '../../core/parse.js';
import { SECTIONS } from '../board/board.js';
import { NO_LIMIT } from '../board/terrain.js';
import { NEEDS } from '../cards.js';
import type { Check, Checks } from '../rules/checks.js';
import type { Context } from '../rules/context.js';
import { inOrder } from '../rules/mark.js';
import type { Stack } from '../rules/rule.js';
import { featureSchema, traitsSchema } from '../scenario/schema.js';
import type { Command, Marks, Order, Pending, Player, Progress, Quota, Unit } from '../state.js';
import { namesIn } from '../tables.js';
import { UNIT_CLASSES } from '../unit-types.js';
import { eventSchema, outcomeSchema } from './event-schema.js';

/** No card has half as many. Each one more doubles the work of matching orders to them. */
const MOST_QUOTAS = 8;

const list = <T>(is: Checks, item: Check<T>): Check<T[]> => is.listOf(item) as Check<T[]>;

function marksSchema(is: Checks, stack: Stack): Check<Marks> {
  const checks = [...stack.marks].map(
    ([name, mark]) => [name, v.optional(mark.check(is))] as const,
  );
  return v.pipe(fields(Object.fromEntries(checks)), v.transform(inOrder));
}

function commandSchema(is: Checks): Check<Command | null> {
  const section = is.oneOf(SECTIONS);
  const quota = is.object<Quota>({
    count: is.between(0, 999),
    sections: is.orNull(is.listOf(section)),
    classes: is.orNull(is.listOf(is.oneOf(UNIT_CLASSES))),
    needs: is.orNull(is.oneOf(NEEDS)),
    benefits: is.boolean,
    half: v.optional(is.oneOf(['left', 'right'])),
  });
  const quotas = v.pipe(v.array(quota), v.maxLength(MOST_QUOTAS));
  return is.orNull(
    is.object<Command>({
      card: is.card,
      copy: is.card,
      as: is.card,
      section: is.orNull(section),
      quotas,
      discarded: v.optional(is.boolean),
    }),
  );
}

export function progressSchema(
  is: Checks,
  { stack, tables }: Context,
  units: number,
): Check<Progress> {
  const marks = marksSchema(is, stack);
  const cards = list(is, is.card);
  const command = commandSchema(is);
  const player = is.object<Player>({
    hand: cards,
    faceDown: cards,
    faceUp: cards,
    owed: is.count,
    won: is.between(0, 9999),
    medals: is.count,
  });
  const unit = is.object<Unit>({
    id: is.unit,
    side: is.side,
    type: is.oneOf(namesIn(tables.units)),
    hex: is.hexOrNowhere,
    figures: is.count,
    strength: is.count,
    traits: traitsSchema,
    marks,
  });
  const order = is.object<Order>({
    unit: is.unit,
    card: is.orNull(is.card),
    quotas: is.between(0, 2 ** MOST_QUOTAS - 1),
    start: is.hexOrNowhere,
    previous: is.hexOrNowhere,
    spent: is.between(0, NO_LIMIT),
    limit: is.between(0, NO_LIMIT),
    halt: is.oneOf(['free', 'soft', 'stop', 'no']),
    mayMove: is.boolean,
    mayBattle: is.boolean,
    mayTakeGround: is.boolean,
    attacks: is.count,
    marks,
  });
  const entries = [...stack.handlers].map(
    ([type, handler]) => [type, () => (handler.fields?.(is) ?? {}) as v.ObjectEntries] as const,
  );
  return is.object<Progress>({
    revision: v.optional(is.turn),
    skipEmptyAmbush: is.boolean,
    turn: is.between(1, 2 ** 30),
    active: is.side,
    units: list(is, unit),
    occupants: list(is, is.between(-1, units - 1)),
    terrain: is.listOf(is.listOf(featureSchema(tables))),
    players: is.object({ allies: player, axis: player }),
    deck: cards,
    discards: cards,
    removed: cards,
    command,
    lastCommand: command,
    orders: list(is, order),
    holders: is.listOf(is.orNull(is.side)),
    pending: list(is, byType<Pending>(new Map(entries))),
    outcome: is.orNull(outcomeSchema(is)),
    events: list(is, eventSchema(is, tables)),
    marks,
  });
}
