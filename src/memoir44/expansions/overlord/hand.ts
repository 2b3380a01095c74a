import table from '../../../../data/memoir44/expansions/overlord.json';
import type { Field } from '../../rules/field.js';
import type { Handler } from '../../rules/handler.js';
import { defineMark } from '../../rules/mark.js';
import type { Side } from '../../side.js';
import { handSize, playerOf } from '../../state.js';
import { ambushHandler, type Ambush } from '../../turn/ambush.js';
import { scheduleDraws } from '../../turn/draw.js';
import { hasCommissar, scheduleCommits } from './chip.js';
import { dealt, dealtBefore, isFinestHour, playsOf } from './plays.js';

/** The size of each side's full hand, once a rule has changed either. */
export const resized = defineMark('hand-sizes', (is) =>
  is.object({ allies: is.count, axis: is.count }),
);

const LARGEST_HAND = 99;

export const fullHand = (field: Field, side: Side): number =>
  resized.get(field.state)?.[side] ?? field.rules.openingHand(field, side);

export function resizeHand(field: Field, side: Side, change: number): void {
  const sizes = { allies: fullHand(field, 'allies'), axis: fullHand(field, 'axis') };
  sizes[side] = Math.min(LARGEST_HAND, Math.max(1, sizes[side] + change));
  resized.set(field.state, sizes);
}

export function drawUp(field: Field): void {
  const { state, rules, tables } = field;
  const side = state.active;
  const plays = playsOf(state);
  // The standard game draws one card, so any more or fewer make the hand larger or smaller.
  const change = rules.cardsDue(field) - 1;
  if (change !== 0) rules.resizeHand(field, side, change);
  const scouts = rules.scouts(field) || plays.some(({ as }) => tables.cards[as].scouts);
  const due = (scouts ? table.drawsAfterRecon : table.draws) + Math.max(0, change);
  if (plays.some(isFinestHour) && rules.reusesDiscards(field)) rules.reshuffle(field);
  if (hasCommissar(state) && playerOf(state, side).faceDown.length === 0)
    scheduleCommits(field, side);
  scheduleDraws(field, side, Math.min(due, fullHand(field, side) - handSize(state, side)));
  dealtBefore.set(state, plays);
  dealt.clear(state);
}

/** An Ambush is replaced as soon as it is resolved, and not at the turn's end. */
export const promptAmbushHandler: Handler = {
  ...ambushHandler,
  perform(field, pending, action) {
    const { side } = pending as Ambush;
    scheduleDraws(field, side, 1);
    ambushHandler.perform!(field, pending, action);
    playerOf(field.state, side).owed--;
  },
};
