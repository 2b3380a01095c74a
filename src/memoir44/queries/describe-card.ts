import { refuseArgument } from '../../core/guards.js';
import { describeHiddenCard, type CardAnswer } from '../../core/hidden-card.js';
import { NOWHERE } from '../../core/hex.js';
import { describeUnknownWord } from '../../core/parse.js';
import type { CardId } from '../cards.js';
import type { Catalogue } from '../game/catalogue.js';
import { actorWith, type Field } from '../rules/field.js';
import { enemyOf, type Side } from '../side.js';
import { isOnBoard, type Position, type Unit } from '../state.js';
import { namesIn } from '../tables.js';
import { makeAttack } from '../turn/attack.js';
import { cardCopied, sectionCopied, type PlayCard } from '../turn/cards.js';
import { fallsBack, quotasFor } from '../turn/quotas.js';
import { addUnit } from '../turn/units.js';
import type { CardDescription } from './descriptions.js';
import { notesFrom, scratch, scratchFor, withChanges } from './facts.js';

/** Ends the turn on the copy, since a rule may draw in a way of its own, as Overlord does. */
function drawsTwoForOne(field: Field): boolean {
  if (!field.rules.scouts(field)) return false;
  field.state.pending = [];
  field.rules.drawUp(field);
  return field.state.pending.some(({ type }) => type === 'keep-one');
}

/** Plays the card on a copy, and reads what it has set going. */
function tryCard(under: Field, card: CardId, target: Unit) {
  const field = scratch(under);
  const { state, rules } = field;
  const copy = cardCopied(field, card);
  const as = rules.actsAs(field, copy);
  const row = field.tables.cards[as];
  const { stays, move, moveAndBattle, shots, bonus, closeBonusOnly, targets } = row;
  const ways: PlayCard[] = [];
  rules.waysToPlay(field, card, ways);
  const isRolled = as === 'their-finest-hour';
  const rolls = isRolled || as === 'medics-and-mechanics';
  const dice = rolls ? rules.cardDice(field) : 0;
  state.players[state.active].hand.push('hidden');
  const dicePerCard = rolls && rules.cardDice(field) > dice;
  state.command = { card, copy, as, section: sectionCopied(state, card), quotas: [] };
  rules.resolveCard(field, state.command);
  const { quotas } = state.command;
  // A rule that rolls its own dice for Medics & Mechanics leaves it no orders.
  const isLive = isRolled || quotas.length > 0;
  const attack = state.pending.at(-1)?.type === 'targets' && targets > 0;
  const strike = attack && makeAttack(field, as as 'barrage', null, target);
  return {
    as,
    alsoAs: ways.flatMap((way) => way.as ?? []),
    copies: rules.allCards(field).filter((other) => other === card).length,
    choosesSection: ways.some((way) => way.section),
    orders: isRolled ? [] : quotas,
    fallback: fallsBack(field, as) ? 'now' : row.fallback ? 'if-none' : 'never',
    benefits:
      isRolled || quotas.some((quota) => quota.benefits)
        ? { stays, move, moveAndBattle, shots, bonus, closeBonusOnly }
        : null,
    dice: isLive ? dice : 0,
    dicePerCard: isLive && dicePerCard,
    strike: strike
      ? { targets, dice: rules.baseDice(strike), starsHit: rules.hitFaces(strike).includes('star') }
      : null,
    reshuffles: isRolled && rules.reusesDiscards(field),
    scouts: drawsTwoForOne(field),
  } as const;
}

export function describeCard<Card extends CardId | 'hidden'>(
  catalogue: Catalogue,
  position: Position,
  card: Card,
  player?: Side,
): CardAnswer<Card, CardDescription> {
  const field = scratchFor(catalogue, position, player);
  const answer = card === 'hidden' ? describeHiddenCard() : describeKnownCard(field, card);
  return answer as CardAnswer<Card, CardDescription>;
}

function describeKnownCard(field: Field, card: CardId): CardDescription {
  const { state, rules } = field;
  const side = state.active;
  const known = namesIn(field.tables.cards);
  if (!known.includes(card)) refuseArgument(describeUnknownWord(card, known));
  const effect = rules.actsAs(field, cardCopied(field, card));
  const notes = notesFrom(field, (describe) => describe.card?.(field, effect, card));
  const own = state.units.filter((unit) => unit.side === side && isOnBoard(unit));
  // A stand-in, so that no real unit's cover or type shows in the answer.
  const target = { ...addUnit(field, enemyOf(side), { type: 'infantry' }, NOWHERE), hex: 0 };
  const facts = withChanges(field, (under) => tryCard(under, card, target));
  const units = own.filter(
    (unit) => quotasFor(field, unit, facts.orders) !== 0 && !rules.orderBan(field, unit),
  );

  // A rule changes the card's benefits if it changes an order that has them, and not a plain one.
  const changesWith = (behind: CardId | null) =>
    withChanges(field, (under) => ({
      benefits: units.map((unit) => {
        const actor = actorWith(under, unit, under.rules.makeOrder(under, unit, behind));
        const { moveAllowance, battleAllowance, bonus } = under.rules;
        const attack = { ...makeAttack(under, 'battle', actor, target), range: 1 };
        return [moveAllowance(actor), battleAllowance(actor), bonus(attack)];
      }),
    })).changes;
  const plain = changesWith(null).map(({ rule }) => rule);
  const changed = facts.benefits
    ? changesWith(facts.as).filter(({ rule }) => !plain.includes(rule))
    : [];
  return {
    kind: 'card',
    card,
    side,
    ...facts,
    units: units.map(({ id }) => id),
    changes: [...facts.changes, ...changed],
    notes,
  };
}
