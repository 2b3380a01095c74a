import type { View } from '../../fulda/index.js';
import { counted, entry } from '../text.js';
import { atPlace, blockName, cardName, forceName, SUPPORT_NAMES } from './en/names.js';
import { cellName } from './names.js';

/** A side's cards, and the support that it awaits. */
export function handLines(view: View): string[] {
  const { hand, requests } = view.camps[view.viewer];
  return [
    ...entry('Your hand', hand.length > 0 ? hand.map(cardName) : ['empty']),
    ...entry(
      'Your requests',
      requests.map(({ kind, cell }) => `${SUPPORT_NAMES[kind]} on ${cellName(view, cell)}`),
    ),
  ];
}

/** The block or the force that is being played, in a few words. */
export function situationText(view: View): string | null {
  const { activation, impulse } = view.camps[view.viewer];
  const block = view.blocks.find(({ id }) => id === activation?.block);
  if (activation && block) {
    return `${blockName(view, block.id)}${atPlace(view, block.place)}, ${activation.spent} MP spent`;
  }
  return (
    impulse && `${forceName(view, impulse.force)}, ${counted(impulse.left, 'activation')} left`
  );
}
