import { enemyOf, type Side } from '../../side.js';
import { cloneState } from '../clone.js';
import { entryOf, isLocated, type Field } from '../rules/field.js';
import {
  campOf,
  newCamp,
  NONE,
  type Block,
  type Camp,
  type Exit,
  type Position,
  type View,
} from '../state.js';

export const isPending = (
  { pending }: Position,
  type: 'deploy' | 'place-blanks',
  side: Side,
): boolean => pending.some((entry) => entry.type === type && entry.side === side);

/** What shows on a revealed or eliminated block. */
const publicBlock = (field: Field, block: Block): Block => ({
  ...block,
  force: entryOf(field, block).force,
  completed: false,
  restored: false,
});

const publicCamp = (camp: Camp): Camp => ({
  ...newCamp(),
  forcesPlayed: camp.forcesPlayed.map(() => NONE),
  conditions: camp.conditions.map(({ event }) => ({ event, subject: NONE })),
  hand: camp.hand.map(() => 'hidden'),
  discards: camp.discards,
  requests: camp.requests.map(({ kind }) => ({ kind, cell: NONE, caller: NONE })),
  supportUsed: camp.supportUsed,
});

function exitsSeenBy({ state, plan }: Field, viewer: Side): readonly Exit[] {
  if (plan.undergrounds.knownTo.includes(viewer)) return state.exits;
  // The blanks go down last, so none of the counters shows until all are there.
  if (isPending(state, 'place-blanks', enemyOf(viewer))) return [];
  return state.exits.map((exit) => (exit.faceUp ? exit : { ...exit, real: null }));
}

/** What a side knows. The copy is not frozen yet. */
export function conceal(field: Field, viewer: Side): View {
  const enemy = enemyOf(viewer);
  const view = cloneState(field.state);
  const isKnown = (block: Block): boolean =>
    block.side === viewer || block.revealed || block.status === 'eliminated';
  const hidden = isPending(view, 'deploy', enemy)
    ? []
    : view.blocks.filter((block) => !isKnown(block) && isLocated(field, block));
  view.blocks = view.blocks
    .filter(isKnown)
    .map((block) => (block.side === viewer ? block : publicBlock(field, block)));
  view.camps[enemy] = publicCamp(view.camps[enemy]);
  view.control = campOf(view, viewer).control;
  view.exits = exitsSeenBy(field, viewer);
  view.events = view.events.filter(({ only }) => only !== enemy);
  // Only NATO places face-down counters that it knows.
  const secret =
    viewer === 'nato'
      ? []
      : view.counters.flatMap(({ kind, faceUp }) => (faceUp || kind === 'unknown' ? [] : kind));
  if (secret.length > 0) {
    view.pool = [...view.pool, ...secret].sort();
    view.counters = view.counters.map((counter) =>
      counter.faceUp ? counter : { ...counter, kind: 'unknown' },
    );
  }
  return { ...view, viewer, hidden: hidden.map(({ place }) => place).sort((a, b) => a - b) };
}
