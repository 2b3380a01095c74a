import * as v from 'valibot';
import { fields, listOf, truth, whole, type Entries } from '../../core/parse.js';
import type { BoardType } from '../board/board.js';
import { LIMITS } from './limits.js';
import { hexesSchema, hexSchema, sideSchema, unitSpecSchema } from './piece-schemas.js';
import type { AirDrop, AirStrikes, SpecialRules } from './special-rules.js';

export function specialRulesSchema(board: BoardType) {
  const airDrop = fields({
    side: sideSchema,
    unit: unitSpecSchema,
    count: whole(1, LIMITS.unitsInDrop),
    aim: v.optional(hexSchema(board)),
    scatter: v.optional(whole(0, LIMITS.scatter)),
    regroups: v.optional(truth()),
  } satisfies Entries<AirDrop>);

  const airStrikes = fields({
    side: sideSchema,
    whileHolding: v.optional(hexesSchema(board)),
  } satisfies Entries<AirStrikes>);

  return fields({
    airDrops: v.optional(listOf(airDrop, LIMITS.airDrops)),
    airStrikes: v.optional(listOf(airStrikes, LIMITS.airStrikes)),
    growingHand: v.optional(fields({ side: sideSchema, cards: whole(1, LIMITS.cards) })),
    revisedSight: v.optional(truth()),
  } satisfies Entries<SpecialRules>);
}
