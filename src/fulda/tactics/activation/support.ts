import type { Action } from '../actions.js';
import { regainOsl } from '../rules/blocks.js';
import { isBanned } from '../rules/conditions.js';
import { seemsInContact } from '../rules/contact.js';
import { hasTrait, passes, type Field } from '../rules/field.js';
import type { BlockId } from '../scenario/plan-types.js';
import type { Block } from '../state.js';
import type { Place } from '../town/town.js';
import { useAction, type Acting } from './acting.js';

export const needsSupport = (field: Field, block: Block): boolean =>
  block.osl < field.values.maxOsl && !block.restored && !seemsInContact(field, block);

export function restore(field: Field, block: Block, osl = 1): void {
  block.restored = true;
  regainOsl(field, block, osl);
}

export function addSupport(
  { field, block }: Acting,
  beside: readonly Place[],
  out: Action[],
): void {
  if (isBanned(field, block, 'support')) return;
  const patients = hasTrait(field, block, 'support')
    ? field.state.blocks.filter(
        (other) =>
          other.side === block.side && (other.carrier === block.id || beside.includes(other.place)),
      )
    : [block];
  for (const patient of patients)
    if (needsSupport(field, patient)) out.push({ type: 'support', block: patient.id });
}

export function support(acting: Acting, id: BlockId): void {
  const { field, block } = acting;
  useAction(acting);
  if (id !== block.id || passes(field, 'rally', block.place, field.values.rallyOn, block.side))
    restore(field, field.state.blocks[id]!);
}
