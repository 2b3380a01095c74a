import type { HiddenCardDescription } from '../../../core/hidden-card.js';
import type { CardDescription } from '../../../memoir44/index.js';
import { findIn } from '../../words/look-up.js';
import type { Lexicon } from '../lexicon.js';
import { crediting, listed, noteLines, quotasText, rulesBehind, type Line } from './lines.js';

/** The cards whose own line tells all that their benefits allow. */
const TOLD_WHOLE = ['artillery-bombard', 'behind-enemy-lines', 'dig-in'];

/** These have their line even where they give no order. */
const WITHOUT_ORDERS = ['ambush', 'air-sortie'];

function benefitLines({ as, benefits }: CardDescription, { book }: Lexicon): Line[] {
  if (!benefits) return [];
  const say = book.descriptions.card;
  const { stays, move, moveAndBattle, shots, bonus, closeBonusOnly } = benefits;
  const more = bonus > 0 && say.bonus(bonus, closeBonusOnly);
  if (TOLD_WHOLE.includes(as)) return [more];
  return [
    stays ? say.stays : move + moveAndBattle > 0 && say.moves(move, moveAndBattle),
    shots === 0 ? say.noBattle : shots > 1 && say.shots(shots),
    more,
  ];
}

export function cardLines(
  description: CardDescription | HiddenCardDescription,
  lexicon: Lexicon,
): Line[] {
  if (description.card === 'hidden')
    return [lexicon.card('hidden'), lexicon.book.descriptions.card.faceDown];
  const { card, as, alsoAs, orders, fallback, benefits, strike, changes, notes } = description;
  const { card: say, and, or } = lexicon.book.descriptions;
  const by = crediting(changes, lexicon);
  // A card that acts as another differs from its own in every fact, and one credit will do.
  const swappers = rulesBehind(changes, ['as']);
  const rest = changes.filter(({ rule }) => !swappers.includes(rule));
  const also = crediting(rest, lexicon);
  const own = (benefits || WITHOUT_ORDERS.includes(as)) && findIn(say.own, as);
  const named = notes.map(({ rule }) => rule);
  const changers = rulesBehind(rest, ['benefits']).filter((rule) => !named.includes(rule));
  const where = description.choosesSection ? ` ${say.inOneSection}` : '';
  const isIdle = as === 'counter-attack';
  // Close Assault's own line is an exception to its bonus, and so comes after it.
  const lines = [
    [own && also(own({ ...description, move: benefits?.move ?? 0 }), 'dice')],
    benefitLines(description, lexicon),
  ];
  return [
    lexicon.card(card),
    card === 'counter-attack'
      ? by(say.repeats(isIdle ? null : lexicon.card(as)), 'as')
      : as !== card && by(isIdle ? say.ordersNothing : say.actsAs(lexicon.card(as)), 'as'),
    orders.length > 0 && also(say.order(quotasText(orders, lexicon) + where), 'orders'),
    strike && also(say.strike(strike), 'strike'),
    ...(as === 'close-assault' ? lines.reverse() : lines).flat(),
    description.reshuffles && also(say.reshuffles, 'reshuffles'),
    description.scouts && also(say.scouts, 'scouts'),
    alsoAs.length > 0 && also(say.alsoAs(listed(alsoAs.map(lexicon.card), or)), 'alsoAs'),
    ...noteLines(notes, lexicon),
    fallback !== 'never' && say.fallback[fallback],
    changers.length > 0 && say.changedBy(listed(changers.map(lexicon.title), and)),
  ];
}
