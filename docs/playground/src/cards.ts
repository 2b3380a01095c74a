import { byId, element, textBlock } from './dom.js';
import type { Card } from './guide.js';
import { label } from './labels.js';

/** Shows cards with their text. `playOf` gives what a click on one does, if anything. */
export function showCards(
  cards: readonly Card[],
  playOf: (id: string) => (() => void) | null,
): void {
  byId('cards').replaceChildren(
    ...cards.map(({ id, where, lines }) => {
      const card = textBlock(lines);
      card.onclick = where === 'hand' ? playOf(id) : null;
      card.style.setProperty('--letters', String(card.textContent!.length));
      card.classList.add(where);
      card.classList.toggle('playable', card.onclick !== null);
      if (where !== 'hand') card.prepend(element('small', {}, label(where)));
      return card;
    }),
  );
}
