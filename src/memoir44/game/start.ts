import * as v from 'valibot';
import { HexfrontError } from '../../core/errors.js';
import { NOWHERE } from '../../core/hex.js';
import { notList } from '../../core/not-list.js';
import { extendPlace, fields, listOf, parseWith, whole, word } from '../../core/parse.js';
import { parseHexName } from '../board/board.js';
import type { CardId } from '../cards.js';
import type { Field } from '../rules/field.js';
import { LIMITS } from '../scenario/limits.js';
import { SIDES, type Side } from '../side.js';
import { playerOf, unitAt } from '../state.js';
import { namesIn } from '../tables.js';
import { judge, judgeForces } from '../turn/medals.js';
import { relocate } from '../turn/units.js';

/** How a game differs at its start from what its scenario sets up. */
export interface Start {
  /** A side's whole hand, in place of the one that it would be dealt. */
  readonly hands?: Readonly<Partial<Record<Side, readonly CardId[]>>>;
  /** The medals that a side has won for good. Those of the objectives that it holds come on top. */
  readonly medals?: Readonly<Partial<Record<Side, number>>>;
  /** By the name of its hex, the figures that a unit has lost. If that is all, it is gone, and scores nothing. */
  readonly losses?: Readonly<Record<string, number>>;
}

const PLACE = 'options.start';

export function refuseStart(cause: string, part = ''): never {
  throw new HexfrontError('invalid-argument', cause, PLACE + part);
}

function parseStart({ tables, state }: Field, given: unknown): Start {
  const bySide = <S extends v.GenericSchema>(schema: (side: Side) => S) =>
    v.optional(
      notList(fields({ allies: v.optional(schema('allies')), axis: v.optional(schema('axis')) })),
    );
  const schema = fields({
    hands: bySide(() => v.pipe(listOf(word(namesIn(tables.cards)), LIMITS.cards), v.minLength(1))),
    medals: bySide((side) => whole(0, state.scenario.sides[side].medals - 1)),
    losses: v.optional(notList(v.record(v.string(), v.unknown()))),
  });
  return parseWith(notList(schema), given, 'invalid-argument', PLACE) as Start;
}

function takeLosses(field: Field, name: string, given: unknown): void {
  const hex = parseHexName(field.board, name);
  const part = extendPlace('.losses', name);
  const unit =
    (hex === NOWHERE ? null : unitAt(field.state, hex)) ??
    refuseStart('Expected the name of a hex with a unit', part);
  unit.figures -= parseWith(whole(0, unit.figures), given, 'invalid-argument', PLACE + part);
  if (unit.figures === 0) relocate(field, unit, NOWHERE);
}

function giveHand(field: Field, side: Side, cards: readonly CardId[]): void {
  const { state } = field;
  state.pending = state.pending.filter((entry) => entry.type !== 'draw' || entry.side !== side);
  const depth = state.pending.length;
  cards.forEach((card, index) => {
    const part = `.hands.${side}[${index}]`;
    if (!state.deck.includes(card)) refuseStart(`The deck has no "${card}" left`, part);
    field.rules.drawNamed(field, side, card);
    if (state.pending.length > depth || playerOf(state, side).hand.length <= index)
      refuseStart(`A rule keeps "${card}" out of that hand`, part);
  });
}

/** Changes a game whose opening draws are scheduled, but not yet made. */
export function applyStart(field: Field, given: unknown): void {
  const { hands, medals, losses = {} } = parseStart(field, given);
  for (const [name, figures] of Object.entries(losses)) takeLosses(field, name, figures);
  for (const side of SIDES) {
    playerOf(field.state, side).won = medals?.[side] ?? 0;
    if (hands?.[side]) giveHand(field, side, hands[side]);
  }
  // A rule may ask something before the first turn, by when the score must stand.
  judge(field);
  judgeForces(field);
}
