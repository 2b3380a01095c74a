import table from '../../../../data/memoir44/expansions/overlord.json';
import { removeCard, type MaybeHidden } from '../../cards.js';
import { refusal } from '../../refusals.js';
import { emit, schedule, type Field } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import { defineMark } from '../../rules/mark.js';
import type { Side } from '../../side.js';
import { playerOf, type Position } from '../../state.js';
import { NOT_HELD } from '../../turn/cards.js';
import type { CommissarTerms } from '../nations/commissar/rule.js';
import type { OverlordTerms } from './terms.js';

/** How many of the first face-down cards have been taken from under the chip, and are yet to be dealt. */
export const takenOut = defineMark('taken-from-chip', (is) => is.between(0, table.cardsInTurn));

export const oldCards = (state: Position): MaybeHidden[] =>
  playerOf(state, state.active).faceDown.slice(0, takenOut.get(state) ?? 0);

export const hasCommissar = ({ scenario, active }: Position): boolean =>
  scenario.specialRules?.commissar === active;

export const MUST_KEEP = refusal<OverlordTerms>(
  'must-keep-a-card',
  'The commander must keep a card in his hand',
);

interface Commit {
  readonly type: 'commit-cards';
  readonly side: Side;
}

export const scheduleCommits = (field: Field, side: Side): void =>
  schedule<Commit>(field, { type: 'commit-cards', side });

export const committed = (state: Position, side: Side): number =>
  playerOf(state, side).faceDown.length - (takenOut.get(state) ?? 0);

function mayCommit({ state }: Field, { side }: Commit): boolean {
  const count = committed(state, side);
  return (
    count < table.cardsInTurn &&
    playerOf(state, side).hand.length > (count > 0 ? table.cardsKept : 0)
  );
}

export const chipHandlers = [
  // This takes the place of the commissar's own decision, which is about one card.
  defineHandler<{ type: 'commit-card'; side: Side }>({
    type: 'commit-card',
    fields: (is) => ({ side: is.side }),
    run: (field, { side }) => scheduleCommits(field, side),
  } as const),

  defineHandler<Commit, OverlordTerms | CommissarTerms>({
    type: 'commit-cards',
    fields: (is) => ({ side: is.side }),
    waits: mayCommit,
    options({ state }, { side }, out) {
      for (const card of new Set(playerOf(state, side).hand))
        if (card !== 'hidden') out.push({ type: 'commit-card', card });
      if (committed(state, side) > 0) out.push({ type: 'end-cards' });
    },
    perform(field, { side }, action) {
      if (action.type !== 'commit-card') return;
      const player = playerOf(field.state, side);
      removeCard(player.hand, action.card);
      player.faceDown = [...player.faceDown, action.card];
      emit<CommissarTerms>(field, {
        type: 'rule-applied',
        rule: 'commissar',
        effect: 'card-committed',
        side,
      });
      scheduleCommits(field, side);
    },
    refuse: (_field, _pending, action) => (action.type === 'commit-card' ? NOT_HELD : null),
  }),
];
