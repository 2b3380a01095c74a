import { explainAction, hexName, type Action, type View } from '../../memoir44/index.js';
import { lossesText } from '../odds.js';
import { counted } from '../text.js';

/** The dice and the odds of an action that attacks. For any other, `null`. */
export function oddsText(view: View, action: Action): string | null {
  const attacks = explainAction(view, action).map(({ to, dice, odds }) => {
    const where = action.type === 'strafe' ? `${hexName(view, to)}: ` : '';
    return `${where}${counted(dice, 'die', 'dice')}; figures lost ${lossesText(odds)}`;
  });
  return attacks.length === 0 ? null : attacks.join('. ');
}
