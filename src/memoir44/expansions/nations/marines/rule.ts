import table from '../../../../../data/memoir44/expansions/nations.json';
import type { CardId } from '../../../cards.js';
import type { Field } from '../../../rules/field.js';
import { makeRule } from '../../../rules/rule.js';
import { fallsBack, makeQuota } from '../../../turn/quotas.js';

const { orders: extra, largestCard } = table.marines;

function gainsOrder(field: Field, card: CardId): boolean {
  const { active, scenario } = field.state;
  if (active !== scenario.specialRules?.marines) return false;
  const { orders } = field.tables.cards[card];
  return (orders > 0 && orders <= largestCard) || fallsBack(field, card);
}

/** A card that orders a set number of units orders one more for the Marines. */
export const marines = makeRule({
  id: 'marines',
  amend: (below) => ({
    quotas(field, command) {
      const quotas = below.quotas(field, command);
      if (quotas.length === 0 || !gainsOrder(field, command.as)) return quotas;
      const { sections } = field.tables.cards[command.as];
      // A card with several sections gains one order in all, not one in each.
      return sections && sections.length > 1
        ? [...quotas, makeQuota(extra, { sections })]
        : quotas.with(0, makeQuota(quotas[0]!.count + extra, quotas[0]));
    },
  }),
});
