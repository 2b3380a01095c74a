import table from '../../../../../data/memoir44/expansions/nations.json';
import type { Action, BaseAction } from '../../../actions.js';
import { removeCard, type CardId, type MaybeHidden } from '../../../cards.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { emit, schedule, type Field } from '../../../rules/field.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule } from '../../../rules/rule.js';
import type { Side } from '../../../side.js';
import { playerOf } from '../../../state.js';
import { CHOOSE_CARD, NOT_HELD, type PlayCard } from '../../../turn/cards.js';

export type CommissarAction =
  | {
      /** Puts a card face down under the Commissar's chip, for a later turn. */
      type: 'commit-card';
      /** A card of the hand. */
      card: CardId;
    }
  | (Extract<BaseAction, { type: 'play-card' }> & {
      /** Plays a Recon or a Counter-Attack from the hand. The Commissar's card stays put. */
      fromHand: true;
    });

interface Commit {
  readonly type: 'commit-card';
  readonly side: Side;
}

const id = 'commissar';
const NOT_COMMITTED = refusal<CommissarTerms>(
  'card-not-committed',
  'Only the card under the chip can be played, or with "fromHand" a Recon or a Counter-Attack',
);

const sideOf = ({ state }: Field): Side => state.scenario.specialRules!.commissar!;

/** The card under the active side's chip, if it has one. */
const waitingCard = ({ state }: Field): MaybeHidden | undefined =>
  playerOf(state, state.active).faceDown[0];

const bypassesChip = (card: MaybeHidden): card is CardId => table.commissar.fromHand.includes(card);

const scheduleCommit = (field: Field): void =>
  schedule<Commit>(field, { type: 'commit-card', side: sideOf(field) });

// A hand of cards alike is still asked: skipping the question would tell the enemy.
const commitHandler = defineHandler<Commit, CommissarTerms>({
  type: 'commit-card',
  fields: (is) => ({ side: is.side }),
  options({ state }, { side }, out) {
    const { hand, faceDown } = playerOf(state, side);
    if (faceDown.length > 0) return;
    for (const card of new Set(hand)) {
      if (card !== 'hidden') out.push({ type: 'commit-card', card });
    }
  },
  perform(field, { side }, action) {
    if (action.type !== 'commit-card') return;
    const player = playerOf(field.state, side);
    removeCard(player.hand, action.card);
    player.faceDown = [action.card];
    emit<CommissarTerms>(field, { type: 'rule-applied', rule: id, effect: 'card-committed', side });
  },
  refuse: (_field, _pending, action) => (action.type === 'commit-card' ? NOT_HELD : null),
});

function addPlaysFromHand(field: Field, card: CardId, out: Action<CommissarAction>[]): void {
  const ways: Action<CommissarAction>[] = [];
  field.rules.waysToPlay(field, card, ways);
  for (const way of ways) if (way.type === 'play-card') out.push({ ...way, fromHand: true });
}

const isFromHand = (action: PlayCard): boolean => 'fromHand' in action && action.fromHand === true;

function refusePlay(field: Field, action: PlayCard): Refusal | null {
  const { state } = field;
  const waiting = waitingCard(field);
  if (!waiting || state.pending.at(-1)?.type !== CHOOSE_CARD.type) return null;
  const held = playerOf(state, state.active).hand.includes(action.card);
  if (!isFromHand(action)) return held && action.card !== waiting ? NOT_COMMITTED : null;
  if (!held) return NOT_HELD;
  return bypassesChip(action.card) ? null : NOT_COMMITTED;
}

export interface CommissarTerms {
  action: CommissarAction;
  decision: 'commit-card';
  refusal: 'card-not-committed';
  effect: 'card-committed';
  notes: { 'skips-commissar': true };
}

/** The Red Army chooses each card a turn ahead. It waits face down, under the commissar's chip. */
export const commissar = makeRule<CommissarTerms>({
  id,
  actions: { 'commit-card': { card: 'card' } },
  handlers: [commitHandler],
  describe: {
    card: (field, _, card) => ({
      'skips-commissar': field.state.active === sideOf(field) && bypassesChip(card),
    }),
  },
  amend: (below) => ({
    setUp(field) {
      scheduleCommit(field);
      below.setUp(field);
    },

    cardOptions(field, out) {
      const { state, rules } = field;
      const waiting = waitingCard(field);
      if (!waiting) return below.cardOptions(field, out);
      if (waiting !== 'hidden') rules.waysToPlay(field, waiting, out);
      for (const card of new Set(playerOf(state, state.active).hand)) {
        if (bypassesChip(card)) addPlaysFromHand(field, card, out);
      }
    },

    playCard(field, action) {
      if (action.card !== waitingCard(field) || isFromHand(action)) {
        return below.playCard(field, action);
      }
      const player = playerOf(field.state, field.state.active);
      player.faceDown = player.faceDown.slice(1);
      player.hand.unshift(action.card);
      below.playCard(field, action);
      scheduleCommit(field);
    },

    // A hand of one card has nothing to commit until it has drawn.
    drawUp(field) {
      if (field.state.active === sideOf(field) && !waitingCard(field)) scheduleCommit(field);
      below.drawUp(field);
    },

    refuse: (field, action) =>
      (action.type === 'play-card' ? refusePlay(field, action) : null) ??
      below.refuse(field, action),
  }),
});
