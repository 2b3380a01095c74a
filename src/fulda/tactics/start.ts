import * as v from 'valibot';
import { HexfrontError } from '../../core/errors.js';
import { notList } from '../../core/not-list.js';
import { extendPlace, fields, listOf, parseWith, whole, word } from '../../core/parse.js';
import { quote } from '../../core/suggest.js';
import { BOOKLET } from '../campaign/scenarios.js';
import { SIDES, type Side } from '../side.js';
import { entryOf, isDummy, passengersOf, type Field } from './rules/field.js';
import { campOf, NONE, type Block, type CardId, type State } from './state.js';
import { NO_PLACE } from './town/town.js';
import { keptCards } from './turn/cards.js';

/** How a battle differs at its start from what its scenario sets up. */
export interface Start {
  /** The cards that a side has kept. */
  readonly hands?: Readonly<Partial<Record<Side, readonly CardId[]>>>;
  /** By a block's name in the order of battle, the OSL that it has lost. With its last, it is eliminated. */
  readonly losses?: Readonly<Partial<Record<Side, Readonly<Record<string, number>>>>>;
  /** The first turn to be played. The default is 1. */
  readonly turn?: number;
  /** What already counts against NATO in the verdict. */
  readonly tally?: Partial<State['tally']>;
}

const PLACE = 'options.start';
const MOST_CARDS = 100;
const MOST_TALLIED = 99;

function refuseStart(cause: string, place: string): never {
  throw new HexfrontError('invalid-argument', cause, place);
}

function parseStart(field: Field, given: unknown): Start {
  const bySide = <S extends v.GenericSchema>(schema: (side: Side) => S) =>
    v.optional(
      notList(fields({ nato: v.optional(schema('nato')), pact: v.optional(schema('pact')) })),
    );
  const lossesOf = (side: Side) =>
    field.state.blocks
      .filter((block) => block.side === side)
      .map((block) => [entryOf(field, block).name, v.optional(whole(0, block.osl))] as const);
  const tallied = v.optional(whole(0, MOST_TALLIED));
  const schema = fields({
    hands: bySide((side) => listOf(word(keptCards(field, side)), MOST_CARDS)),
    losses: bySide((side) => notList(fields(Object.fromEntries(lossesOf(side))))),
    turn: v.optional(whole(1, BOOKLET[field.plan.number].turns)),
    tally: v.optional(notList(fields({ population: tallied, protectedHits: tallied }))),
  });
  return parseWith(notList(schema), given, 'invalid-argument', PLACE) as Start;
}

function giveHand({ state }: Field, side: Side, cards: readonly CardId[]): void {
  const twin = cards.findIndex((card, index) => cards.indexOf(card) < index);
  if (twin !== -1)
    refuseStart(`The deck has only one "${cards[twin]}"`, `${PLACE}.hands.${side}[${twin}]`);
  campOf(state, side).hand = cards;
}

function takeLoss(field: Field, block: Block, loss = 0): void {
  // Any loss shows a dummy for what it is.
  block.osl = loss > 0 && isDummy(field, block) ? 0 : block.osl - loss;
  if (block.osl === 0)
    Object.assign(block, { status: 'eliminated', place: NO_PLACE, carrier: NONE });
}

/** The passengers of a lost vehicle come on foot, if their force has a way onto the map. */
function unloadLost(field: Field, vehicle: Block): void {
  for (const passenger of passengersOf(field, vehicle)) {
    if (field.plan.forces[passenger.force]!.entry.length === 0) {
      refuseStart(
        `The vehicle carries ${quote(entryOf(field, passenger).name)}, which would have no place`,
        extendPlace(`${PLACE}.losses.${vehicle.side}`, entryOf(field, vehicle).name),
      );
    }
    Object.assign(passenger, { status: 'waiting', carrier: NONE });
  }
}

/** Changes a battle whose blocks are in their first places, before anything is decided. */
export function applyStart(field: Field, given: unknown): void {
  const { state } = field;
  const { hands, losses, turn = 1, tally } = parseStart(field, given);
  state.turn = turn;
  state.tally = { population: tally?.population ?? 0, protectedHits: tally?.protectedHits ?? 0 };
  for (const side of SIDES) giveHand(field, side, hands?.[side] ?? []);
  for (const block of state.blocks)
    takeLoss(field, block, losses?.[block.side]?.[entryOf(field, block).name]);
  for (const block of state.blocks) if (block.status === 'eliminated') unloadLost(field, block);
}
