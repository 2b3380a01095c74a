import type { Section } from '../../board/board.js';
import type { Field } from '../../rules/field.js';
import type { Command, Quota } from '../../state.js';
import { makeQuota } from '../../turn/quotas.js';
import { coversFront, isSectionCard } from './who-gets-what.js';

/** The orders that a card gives a general, out of those that it gives in the standard game. */
export function quotasInFront(
  field: Field,
  { as }: Command,
  front: Section,
  quotas: readonly Quota[],
): Quota[] {
  return quotas.flatMap((quota) => {
    const inFront = { ...quota, sections: [front] };
    const [section, another] = quota.sections ?? [];
    if (!section || another || !isSectionCard(field, as)) return [makeQuota(quota.count, inFront)];
    if (!coversFront(field, as)) return section === front ? [quota] : [];
    return section === 'centre' ? [] : [makeQuota(quota.count, { ...inFront, half: section })];
  });
}
