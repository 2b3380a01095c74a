import { explainAction, hexName, type Action, type View } from '../../memoir44/index.js';
import { lossesText } from '../odds.js';
import { counted } from '../text.js';
import { memoir44Words } from './words.js';

const words = memoir44Words('en');

/** The dice and the odds of an action that attacks. For any other, `null`. */
export function oddsText(view: View, action: Action): string | null {
  const explained = explainAction(view, action);
  const notes = new Set(explained.flatMap((attack) => words.oddsNotes(attack)));
  const attacks = explained.map(({ to, dice, odds }) => {
    const where = action.type === 'strafe' ? `${hexName(view, to)}: ` : '';
    return `${where}${counted(dice, 'die', 'dice')}; figures lost ${lossesText(odds)}`;
  });
  return attacks.length === 0
    ? null
    : [...attacks, ...notes].map((part) => part.replace(/\.$/, '')).join('. ');
}
