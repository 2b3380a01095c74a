import type { Section } from '../../../board/board.js';
import type { CardId } from '../../../cards.js';
import type { Field } from '../../../rules/field.js';
import type { Command } from '../../../state.js';

export function reconSection({ tables }: Field, card: CardId): Section | null {
  const { scouts, sections } = tables.cards[card];
  return scouts ? sections![0]! : null;
}

/** The section to which a command is tied, if it is a Recon played as something else. */
export const strikeSection = (field: Field, { copy, as }: Command): Section | null =>
  copy === as ? null : reconSection(field, copy);
