import { explainAction, type Action, type View } from '../../fulda/index.js';
import { lossesText } from '../odds.js';

/** The odds of an action that starts a duel, or why the side cannot know them. For any other, `null`. */
export function oddsText(view: View, action: Action): string | null {
  const [duel] = explainAction(view, action);
  if (!duel) return null;
  const { refusal, odds, attackerOdds } = duel;
  if (refusal) return `No odds: ${refusal.reason}`;
  const risk = attackerOdds[0] === 1 ? 'you risk none' : `you lose ${lossesText(attackerOdds)}`;
  return `OSL lost ${lossesText(odds)}; ${risk}`;
}
